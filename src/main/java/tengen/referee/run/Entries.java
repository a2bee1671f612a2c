package tengen.referee.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.referee.results.Parameter;

/** All that the user has said about a match or a tuning, before any of it is checked. */
public final class Entries {
  private final Settings settings;
  private final List<Settings> engines = new ArrayList<>();
  private final @Nullable List<Parameter> parameters;

  private Entries(Settings settings, @Nullable List<Parameter> parameters) {
    this.settings = settings;
    this.parameters = parameters;
  }

  public static Entries forMatch() {
    return new Entries(Settings.forMatch(), null);
  }

  public static Entries forTuning() {
    return new Entries(Settings.forTuning(), new ArrayList<>());
  }

  /** Takes what a TOML file says. Later calls override it and add to it. */
  public void read(Path file) throws IOException {
    TournamentFile.read(file, this);
  }

  /** Sets something for the run, or for all its engines. */
  public void set(String key, String value) {
    settings.add(key, value);
  }

  public void addEngine(String command) {
    engines.add(Settings.forEngine().add("command", command));
  }

  public void setForLastEngine(String key, String value) {
    if (engines.isEmpty()) {
      throw new IllegalArgumentException("the setting " + key + " must follow its --engine");
    }
    engines.get(engines.size() - 1).add(key, value);
  }

  void addParameter(Parameter parameter) {
    if (parameters == null) {
      throw new IllegalArgumentException("a [[parameter]] is for tengen tune, not for a match");
    }
    if (parameters.stream().anyMatch(other -> other.name().equalsIgnoreCase(parameter.name()))) {
      throw new IllegalArgumentException("the parameter " + parameter.name() + " is there twice");
    }
    parameters.add(parameter);
  }

  Settings settings() {
    return settings;
  }

  List<Settings> engines() {
    return engines;
  }

  List<Parameter> parameters() {
    return parameters == null ? List.of() : parameters;
  }
}
