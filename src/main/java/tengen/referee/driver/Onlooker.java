package tengen.referee.driver;

import java.util.Optional;
import java.util.function.Consumer;

/** Takes what the driver has to tell. Any thread may call it. */
public interface Onlooker {
  /** Something that the user should know, once. */
  void note(String line);

  /** What takes a conversation, given who has it; empty if none is kept. */
  Optional<Consumer<String>> conversation(String heading);
}
