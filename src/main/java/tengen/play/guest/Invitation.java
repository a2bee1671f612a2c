package tengen.play.guest;

import java.io.IOException;
import java.util.Objects;

/**
 * The way in to a game.
 *
 * @param request what the command line asked for, by which a restart is told from a new invitation
 */
record Invitation(Address address, Tokens tokens, String request) {

  Invitation {
    Objects.requireNonNull(address, "address");
    Objects.requireNonNull(tokens, "tokens");
    Objects.requireNonNull(request, "request");
  }

  String link(Role role) throws IOException {
    return address.origin() + "/" + tokens.of(role) + "/";
  }

  Invitation at(Address other) {
    return new Invitation(other, tokens, request);
  }

  Invitation renewed(Role role) {
    return new Invitation(address, tokens.renewed(role), request);
  }
}
