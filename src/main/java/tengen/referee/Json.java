package tengen.referee;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object with typed access. It sits on Jackson's streaming layer, because the data-binding
 * layer takes longer to load than a short match takes to play.
 */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Writes one value. */
  interface Content {
    void write(JsonGenerator json) throws IOException;
  }

  /** Another version of Tengen wrote the file, so it must be neither read nor repaired. */
  static final class VersionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    VersionException(int found, int known) {
      super("it has format version " + found + ", and this Tengen reads version " + known);
    }
  }

  private Json() {}

  static String write(Content content) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      content.write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static void writeTexts(JsonGenerator json, String key, List<String> texts) throws IOException {
    json.writeArrayFieldStart(key);
    for (String text : texts) {
      json.writeString(text);
    }
    json.writeEndArray();
  }

  /** Reads an object whose "version" is this one. */
  static Json parse(String text, int version) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new IllegalArgumentException("it is not a JSON object");
      }
      Json json = readObject(parser);
      if (parser.nextToken() != null) {
        throw new IllegalArgumentException("more follows the JSON object");
      }
      if (json.integer("version") != version) {
        throw new VersionException(json.integer("version"), version);
      }
      return json;
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("it is not valid JSON: " + e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Json readObject(JsonParser parser) throws IOException {
    Json json = new Json();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        json.fields.put(key, readValue(parser));
      }
    }
    return json;
  }

  /** A null in a list is read as empty text. */
  private static Object readValue(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> readObject(parser);
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(readValue(parser));
        }
        yield items;
      }
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NULL -> "";
      default -> parser.getText();
    };
  }

  boolean has(String key) {
    return fields.containsKey(key);
  }

  String text(String key) {
    return cast(key, fields.get(key), String.class);
  }

  int integer(String key) {
    return cast(key, fields.get(key), Integer.class);
  }

  Json object(String key) {
    return cast(key, fields.get(key), Json.class);
  }

  <T> List<T> list(String key, Class<T> type) {
    List<?> items = cast(key, fields.get(key), List.class);
    List<T> typed = new ArrayList<>(items.size());
    for (Object item : items) {
      typed.add(cast(key, item, type));
    }
    return typed;
  }

  /** Every field, each of which must be text. */
  Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    fields.keySet().forEach(key -> texts.put(key, text(key)));
    return texts;
  }

  private static <T> T cast(String key, @Nullable Object value, Class<T> type) {
    if (value == null || !type.isInstance(value)) {
      throw new IllegalArgumentException("\"" + key + "\" is missing or of the wrong type");
    }
    return type.cast(value);
  }
}
