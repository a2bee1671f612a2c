package tengen.records.match;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Jackson as the referee's files use it: records are objects, and what is null is left out. */
public final class Json {
  /** Of both files of a run. */
  public static final int VERSION = 1;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS, MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  /** Another version of Tengen wrote the file, so it must be neither read nor repaired. */
  static final class VersionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    VersionException(int found) {
      super("it has format version " + found + ", and this Tengen reads version " + VERSION);
    }
  }

  private Json() {}

  public static String line(Object value) {
    return write(MAPPER.writer(), value);
  }

  public static String indented(Object value) {
    return write(MAPPER.writerWithDefaultPrettyPrinter(), value) + "\n";
  }

  private static String write(ObjectWriter writer, Object value) {
    try {
      return writer.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads an object, or refuses it with the cause. */
  static <T> T parse(String text, Class<T> type) {
    try {
      return required(MAPPER.readValue(text, type), "version");
    } catch (JsonProcessingException e) {
      throw explain(text, e);
    }
  }

  /** Broken syntax and another version come before whatever the binding met first. */
  private static IllegalArgumentException explain(String text, JsonProcessingException failure) {
    JsonNode tree;
    try {
      tree = MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      return new IllegalArgumentException("it is not valid JSON: " + e.getOriginalMessage(), e);
    }
    if (!tree.path("version").isInt()) {
      return wrong("version");
    }
    if (tree.path("version").intValue() != VERSION) {
      return new VersionException(tree.path("version").intValue());
    }
    if (failure.getCause() instanceof IllegalArgumentException refusal) {
      return refusal;
    }
    return failure instanceof JsonMappingException e && !e.getPath().isEmpty()
        ? wrong(e.getPath().get(0).getFieldName())
        : new IllegalArgumentException("it has a null where a value is due", failure);
  }

  static void requireVersion(int version) {
    if (version != VERSION) {
      throw new VersionException(version);
    }
  }

  static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw wrong(field);
    }
    return value;
  }

  private static IllegalArgumentException wrong(String field) {
    return new IllegalArgumentException("\"" + field + "\" is missing or of the wrong type");
  }
}
