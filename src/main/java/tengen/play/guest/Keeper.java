package tengen.play.guest;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.play.session.RecentGames;
import tengen.play.session.SavedGame;
import tengen.play.session.Sitting;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/** Writes a room's game: with its invitation as it goes, and among the recent games at its end. */
final class Keeper {
  private final InvitationFile file;
  private final RecentGames recent;
  private final Consumer<Text> warnings;
  private boolean warned;

  Keeper(InvitationFile file, RecentGames recent, Consumer<Text> warnings) {
    this.file = file;
    this.recent = recent;
    this.warnings = warnings;
  }

  /** A failure is reported once, and never stops the game. */
  void keep(Invitation invitation, @Nullable Proposal proposal, Sitting game) {
    try {
      write(invitation, proposal, game);
    } catch (IOException e) {
      if (!warned) {
        warnings.accept(Text.of("warning.autosave", Refusal.explain(e)));
      }
      warned = true;
    }
  }

  void write(Invitation invitation, @Nullable Proposal proposal, Sitting game) throws IOException {
    file.write(
        new InvitationFile.Stored(
            InvitationFile.FORMAT,
            invitation,
            Seats.guestsColour(game),
            proposal,
            SavedGame.write(game)));
  }

  /** Puts a copy among the recent games, as one between two people, and returns it. */
  Sitting archive(Sitting game) {
    try {
      Sitting copy = Seats.read(SavedGame.write(game), null);
      recent.putAway(copy);
      return copy;
    } catch (IOException e) {
      throw new IllegalStateException("Tengen cannot read the game that it wrote", e);
    }
  }
}
