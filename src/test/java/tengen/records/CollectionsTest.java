package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.records.Samples.entries;
import static tengen.records.Samples.entry;
import static tengen.records.Samples.moves;
import static tengen.records.Samples.refusal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.game.tree.Info;
import tengen.records.GameRecord.Header;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.source.Selection;
import tengen.records.text.RecordException.Kind;
import tengen.rules.Rule;

/** Files of many games: RenjuNet's database, and picking from any collection. */
class CollectionsTest {
  private static final String TABLES =
      """
      <rules><rule id="1" name="Soosyrv-8"/><rule id="2" name="Gomoku - Swap 2"/></rules>
      <players>
      <player id="1" name="Jüri" surname="Tamm"/><player id="2" name="Ann" surname="O&apos;Neil"/>
      <player id="3" name="Anna" surname="Tamm"/>
      </players>
      <tournaments><tournament id="1" name="Open" start="2020-01-02"/></tournaments>
      """;
  private static final String GAMES =
      """
      <games>
      <game id="7" tournament="1" rule="1" black="1" white="2" bresult="0"><move>h8 i9 j7</move>
      <info>a &amp; b</info></game>
      <game id="8" rule="2" black="3" white="1" bresult="0.5"><move>a1 a1</move></game>
      <game id="9" rule="2" black="2" white="3" bresult="1"><move>b2</move></game>
      </games>
      """;

  private static GameSource database(String content) {
    return GameSource.ofText("<database>" + content + "</database>", ReadOptions.NONE);
  }

  private static List<Integer> numbers(String player) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    database(TABLES + GAMES)
        .forEach(new Selection(null, player), entry -> numbers.add(entry.number()));
    return numbers;
  }

  @Test
  void gamesGetTheirNamesWhereverTheTablesStand() {
    for (String content : List.of(TABLES + GAMES, GAMES + TABLES)) {
      List<Entry> games = entries(database(content));
      assertEquals(new Header("Jüri Tamm", "Ann O'Neil", "W+"), games.get(0).record().header());
      assertEquals("h8 i9 j7", moves(games.get(0)));
      assertEquals(Rule.RENJU, games.get(0).record().rule());
      assertEquals("2020-01-02", games.get(0).tree().info(Info.DATE));
      assertEquals("id 7\na & b", games.get(0).tree().info(Info.REMARK));
      assertTrue(refusal(games.get(1)::record).getMessage().endsWith("move 2: a1 is occupied"));
      assertEquals(Rule.STANDARD, games.get(2).record().rule());
    }
  }

  @Test
  void aGameIsPickedByNumberOrByPlayer() throws IOException {
    assertEquals(List.of(1, 3), numbers("ann"));
    assertEquals(List.of(1, 2), numbers("TAMM, Juri"));
    assertEquals(List.of(1, 2, 3), numbers("Tamm"));
    assertEquals(Kind.NO_SUCH_GAME, refusal(() -> numbers("Ann Tamm")).kind());
    GameSource source = database(TABLES + GAMES);
    assertEquals("b2", moves(source.find(Selection.number(3))));
    assertEquals(3, source.pick(new Selection(2, "Anna")).entry().number());
    assertEquals(
        "there is no game 3: that player has 2",
        refusal(() -> source.find(new Selection(3, "Anna"))).getMessage());
  }

  @Test
  void theXmlReachesNoFile(@TempDir Path dir) throws IOException {
    String moves = Files.writeString(dir.resolve("moves"), "h8").toUri().toString();
    String dtd = Files.writeString(dir.resolve("dtd"), "<!ENTITY x 'h8'>").toUri().toString();
    for (String doctype :
        List.of(
            "[<!ENTITY x SYSTEM '" + moves + "'>]",
            "SYSTEM '" + dtd + "'",
            "[<!ENTITY % p SYSTEM '" + dtd + "'> %p;]",
            "[<!ENTITY x 'h8'>]")) {
      String text =
          "<!DOCTYPE database "
              + doctype
              + "><database><game><move>a1 &x;</move></game></database>";
      assertTrue(refusal(text).contains("the XML is broken"), doctype);
    }
  }

  @Test
  void theXmlReachesNoAddress() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
      String doctype =
          "<!DOCTYPE database SYSTEM 'http://127.0.0.1:" + server.getLocalPort() + "/'>";
      String text = doctype + "<database><game><move>a1</move></game></database>";
      assertEquals("a1", assertTimeoutPreemptively(Duration.ofMinutes(1), () -> moves(text)));
      server.setSoTimeout(1);
      assertThrows(SocketTimeoutException.class, server::accept);
    }
  }

  @Test
  void whatWouldFillTheMemoryIsRefusedAtALimit() {
    String endless = "x".repeat(1_100_000);
    assertEquals(
        Kind.TOO_LARGE, refusal(() -> entries(database("<a b='" + endless + "'/>"))).kind());
    assertEquals(Kind.TOO_LARGE, refusal(() -> entries("h8\n" + endless)).kind());
    assertEquals(Kind.TOO_LARGE, refusal(() -> entries("1. h8\n" + "x\n".repeat(60_000))).kind());
    assertEquals(Kind.BROKEN, refusal(() -> entries(database("<a>".repeat(100)))).kind());
  }

  @Test
  void limitsHoldForEachGame() throws IOException {
    String game = "(;XX" + "[]".repeat(1000) + ";B[hh])";
    GameSource source = GameSource.ofText(game.repeat(1100), ReadOptions.NONE);
    assertEquals(1100, source.pick(Selection.number(1100)).count());
  }

  @Test
  void laterDamageSpoilsOnlyThoseWhoAskForAll() throws IOException {
    GameSource source = GameSource.ofText("(;B[hh])(;B[aa])\n(;B[", ReadOptions.NONE);
    Entry second = source.pick(Selection.number(2)).entry();
    assertEquals(
        List.of("later games cannot be read: line 2: a '[' is never closed"),
        second.record().repairs());
    assertEquals(Kind.BROKEN, refusal(() -> source.pick(Selection.ALL)).kind());
  }
}
