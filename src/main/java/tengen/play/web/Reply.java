package tengen.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/** An HTTP response. */
public record Reply(int status, String type, byte[] body) {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final String JSON_TYPE = "application/json";

  public static Reply json(Object value) throws IOException {
    return new Reply(200, JSON_TYPE, JSON.writeValueAsBytes(value));
  }

  public static Reply text(String type, String text) {
    return new Reply(200, type + "; charset=utf-8", text.getBytes(UTF_8));
  }

  /** The page shows the phrase in its own language; the message is for anyone else. */
  public static Reply error(int status, Text cause) throws IOException {
    Map<String, Object> body = Map.of("error", cause, "message", Language.EN.say(cause));
    return new Reply(status, JSON_TYPE, JSON.writeValueAsBytes(body));
  }

  /** The JSON that a request brought. */
  public static <T> T read(byte[] request, Class<T> type) {
    try {
      return Optional.ofNullable(JSON.readValue(new String(request, UTF_8), type))
          .orElseThrow(() -> new Refusal("error.request"));
    } catch (JsonProcessingException e) {
      throw new Refusal("error.request");
    }
  }
}
