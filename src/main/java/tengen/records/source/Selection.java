package tengen.records.source;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.game.tree.Info;

/**
 * Which games of a collection are wanted.
 *
 * @param game a game's number, or with a player its place among that player's games; null for all
 * @param player whole words of either player's name, in any order and case, with or without accents
 */
public record Selection(@Nullable Integer game, @Nullable String player) {
  public static final Selection ALL = new Selection(null, null);

  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

  public Selection {
    if (player != null && player.isBlank()) {
      throw new IllegalArgumentException("the player's name is empty");
    }
  }

  public static Selection number(int game) {
    return new Selection(game, null);
  }

  boolean hasPlayer(Entry entry) {
    return player == null
        || names(player, entry.info(Info.BLACK))
        || names(player, entry.info(Info.WHITE));
  }

  private static boolean names(String asked, String name) {
    List<String> words = words(asked);
    return words.isEmpty() ? name.equals(asked.strip()) : words(name).containsAll(words);
  }

  private static List<String> words(String name) {
    String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
    return Arrays.stream(GAP.split(plain.toLowerCase(Locale.ROOT)))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
