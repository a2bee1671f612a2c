package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.records.Samples.entries;
import static tengen.records.Samples.entry;
import static tengen.records.Samples.hex;
import static tengen.records.Samples.moves;
import static tengen.records.Samples.refusal;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.game.tree.Info;
import tengen.records.GameRecord.Header;
import tengen.records.formats.RenLibWriter;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.source.Target;
import tengen.records.text.RecordException;
import tengen.records.text.RecordException.Kind;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/** Lists, links, and the files of Yixin-Board, Piskvork and the Chinese contests. */
class OtherFormatsTest {
  private static final ReadOptions BOTTOM = ReadOptions.NONE.withRows(Rows.BOTTOM);

  private static String fromBottom(String text) {
    return moves(entries(GameSource.ofText(text, BOTTOM)).get(0));
  }

  @Test
  void readsListsNumberedByMoveOrByPair() {
    for (String list :
        List.of(
            "1. h8 i9 2. j7 g10 3. a1",
            "1.H8 2.I9 3.J7 4.G10 5.A1",
            "1) h8, i9\n2) j7!, g10?\n3) a1 1-0",
            "Club night\n\n1. h8 i9 {good} 3. j7 g10 5. a1",
            "   A B C\n 2 . X . 2\n 1 . . . 1\n  Black White\n 1 H8  2 I9\n 3 J7  4 G10\n 5 A1")) {
      assertEquals("h8 i9 j7 g10 a1", moves(list), list);
    }
    assertEquals("h8 pass i9", moves("1. h8 pass 2. i9"));
    assertEquals("h8 pass i9 a1", moves("h8 pass i9a1"));
    assertEquals("h8 i7", fromBottom("1. h8 i9"));
  }

  @Test
  void aListWithAHoleIsRefused() {
    assertEquals("line 2: the number 5 does not fit after 2 moves", refusal("1. h8 i9\n5. j7"));
    assertEquals("line 3: 'j' is not a move such as h8", refusal("1. h8 i9\n\n2. j 7"));
    assertEquals("line 1: move 3: h8 is occupied", refusal("1. h8 i9 2. h8"));
  }

  @Test
  void readsPlayOksGames() {
    String game = "[Black \"a\"]\n[White \"b\"]\n[Result \"0-1\"]\n[GameType \"61,19\"]\n\n";
    List<Entry> games =
        entries(
            game
                + "1. h8 i9 2. j7 black 3. g9 h7 0-1\n\n"
                + game
                + "1. a1 b2 2. c3 white 3. -- d4\n");
    assertEquals("h8 i9 j7 g9 h7", moves(games.get(0)));
    assertEquals("a1 b2 c3 d4", moves(games.get(1)));
    assertEquals(new Header("a", "b", "W+"), games.get(1).record().header());
    assertEquals(Size.square(19), games.get(1).record().size());
  }

  @Test
  void readsAndWritesLinks() {
    assertEquals("h8 i7", fromBottom("https://www.gomocalc.com/#/h8i9"));
    assertEquals("h8 i9", moves("gomocalc.com/#/H8I9"));
    assertEquals("", moves("https://gomocalc.com/#/"));
    assertEquals("h8 i7 o1", moves("https://v1.renjuportal.com/board/?mv=7786e0"));
    assertEquals("h8 i7", fromBottom("https://renjuportal.com/board?lang=en&mvs=7786#top"));
    assertEquals(
        "line 1: '778' is not moves such as 7786", refusal("renjuportal.com/board?mvs=778"));
    assertTrue(refusal("https://example.org/#/h8").contains("is not a link with moves in it"));
    GameRecord game = entry("h8i7o1").record();
    assertEquals("https://www.gomocalc.com/#/h8i9o15\n", Target.GOMOCALC.write(game, Rows.BOTTOM));
    assertEquals(
        "https://renjuportal.com/board?mvs=7786e0\n", Target.RENJUPORTAL.write(game, Rows.BOTTOM));
    assertEquals("1. h8 i9 2. o15\n", Target.NUMBERED.write(game, Rows.BOTTOM));
    assertEquals(
        "1. h8 pass 2. i9\n",
        Target.NUMBERED.write(entry("(;B[hh];W[];B[ii])").record(), Rows.TOP));
  }

  @Test
  void readsYixinBoardsFiles() {
    Entry wide = entry("15\r\n20\r\n2\r\n7 7\r\n0 19\r\n");
    assertEquals(new Size(20, 15), wide.record().size());
    assertEquals("h8 t1", moves(wide));
    assertEquals("line 4: the file ends after 1 of its 2 moves", refusal("15\n15\n2\n7 7\n"));
    assertTrue(refusal("15\n15\n1\n7 7\n8 8\n").startsWith("line 5: "));
    assertEquals("h8 a2 o1", moves(entry(hex("03 70 01 d2"))));
    assertEquals("", moves(entry(hex("00"))));
    assertTrue(
        refusal(() -> entry(hex("05 70 01"), "a.POS", ReadOptions.NONE))
            .getMessage()
            .contains("damaged pos"));
  }

  @Test
  void aBinaryPosOfAnyLengthIsNotTakenForText() {
    Random random = new Random(4);
    List<Point> points = new ArrayList<>(Size.square(15).points());
    for (int count = 1; count <= points.size(); count++) {
      Collections.shuffle(points, random);
      byte[] bytes = new byte[count + 1];
      bytes[0] = (byte) count;
      for (int i = 0; i < count; i++) {
        bytes[i + 1] = (byte) (15 * points.get(i).x() + points.get(i).y());
      }
      assertEquals(
          points.subList(0, count), entry(bytes, "a.pos", ReadOptions.NONE).record().points());
    }
    assertEquals("h8 i9 j7 k6 l5", moves("\nh8i9j7k6l5"));
  }

