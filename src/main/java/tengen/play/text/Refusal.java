package tengen.play.text;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import tengen.game.IllegalStep;
import tengen.records.text.RecordException;

/** Says why an entry is wrong, in any language. The game is as it was. */
public final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final transient Text text;

  public Refusal(String key, Object... args) {
    this.text = Text.of(key, args);
  }

  /** The cause of any failure that bad input can bring about. */
  public static Text explain(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.text;
    }
    if (failure instanceof IllegalStep illegal) {
      return Text.of("objection." + Text.id(illegal.objection()), illegal.details().toArray());
    }
    String detail = String.valueOf(failure.getMessage());
    if (failure instanceof RecordException record) {
      return Text.of("record." + Text.id(record.kind()), Causes.of(detail));
    }
    if (failure instanceof NoSuchFileException) {
      return Text.of("error.noFile", detail);
    }
    return failure instanceof AccessDeniedException
        ? Text.of("error.denied", detail)
        : Causes.of(detail);
  }

  @Override
  public String getMessage() {
    return Language.EN.say(text);
  }
}
