package tengen.play.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.play.session.Imports;
import tengen.play.session.Shelf;
import tengen.play.session.Wishes;
import tengen.rules.Rows;

/** Holds the word lists to what the record readers really say. */
class CausesTest {
  private static final Pattern ENGLISH = Pattern.compile("\\b[a-z]{2,} [a-z]+\\b");

  private static Shelf.Opened open(String name, byte[] bytes) throws IOException {
    return new Imports(Wishes.NONE, Rows.TOP, null, false).upload(name, bytes).open(1);
  }

  private static void assertIsChinese(Text text) {
    String said = Language.ZH.say(text);
    assertFalse(ENGLISH.matcher(said.replaceAll("'[^']*'", "")).find(), said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.txt|h8 h8",
        "a.txt|h8 z99",
        "a.txt|1. h8 5. h9",
        "a.txt|Dear Ann",
        "a.txt|https://example.com/",
        "a.txt|b;h8",
        "a.txt|x;h8;h9",
        "a.sgf|(;B[hh]",
        "a.sgf|(;B[hh",
        "a.sgf|(;B[hh];W[hh])",
        "a.sgf|(;SZ[15];B[zz])",
        "a.sgf|(;SZ[x])",
        "a.sgf|(;SZ[99])",
        "a.sgf|(;B[h])",
        "a.sgf|(;B[hh]C)",
        "a.sgf|(;GM[1]KM[6.5];B[hh])",
        "a.sgf|(;GM[1]HA[4];B[hh])",
        "a.sgf|(;GM[1]RU[Japanese];B[hh])",
        "a.psq|Piskvorky x",
        "a.lib|nothing",
        "a.png|PNG\0\0IHDR",
      })
  void aRefusalIsSaidInChinese(String name, String content) {
    assertIsChinese(
        Refusal.explain(assertThrows(Exception.class, () -> open(name, content.getBytes(UTF_8)))));
  }

  @Test
  void soIsEachLibertyThatAReaderTook() throws IOException {
    byte[] sgf = "(;GM[4]PB[Черные]PW[Белые]5A[hh];B[hh])".getBytes(Charset.forName("cp1251"));
    List<Text> notes = open("a.sgf", sgf).notes();
    assertEquals(2, notes.size());
    notes.forEach(CausesTest::assertIsChinese);
  }

  @Test
  void englishAndWhatIsNotKnownStayAsTheyAre() {
    for (String message : List.of("a.sgf: line 2: 'x: {0}' is not a point such as h8", "odd $1")) {
      assertEquals(message, Language.EN.say(Causes.of(message)));
    }
  }
}