  @Test
  void readsPiskvorksRec() {
    Entry game = entry("homo-1\r\npbrain-x.exe\r\n0,0,5\r\n19,7,12\r\n0\r\n");
    assertEquals("a1 t8", moves(game));
    assertEquals(new Header("", "pbrain-x.exe", ""), game.record().header());
    assertEquals("line 4: '8;8' is not a move such as 7,7,0", refusal("a\nb\n7,7,0\n8;8\n9,9,0\n"));
  }

  @Test
  void piskvorkIsToldWhoIsAPerson() {
    GameRecord game = entry("h8").record().withHeader(new Header("Ann Lee", "pbrain-x.exe", ""));
    String psq = Format.PSQ.write(game);
    assertEquals("Piskvorky 15x15, 0:11, 0\n8,8,0\nhomo-Ann Lee\npbrain-x.exe\n-1\n", psq);
    assertEquals(game, entry(psq).record());
    GameRecord path = game.withHeader(new Header("", "C:\\other.exe", ""));
    assertTrue(Format.PSQ.write(path).contains("\nhomo-1\nhomo-C:\\other.exe\n"));
  }

  @Test
  void readsContestRecords() {
    String text =
        "{[C5][红队][蓝队][后手胜][2023.07.29][CCGC];B(H,8)MARK[1];\nW(I,10)}\n{[C5][a][b][平局][][];B(A,1)}";
    List<Entry> games =
        entries(GameSource.ofBytes(text.getBytes(Charset.forName("GBK")), "f", BOTTOM));
    assertEquals(new Header("红队", "蓝队", "W+"), games.get(0).record().header());
    assertEquals("h8 i6", moves(games.get(0)));
    assertEquals("0", games.get(1).info(Info.RESULT));
    assertTrue(refusal("{[C5][a][b];B(H,8);W(I9)}").contains("';W(I9)}' is not a move"));
    assertTrue(refusal("{[C5][a][b];B(H,8)").contains("the file ends before"));
  }

  @Test
  void setUpLinesMayComeFromASpreadsheet() {
    List<Entry> positions = entries("\"w\";\"h8i9\";\"\";\"one\"\n;;;\nb;a1;b2;two;;\n");
    assertEquals(List.of("one", "two"), positions.stream().map(e -> e.info(Info.NAME)).toList());
    assertEquals(Stone.WHITE, positions.get(0).record().toMove());
    assertEquals("h8 i9", moves("h8;i9;;"));
  }

  @Test
  void anyOtherFileIsRefusedByItsNameWithTheFormats() {
    for (byte[] bytes :
        List.of(
            hex("89504e470d0a1a0a0000000d"),
            hex("504b0304 1400"),
            "%PDF-1.7\n".getBytes(UTF_8),
            "<html>".getBytes(UTF_8),
            "Dear all; hello".getBytes(UTF_8))) {
      RecordException refusal = refusal(() -> entry(bytes, "x.dat", ReadOptions.NONE));
      assertEquals(Kind.UNKNOWN_FORMAT, refusal.kind());
      String message = refusal.getMessage();
      assertTrue(message.startsWith("x.dat: this is not a game record; Tengen reads SGF"), message);
      assertTrue(message.contains("RenjuNet's .rif"), message);
    }
  }

  @Test
  void damagedFilesAreReadOrRefusedButNeverCrash() {
    Random random = new Random(6);
    List<byte[]> samples = new ArrayList<>();
    List.of(
            "[Black \"a\"]\n[GameType \"61,15\"]\n1. h8 i9 {x} 2. j7 white 3. -- g9 1-0",
            "{[C5][a][b][c];B(H,8)MARK[1];W(I,9)}",
            "15\n15\n2\n7 7\n8 8\n",
            "a\nb\n7,7,0\n8,8,1\n0\n",
            "https://renjuportal.com/board?mvs=7786\nhttps://gomocalc.com/#/h8i9",
            "b;h8i9;h9;name",
            "(;CA[GBK]SZ[15]5A[x]LB[aa:b]TR[aa:cc]C[é](;B[hh])(;B[ii]AE[aa]))",
            "<database><player id='1' name='a'/><game black='1'><move>h8 i9</move></game></database>")
        .forEach(text -> samples.add(text.getBytes(UTF_8)));
    samples.add(
        new RenLibWriter(UTF_8).add(entry("(;B[hh]C[a]LB[aa:b](;W[ii])(;W[]))").tree()).bytes());
    int refused = 0;
    for (int i = 0; i < 2700; i++) {
      byte[] bytes = samples.get(i % samples.size()).clone();
      bytes[random.nextInt(bytes.length)] =
          i % 2 == 0 ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
      byte[] damaged =
          Arrays.copyOf(bytes, i % 5 == 0 ? random.nextInt(bytes.length) : bytes.length);
      try {
        Entry entry = entry(damaged);
        Summary.of(entry.record(), true, Rows.BOTTOM);
        Sgf.format(entry.tree());
      } catch (RecordException e) {
        refused++;
        assertTrue(e.getMessage().startsWith("f: "), e.getMessage());
      }
    }
    assertTrue(refused > 600 && refused < 2400, "refused " + refused);
  }
}
