package tengen.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.records.Samples.entry;
import static tengen.records.Samples.moves;
import static tengen.records.Samples.refusal;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.game.tree.Info;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.text.RecordException;
import tengen.records.text.RecordException.Kind;

/** No encoding, guessed or declared, may cost a move. */
class EncodingTest {
  private static final String MOVES = "h8 i7 j10";

  private static byte[] game(String header, String comment, String charset) {
    return ("(;" + header + ";B[hh]C[" + comment + "];W[ig];B[jj])")
        .getBytes(Charset.forName(charset));
  }

  private static ReadOptions as(String charset) {
    return ReadOptions.NONE.withEncoding(Charset.forName(charset));
  }

  @Test
  void aSecondByteThatLooksLikeSyntaxNeverSwallowsAMove() {
    int tried = 0;
    for (String name : List.of("GBK", "Shift_JIS", "Big5")) {
      Charset charset = Charset.forName(name);
      for (int lead = 0x81; lead < 0xFF; lead++) {
        for (char trail : "[\\]".toCharArray()) {
          String letter = new String(new byte[] {(byte) lead, (byte) trail}, charset);
          if (letter.length() == 1 && letter.charAt(0) != '\uFFFD') {
            tried++;
            checkEveryPlace(letter, name);
          }
        }
      }
    }
    assertTrue(tried > 500, "tried " + tried);
  }

  private static void checkEveryPlace(String letter, String charset) {
    for (String comment : List.of(letter, letter + letter, letter + " x", "a" + letter)) {
      byte[] unnamed = game("SZ[15]", comment, charset);
      assertEquals(MOVES, moves(entry(unnamed, "f", as(charset))));
      assertEquals(MOVES, moves(entry(game("CA[" + charset + "]", comment, charset))));
      try {
        assertEquals(MOVES, moves(entry(unnamed)), comment + " in " + charset);
      } catch (RecordException e) {
        assertEquals(Kind.ENCODING, e.kind(), e.getMessage());
        assertTrue(e.getMessage().contains("--encoding"), e.getMessage());
      }
    }
  }

  @Test
  void aDeclaredEncodingMeansItsWindowsSuperset() {
    Entry japanese = entry(game("CA[Shift_JIS]PB[髙橋①]", "表", "windows-31j"));
    assertEquals("髙橋①", japanese.info(Info.BLACK));
    assertEquals(List.of(), japanese.record().repairs());
    assertEquals("王喆", entry(game("CA[gb2312]PB[王喆]", "誠", "GBK")).info(Info.BLACK));
  }

  @Test
  void aFalseDeclarationIsNotTrustedWithTheMoves() {
    assertEquals(Kind.ENCODING, refusal(() -> entry(game("CA[ISO-8859-1]", "誠", "GBK"))).kind());
  }

  @Test
  void aGuessIsNotedAndCanBeOverruled() {
    for (List<String> sample :
        List.of(List.of("Jäätmaa", "windows-1252"), List.of("Сушков", "windows-1251"))) {
      byte[] bytes = game("PB[" + sample.get(0) + "]", "x", sample.get(1));
      assertTrue(entry(bytes).record().repairs().get(0).matches(".*is a guess.*--encoding"));
      GameRecord told = entry(bytes, "f", as(sample.get(1))).record();
      assertEquals(sample.get(0), told.header().black());
      assertEquals(List.of(), told.repairs());
    }
    assertEquals(List.of(), entry(game("PB[é]", "x", "UTF-8")).record().repairs());
  }

  @Test
  void whatTheDetectorCannotPlaceIsWesternEuropean() {
    Entry entry = entry("(;PB[Jääger]PW[Tõnu];B[hh];W[ig];B[jj])".getBytes(ISO_8859_1));
    assertEquals("Tõnu", entry.info(Info.WHITE));
    assertTrue(entry.record().repairs().get(0).contains("windows-1252, is a guess"));
  }

  @Test
  void aGivenEncodingThatDoesNotFitIsNoted() {
    GameRecord record =
        entry(game("PB[Ren\u00e9e]", "x", "windows-1252"), "f", as("UTF-8")).record();
    assertTrue(record.repairs().get(0).startsWith("some bytes are not UTF-8"));
  }

  @Test
  void oneLetterOfUtf8IsEnoughWhereverItStands() {
    for (String name : List.of("é", "Jääger", "ł", "Я", "誠", "表", "김", "€", "😀")) {
      for (String before : List.of("", "(;B[aa])\n".repeat(40_000))) {
        byte[] bytes = (before + "(;PB[" + name + "];B[hh])").getBytes(UTF_8);
        List<Entry> games = Samples.entries(GameSource.ofBytes(bytes, "f", ReadOptions.NONE));
        GameRecord last = games.get(games.size() - 1).record();
        assertEquals(name, last.header().black());
        assertEquals(List.of(), last.repairs());
      }
    }
  }

  @Test
  void aDeclarationYieldsToTextThatIsPlainlyOtherwise() {
    assertEquals("曹冬", entry(game("CA[GB2312]PB[曹冬]", "x", "UTF-8")).info(Info.BLACK));
    assertEquals(
        "Müller", entry(game("CA[UTF-8]PB[Müller]", "x", "windows-1252")).info(Info.BLACK));
  }

  @Test
  void utf16WithNoMarkNeedsTheOption() {
    for (String charset : List.of("UTF-16LE", "UTF-16BE")) {
      byte[] bytes = game("SZ[15]", "x", charset);
      assertTrue(refusal(() -> entry(bytes)).getMessage().contains("--encoding UTF-16LE"));
      assertEquals(MOVES, moves(entry(bytes, "f", as(charset))));
    }
  }

  @Test
  void aBrokenFileInAsciiDoesNotBlameItsEncoding() {
    byte[] bytes = "(;CA[GB2312];B[hh]".getBytes(UTF_8);
    assertFalse(refusal(() -> entry(bytes)).getMessage().contains("encoding"));
  }

  @Test
  void theWholeFileDecidesAndNotItsBeginning() {
    String text = "(;B[aa])\n".repeat(40_000) + "(;PB[Ren\u00e9e];B[hh])";
    byte[] bytes = text.getBytes(Charset.forName("windows-1252"));
    assertFalse(GameSource.ofBytes(bytes, "f", ReadOptions.NONE).notes().isEmpty());
  }
}
