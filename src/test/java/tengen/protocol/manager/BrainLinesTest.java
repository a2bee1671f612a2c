package tengen.protocol.manager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.rules.Point;

class BrainLinesTest {
  @Test
  void pointsMayHaveSpacesAndAnySize() {
    assertEquals(List.of(new Point(7, 12)), BrainLines.points(" 7 , 12 "));
    assertEquals(List.of(new Point(1, 2), new Point(-3, 4)), BrainLines.points("1,2 -3,4"));
    assertEquals(List.of(new Point(99_999, 0)), BrainLines.points("4294967303,0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "7", "7,", "7,7,1", "7,7 nodes", "MESSAGE 7,7", "1.5,2"})
  void otherLinesAreNoMove(String line) {
    assertEquals(List.of(), BrainLines.points(line));
  }

  @ParameterizedTest
  @CsvSource({
    "MESSAGE depth 12 eval 135 nodes 9 nps 9 pv h8, 135",
    "MESSAGE depth 12 eval -M6 nodes 9, -M6",
    "MESSAGE Speed 1108K | Depth 15-28 | Eval +M7 | Node 70K, +M7",
    "MESSAGE depth 3-9 ev -020 n 5K, -20",
    "MESSAGE Eval +M* | Time 1ms, +M*",
    "MESSAGE eval 0.53,",
    "MESSAGE retrieval 12,"
  })
  void evaluationsAreFound(String line, String expected) {
    assertEquals(Optional.ofNullable(expected), BrainLines.evaluation(line));
  }

  @Test
  void namesAreFound() {
    assertEquals(
        Optional.of("A, b"), BrainLines.name("nickname=\"x\", name=\"A, b\", version=\"1\""));
    assertEquals(Optional.of("Plain"), BrainLines.name("Name = Plain, version=1"));
    assertEquals(Optional.empty(), BrainLines.name("UNKNOWN command"));
  }

  @Test
  void commandsSplitAtSpacesOutsideQuotesAndNothingExpands() {
    assertEquals(
        List.of("/my ai/it's", "C:\\a b\\", "$HOME;*", "", "--x=a \"b\""),
        CommandWords.split(" \"/my ai/it's\"  \"C:\\a b\\\" $HOME;* '' --x='a \"b\"'"));
    assertThrows(IllegalArgumentException.class, () -> CommandWords.split("a 'b"));
    assertThrows(IllegalArgumentException.class, () -> CommandWords.split("  "));
  }
}
