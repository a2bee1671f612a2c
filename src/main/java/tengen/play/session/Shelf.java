package tengen.play.session;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tengen.game.GameState;
import tengen.game.tree.Info;
import tengen.play.text.Causes;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.Selection;
import tengen.records.text.RecordException;
import tengen.rules.Position;

/** Games or puzzles to search and choose from. Only the list is held; a game is read on demand. */
public final class Shelf {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

  private final List<Listing> listings;
  private final Opener opener;

  /** A line of the list, with the number that {@link #open} takes. */
  public record Listing(int number, String title, String details) {}

  /** A game, with the liberties that its reader took. */
  public record Opened(Sitting sitting, List<Text> notes) {}

  /** A position in which the side to move wins, and the number of that move in its game. */
  public record Puzzle(Position position, int move) {}

  private interface Opener {
    Opened open(int number) throws IOException;
  }

  private Shelf(List<Listing> listings, Opener opener) {
    this.listings = listings;
    this.opener = opener;
  }

  public static Shelf of(GameSource source, Imports imports) throws IOException {
    List<Listing> listings = new ArrayList<>();
    List<Entry> first = new ArrayList<>();
    try {
      source.forEach(
          Selection.ALL,
          entry -> {
            listings.add(listing(entry));
            if (first.isEmpty()) {
              first.add(entry);
            }
          });
    } catch (RecordException e) {
      // The games before the damage can be had, and each says on opening that there is some.
      if (listings.isEmpty()) {
        throw e;
      }
      first.clear();
    }
    return new Shelf(
        listings,
        number -> {
          boolean atHand = !first.isEmpty() && first.get(0).number() == number;
          Entry entry = atHand ? first.get(0) : source.pick(Selection.number(number)).entry();
          boolean isPuzzle = imports.asPuzzles() || source.holdsPositions();
          return new Opened(
              isPuzzle ? imports.puzzle(entry) : imports.sitting(entry, isLibrary(source.name())),
              entry.record().repairs().stream()
                  .map(note -> Text.of("note.reader", Causes.of(note)))
                  .toList());
        });
  }

  public static Shelf ofPuzzle(GameState state) {
    return ofPuzzles(List.of(new Puzzle(state.position(), state.plies().size() + 1)));
  }

  public static Shelf ofPuzzles(List<Puzzle> puzzles) {
    List<Listing> listings =
        IntStream.range(0, puzzles.size())
            .mapToObj(i -> new Listing(i + 1, "#" + puzzles.get(i).move(), ""))
            .toList();
    return new Shelf(
        listings,
        number -> {
          Position position = puzzles.get(number - 1).position();
          return new Opened(Imports.puzzle(Imports.treeOf(position), position.rule()), List.of());
        });
  }

  /** Whether a file's name is that of a RenLib library. */
  public static boolean isLibrary(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".lib");
  }

  public int size() {
    return listings.size();
  }

  public int first() {
    return listings.get(0).number();
  }

  /** The number of the first game after this one. A file may number its games itself. */
  public int after(int number) {
    return listings.stream()
        .mapToInt(Listing::number)
        .filter(other -> other > number)
        .findFirst()
        .orElseThrow(() -> new Refusal("error.noNext"));
  }

  /** The games whose line holds each of these words, in any case and with or without accents. */
  public List<Listing> search(String words) {
    List<String> wanted = List.of(plain(words).strip().split("\\s+"));
    return words.isBlank()
        ? listings
        : listings.stream()
            .filter(
                game -> {
                  String line = plain(game.number() + " " + game.title() + " " + game.details());
                  return wanted.stream().allMatch(line::contains);
                })
            .toList();
  }

  public Opened open(int number) throws IOException {
    if (listings.stream().noneMatch(game -> game.number() == number)) {
      throw new Refusal("error.noGame", number, size());
    }
    return opener.open(number);
  }

  private static Listing listing(Entry entry) {
    String players = joined(entry, " – ", Info.BLACK, Info.WHITE);
    String details = joined(entry, " · ", Info.RESULT, Info.EVENT, Info.ROUND, Info.DATE);
    String name = entry.info(Info.NAME);
    return players.isEmpty()
        ? new Listing(entry.number(), name, details)
        : new Listing(entry.number(), players, name.isEmpty() ? details : details + " · " + name);
  }

  private static String joined(Entry entry, String separator, Info... infos) {
    return Stream.of(infos)
        .map(entry::info)
        .filter(value -> !value.isEmpty())
        .collect(Collectors.joining(separator));
  }

  private static String plain(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
    return ACCENTS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
