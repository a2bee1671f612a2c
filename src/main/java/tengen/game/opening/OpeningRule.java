package tengen.game.opening;

import static tengen.game.opening.Phase.ANY;
import static tengen.game.opening.Phase.declare;
import static tengen.game.opening.Phase.keep;
import static tengen.game.opening.Phase.maySwap;
import static tengen.game.opening.Phase.offer;
import static tengen.game.opening.Phase.offerDeclared;
import static tengen.game.opening.Phase.place;
import static tengen.rules.Stone.BLACK;
import static tengen.rules.Stone.WHITE;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How the first moves are made fair. The first player holds Black until somebody swaps. */
public enum OpeningRule {
  FREE,
  CENTRE,
  RIF,
  SWAP2,
  YAMAGUCHI,
  SOOSYRV8,
  TARAGUCHI10;

  /** The rule's table. */
  public List<Phase> phases() {
    return switch (this) {
      case FREE -> List.of();
      case CENTRE -> List.of(place(BLACK, 1), place(WHITE, 3), place(BLACK, 5));
      case RIF ->
          List.of(
              place(BLACK, 1),
              place(BLACK, 3),
              place(BLACK, 5),
              maySwap(WHITE),
              place(WHITE),
              offer(2),
              keep());
      case SWAP2 ->
          List.of(
              place(BLACK),
              place(BLACK),
              place(BLACK),
              maySwap(WHITE).orInstead(place(WHITE), place(WHITE), maySwap(BLACK)));
      case YAMAGUCHI ->
          List.of(
              place(BLACK, 1),
              place(BLACK, 3),
              place(BLACK, 5),
              declare(BLACK, ANY),
              maySwap(WHITE),
              place(WHITE),
              offerDeclared(),
              keep());
      case SOOSYRV8 ->
          List.of(
              place(BLACK, 1),
              place(BLACK, 3),
              place(BLACK, 5),
              maySwap(WHITE),
              place(WHITE),
              declare(WHITE, 8),
              maySwap(BLACK),
              offerDeclared(),
              keep());
      case TARAGUCHI10 ->
          List.of(
              place(BLACK, 1),
              maySwap(WHITE),
              place(WHITE, 3),
              maySwap(BLACK),
              place(BLACK, 5),
              maySwap(WHITE),
              place(WHITE, 7),
              maySwap(BLACK).orInstead(offer(10), keep()),
              place(BLACK, 9),
              maySwap(WHITE));
    };
  }

  /** The lower-case name that commands and files use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The rule with this name as people write it: Soosõrv-8 is {@code soosyrv8}. */
  public static Optional<OpeningRule> find(String text) {
    String name =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\p{M}\\s-]", "")
            .replace("center", "centre")
            .replace("soosorv", "soosyrv");
    return Arrays.stream(values()).filter(rule -> rule.label().equals(name)).findFirst();
  }
}
