package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  @Test
  void everyFieldOfAnEntryComesBack() {
    TranspositionTable table = new TranspositionTable(1 << 16);
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      long hash = random.nextLong();
      int move = random.nextInt(-1, 1024);
      int score = random.nextInt(-Score.MATE + 200, Score.MATE - 200);
      int appraisal = random.nextInt(-2400 << 6, 2401 << 6);
      int depth = random.nextInt(Searcher.MAX_PLY * Parameters.PLY);
      table.nextSearch();
      table.store(hash, move, score, appraisal, depth, TranspositionTable.EXACT, 7);
      long entry = table.probe(hash);
      assertEquals(move, TranspositionTable.move(entry));
      assertEquals(score, TranspositionTable.score(entry, 7));
      assertEquals(appraisal, TranspositionTable.appraisal(entry));
      assertEquals(depth, TranspositionTable.depth(entry));
    }
  }
}
