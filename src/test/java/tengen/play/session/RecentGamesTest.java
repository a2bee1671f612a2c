package tengen.play.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static tengen.play.Games.at;
import static tengen.play.Games.moves;
import static tengen.play.Games.opened;
import static tengen.play.Games.play;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.play.Games;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Pos;
import tengen.rules.Rule;

class RecentGamesTest {
  private static final Setup PEOPLE = twoPeople(Rule.FREESTYLE);

  @TempDir private Path folder;
  private final List<Text> warnings = new ArrayList<>();

  /** The games as another run of the program finds them. */
  private RecentGames run() {
    return new RecentGames(folder, warnings::add);
  }

  private List<String> outcomes() throws IOException {
    return run().list().stream().map(entry -> Language.EN.say(entry.outcome())).sorted().toList();
  }

  @Test
  void aFinishedGameIsListedAndOfferedOnlyIfItsResultIsTakenBack() throws IOException {
    RecentGames first = run();
    Sitting game = played(PEOPLE, Games.BLACK_WINS);
    first.keep(game);
    assertEquals(Optional.empty(), run().unfinished());
    game.undo();
    first.keep(game);
    RecentGames second = run();
    Sitting resumed = second.unfinished().orElseThrow();
    assertEquals("Black to move (Ann)", status(resumed));
    second.keep(play(resumed, "g8"));
    assertEquals(Optional.empty(), run().unfinished());
    assertEquals(List.of("Black wins: five in a row"), outcomes());
  }

  @Test
  void twoRunsDoNotWriteOverEachOther() throws IOException {
    run().keep(played(PEOPLE, "h8"));
    try (Stream<Path> files = Files.list(folder.resolve("games"))) {
      Files.setLastModifiedTime(files.findFirst().orElseThrow(), FileTime.fromMillis(0));
    }
    RecentGames one = run();
    RecentGames other = run();
    Sitting first = one.unfinished().orElseThrow();
    Sitting second = other.unfinished().orElseThrow();
    one.keep(play(first, "a1"));
    other.keep(play(second, "b2c3"));
    assertEquals(List.of("At move 2", "At move 3"), outcomes());
  }

  @Test
  void theGameOfAnEarlierReleaseIsOfferedAndMovedIn() throws IOException {
    Files.copy(
        Path.of("src/test/resources/tengen/play/format1/rif-offering.sgf"),
        folder.resolve("game.sgf"));
    RecentGames recent = run();
    recent.putAway(recent.unfinished().orElseThrow());
    assertEquals(Optional.empty(), run().unfinished());
    assertEquals(Pos.parse("i9"), run().open(run().list().get(0).name()).state().offers());
    assertThrows(Refusal.class, () -> run().open("../game.sgf"));
  }

  @Test
  void aRecordIsKeptOnceItIsEditedAndStaysARecord() throws IOException {
    RecentGames recent = run();
    Sitting record = opened(Games.STUDY);
    recent.keep(record);
    assertEquals(List.of(), outcomes());
    recent.keep(play(at(record, 1), "c3"));
    Sitting found = run().unfinished().orElseThrow();
    assertEquals("h8c3", moves(found));
    assertEquals(SavedGame.write(record), SavedGame.write(found));
  }

  @Test
  void aFailureWarnsOnce() throws IOException {
    Files.createFile(folder.resolve("games"));
    RecentGames recent = run();
    recent.keep(played(PEOPLE, "h8"));
    recent.keep(played(PEOPLE, "h9"));
    assertEquals(1, warnings.size());
  }
}
