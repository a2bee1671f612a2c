package tengen.referee.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.records.match.MatchGame.Thought;
import tengen.rules.Size;

class SearchNotesTest {
  private static final Answer H8 = Answer.of("7,7").orElseThrow();

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "depth 12 eval 135 nodes 40211 nps 9 pv 7,7 8,10; 12; 40211; h8i11",
        "Depth 9-14 | Eval 3 | Time 1ms | H8 I9 & Speed 11K | Depth 15-28 | Node 70K; 15; 70000; h8i9",
        "depth 3-9 ev -20 n 1.5M n/ms 800 tm 90 pv Xh7 Oa0 (book); 3; 1500000; h8a1",
        "depth 4 pv a1 b1; 4; ; ",
        "Bestline H13 A20 Z1; ; ; h8a1"
      })
  void whatBrainsSayIsUnderstood(String messages, Integer depth, Long nodes, String line) {
    SearchNotes notes = new SearchNotes(true);
    Stream.of(messages.split("&")).forEach(message -> notes.read("MESSAGE " + message));
    assertEquals(new Thought(depth, nodes, line), notes.thought(H8, Size.square(20)));
  }

  @Test
  void chatIsNoSearch() {
    SearchNotes notes = new SearchNotes(true);
    notes.read("MESSAGE loaded in 12 ms | 3 threads");
    assertNull(notes.thought(H8, Size.square(20)));
  }
}
