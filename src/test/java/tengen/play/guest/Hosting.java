package tengen.play.guest;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import tengen.play.Games;
import tengen.play.session.Engines;
import tengen.play.session.Participant;
import tengen.play.session.RecentGames;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.text.Language;
import tengen.play.text.Text;
import tengen.play.web.Manual;
import tengen.play.web.WebApi;
import tengen.play.web.WebServer;
import tengen.rules.Rule;

/** One run of a host, whose two servers are on loopback. */
final class Hosting implements AutoCloseable {
  static final Reach LOOPBACK = new Reach("127.0.0.1:0", null);

  /** Ann is the host and begins; Bo is the guest. */
  static final Setup GAME = withGuest(Games.twoPeople(Rule.FREESTYLE));

  final List<String> messages = new CopyOnWriteArrayList<>();
  final Table study;
  final Host host;
  final WebServer server;

  Hosting(Path state, Reach reach, int port, LongSupplier time) throws IOException {
    study =
        new Table(new Sitting(Setup.USUAL), new RecentGames(state, this::say), Engines.USUAL, 1);
    Manual manual = Manual.of(null, null, Setup.USUAL);
    host = new Host(study, manual, state, reach, this::say, time);
    server = new WebServer(port, new WebApi(study, manual), host.routes());
  }

  Hosting(Path state, LongSupplier time) throws IOException {
    this(state, InvitationFile.existsIn(state) ? LOOPBACK : lastingPort(), 0, time);
  }

  /** One below those that the system hands out, so that no other server takes it between runs. */
  private static Reach lastingPort() throws IOException {
    for (long port = 10_000 + ProcessHandle.current().pid() % 1_000 * 20; ; port++) {
      try (ServerSocket free = new ServerSocket((int) port, 0, InetAddress.getLoopbackAddress())) {
        return new Reach("127.0.0.1:" + free.getLocalPort(), null);
      } catch (BindException taken) {
        continue;
      }
    }
  }

  static Setup withGuest(Setup setup) {
    return setup.withPlayers(
        setup.first(), new Participant(Participant.Kind.GUEST, setup.second().name()));
  }

  /** As the command line does. */
  Hosting invite(Setup setup) throws IOException {
    host.invite(new Sitting(setup), setup, setup.toString());
    server.start();
    return this;
  }

  /** As a run with no options does. */
  Hosting resume() {
    host.resume();
    server.start();
    return this;
  }

  Room room() {
    return host.open().orElseThrow(() -> new AssertionError(messages)).room();
  }

  URI link(Role role) throws IOException {
    return URI.create(
        role == Role.HOST ? server.url() + "friend/" : room().invitation().link(role));
  }

  @Override
  public void close() {
    server.close();
    host.close();
    study.close();
  }

  private void say(Text text) {
    messages.add(Language.EN.say(text));
  }
}
