package tengen.play.session;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import tengen.eval.Network;
import tengen.search.Engine;
import tengen.search.SearchObserver;

/** Makes the engines of one run, which all use the chosen network, or else the built-in one. */
public record Engines(Optional<Network> network) {
  public static final Engines USUAL = new Engines(Optional.empty());

  public Engine make(long hashBytes) {
    return network.map(chosen -> new Engine(hashBytes, chosen)).orElse(new Engine(hashBytes));
  }

  /** An observer that ends a search once the condition holds. */
  public static SearchObserver until(BooleanSupplier condition) {
    return new SearchObserver() {
      @Override
      public boolean shouldStop() {
        return condition.getAsBoolean();
      }
    };
  }
}
