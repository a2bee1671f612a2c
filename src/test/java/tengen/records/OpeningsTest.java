package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.rules.Pos;
import tengen.rules.Size;

class OpeningsTest {
  private static List<String> parse(String text, int side) {
    return Openings.parse(text, Size.square(side)).stream().map(Pos::format).toList();
  }

  private static String refusal(String text) {
    return String.valueOf(
        assertThrows(IllegalArgumentException.class, () -> parse(text, 15)).getMessage());
  }

  @Test
  void detectsEachNotation() {
    assertEquals(
        List.of("h8i9", "h8i7", "a1o15"),
        parse("# ours\r\nH8 I9\r\n\r\n0,0, 1,-1, # second\n,,\n-7,-7,+7,7", 15));
    assertEquals(List.of("k11a20"), parse("0,0, -10,9", 20));
  }

  @Test
  void namesLineAndCause() {
    assertEquals("line 3: move 2: h8 is occupied", refusal("h8\n\nh8h8"));
    assertEquals("line 1: move 1: p3 is off the 15x15 board", refusal("p3"));
    assertEquals("line 1: move 2: offset 8,0 is off the 15x15 board", refusal("0,0, 8,0"));
    assertEquals("line 1: the last offset, 1, has no second number", refusal("0,0, 1"));
    assertEquals("line 1: 'x' is not an offset such as -2", refusal("0,x"));
    assertEquals("line 1: 'hello' is not a point such as h8", refusal("hello"));
    assertEquals("line 1: '#REF!' is not an offset such as -2", refusal("0,0,#REF!,1"));
    assertEquals(
        "line 1: the moves take more than the limit of 20000 characters",
        refusal("h8".repeat(10_001)));
    assertEquals("there is no opening in it", refusal("\n# nothing\n"));
  }
}
