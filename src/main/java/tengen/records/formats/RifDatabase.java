package tengen.records.formats;

import java.io.FilterReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tengen.game.tree.Info;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Rule;

/** RenjuNet's database, in XML. Its tables of names are held in memory, and its games stream. */
public final class RifDatabase {
  private static final int MAX_NAMES = 500_000;
  private static final int MAX_NAME_LENGTH = 100;
  private static final int MAX_DEPTH = 32;

  /** From one element to the next, which bounds what the XML parser can be made to hold. */
  private static final int MAX_RUN = 1_000_000;

  /** What games refer to, each under its table and id, such as "player 12". */
  private final Map<String, String> names = new HashMap<>();

  private final Input input;
  private final Encoding encoding;
  private final Notation notation;
  private boolean namesRead;

  @FunctionalInterface
  private interface ElementSink {
    void element(XMLStreamReader xml) throws XMLStreamException, IOException;
  }

  public RifDatabase(Input input, Encoding encoding, Notation notation) {
    this.input = input;
    this.encoding = encoding;
    this.notation = notation.on(Notation.USUAL);
  }

  public static boolean begins(String text) {
    return text.stripLeading().startsWith("<") && text.contains("<database");
  }

  public void read(Consumer<Draft> sink) throws IOException {
    visit(
        xml -> {
          if (!xml.getLocalName().equals("game")) {
            name(xml);
            return;
          }
          if (!namesRead && !names.containsKey("player " + attribute(xml, "black"))) {
            // RenjuNet puts its tables first, but XML does not promise that.
            namesRead = true;
            visit(this::name);
          }
          sink.accept(game(xml));
        });
  }

  private void visit(ElementSink visitor) throws IOException {
    try (Runs text = new Runs(fromFirstTag(encoding.reader(input)))) {
      XMLStreamReader xml = closedFactory().createXMLStreamReader(text);
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamConstants.START_ELEMENT) {
          text.begin(xml.getLocation().getLineNumber());
          visitor.element(xml);
        }
      }
    } catch (XMLStreamException e) {
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw Lines.error(Math.max(1, line), "the XML is broken: " + cause);
    }
  }

  /** With no DTD there are no entities, and nothing that could name a file or an address. */
  private static XMLInputFactory closedFactory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
    // Newer JDKs count every &amp; against these, which a large database would pass.
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    return factory;
  }

  /** XML allows nothing before its declaration, and editors leave a mark or blank lines there. */
  private static Reader fromFirstTag(Reader text) throws IOException {
    PushbackReader reader = new PushbackReader(text);
    int c = reader.read();
    while (c == '\uFEFF' || Character.isWhitespace(c)) {
      c = reader.read();
    }
    if (c >= 0) {
      reader.unread(c);
    }
    return reader;
  }

  private void name(XMLStreamReader xml) {
    String id = attribute(xml, "id");
    switch (xml.getLocalName()) {
      case "player" ->
          put(xml, "player " + id, attribute(xml, "name") + " " + attribute(xml, "surname"));
      case "rule" ->
          put(xml, "rule " + id, rule(attribute(xml, "name"), attribute(xml, "category")));
      case "tournament" -> {
        String start = attribute(xml, "start");
        put(xml, "event " + id, attribute(xml, "name"));
        put(xml, "date " + id, start.isEmpty() ? attribute(xml, "year") : start);
      }
      default -> {}
    }
  }

  private void put(XMLStreamReader xml, String key, String name) {
    if (key.length() <= MAX_NAME_LENGTH) {
      names.put(key, name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)).strip());
    }
    if (names.size() > MAX_NAMES) {
      int line = xml.getLocation().getLineNumber();
      throw RecordException.overLimit(line, "there are more names", MAX_NAMES);
    }
  }

  /**
   * The database names opening rules. It holds renju, and gomoku in which an overline is no win.
   */
  private static String rule(String name, String category) {
    boolean gomoku = name.toLowerCase(Locale.ROOT).contains("gomoku") || category.equals("2");
    Rule rule = gomoku ? Rule.STANDARD : Rule.RENJU;
    return RuleNames.recognise(name) == rule ? name : rule.label() + ", " + name;
  }

  private Draft game(XMLStreamReader xml) throws XMLStreamException {
    int line = xml.getLocation().getLineNumber();
    Map<Info, String> info = new EnumMap<>(Info.class);
    info.put(Info.BLACK, lookUp("player", xml, "black"));
    info.put(Info.WHITE, lookUp("player", xml, "white"));
    info.put(Info.RULE, lookUp("rule", xml, "rule"));
    info.put(Info.EVENT, lookUp("event", xml, "tournament"));
    info.put(Info.DATE, lookUp("date", xml, "tournament"));
    info.put(Info.ROUND, attribute(xml, "round"));
    info.put(Info.RESULT, result(attribute(xml, "bresult")));
    String opening =
        Stream.of("id", "swap", "alt")
            .filter(key -> !attribute(xml, key).isEmpty())
            .map(key -> key + " " + attribute(xml, key))
            .collect(Collectors.joining("; "));
    Map<String, String> parts = parts(xml);
    info.put(Info.REMARK, (opening + "\n" + parts.getOrDefault("info", "")).strip());
    String moves = parts.getOrDefault("move", "");
    return new Draft(
        info, notes -> Lines.at("line " + line, () -> notation.named(Notation.plies(moves))));
  }

  /** The text of each element within the current one. */
  private static Map<String, String> parts(XMLStreamReader xml) throws XMLStreamException {
    Map<String, StringBuilder> parts = new HashMap<>();
    StringBuilder part = new StringBuilder();
    for (int depth = 1; depth > 0; ) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT && depth++ == 1) {
        part = parts.computeIfAbsent(xml.getLocalName(), key -> new StringBuilder()).append(' ');
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      } else if (depth > 1 && (xml.isCharacters() || event == XMLStreamConstants.CDATA)) {
        part.append(xml.getText());
      }
    }
    return parts.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().toString().strip()));
  }

  private String lookUp(String table, XMLStreamReader xml, String attribute) {
    return names.getOrDefault(table + " " + attribute(xml, attribute), "");
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }

  private static String result(String blacksScore) {
    return switch (blacksScore) {
      case "1", "1.0" -> "B+";
      case "0", "0.0" -> "W+";
      case "0.5", "0,5" -> "0";
      default -> "";
    };
  }

  /** Counts the characters since an element began. */
  private static final class Runs extends FilterReader {
    private int line = 1;
    private int length;

    Runs(Reader text) {
      super(text);
    }

    void begin(int at) {
      line = at;
      length = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int count) throws IOException {
      int read = super.read(buffer, offset, count);
      length += read;
      if (length > MAX_RUN) {
        throw RecordException.overLimit(line, "an element has more characters", MAX_RUN);
      }
      return read;
    }
  }
}
