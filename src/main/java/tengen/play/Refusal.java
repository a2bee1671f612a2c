package tengen.play;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Says why an entry is wrong, in any language. The game is as it was. */
final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final transient Text text;

  Refusal(String key, Object... args) {
    this.text = Text.of(key, args);
  }

  /** The cause of any failure that bad input can bring about. */
  static Text explain(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.text;
    }
    String detail = String.valueOf(failure.getMessage());
    if (failure instanceof NoSuchFileException) {
      return Text.of("error.noFile", detail);
    }
    return Text.of(failure instanceof AccessDeniedException ? "error.denied" : "plain", detail);
  }

  @Override
  public String getMessage() {
    return Language.EN.say(text);
  }
}
