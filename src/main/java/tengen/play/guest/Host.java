package tengen.play.guest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.play.guest.InvitationFile.Stored;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.play.web.Annex;
import tengen.play.web.Manual;

/** Makes, takes up and ends the one invitation of a run. Without one, nothing here listens. */
public final class Host implements AutoCloseable {
  /** How long the links to a finished game outlast a restart, for saving it or a rematch. */
  static final Duration AFTERMATH = Duration.ofDays(1);

  private static final long TICK_MILLIS = 500;

  /** Time for the open pages to hear that their links are gone, and not just out of reach. */
  private static final int FAREWELL_SECONDS = 1;

  private final Table study;
  private final Manual manual;
  private final Path state;
  private final Reach reach;
  private final Consumer<Text> messages;
  private final LongSupplier time;
  private volatile @Nullable Open open;

  /** What an invitation holds while it stands. */
  record Open(
      Room room,
      SeatRoutes routes,
      GuestServer server,
      InvitationFile file,
      ScheduledExecutorService ticker) {}

  /**
   * Invites nobody yet.
   *
   * @param study the host's own table
   * @param state the folder of Tengen's state
   * @param time in milliseconds
   */
  public Host(
      Table study,
      Manual manual,
      Path state,
      Reach reach,
      Consumer<Text> messages,
      LongSupplier time) {
    this.study = study;
    this.manual = manual;
    this.state = state;
    this.reach = reach;
    this.messages = messages;
    this.time = time;
  }

  /** The routes that the host's own server gains. */
  public Annex routes() {
    return new HostRoutes(this, reach);
  }

  /**
   * Invites a guest to a game from the command line. An invitation of an earlier run comes first if
   * the same command made it, or if its game has begun and not ended.
   *
   * @param request the same text whenever the same is asked
   */
  public synchronized void invite(Sitting opened, Setup asked, String request) throws IOException {
    Sitting game = Seats.forGuest(opened, asked);
    withFile(
        file -> {
          Earlier earlier = earlier(file);
          if (earlier != null && earlier.comesBefore(request)) {
            takeUp(file, earlier);
          } else {
            begin(file, reach.require(), game, request, earlier);
          }
        });
  }

  /** Takes up the invitation of an earlier run, if there is one, or says why it cannot. */
  public synchronized void resume() {
    try {
      if (InvitationFile.existsIn(state)) {
        withFile(
            file -> {
              Earlier earlier = earlier(file);
              if (earlier != null) {
                takeUp(file, earlier);
              }
            });
      }
    } catch (IOException | IllegalArgumentException e) {
      messages.accept(Text.of("guest.cannotResume", Refusal.explain(e)));
    }
  }

  /** Whether a game with a guest is being played, which is then all that the host's page shows. */
  public boolean isPlaying() {
    return open().filter(now -> !now.room().isOver()).isPresent();
  }

  /** Stops listening, and leaves the invitation for the next run. */
  @Override
  public synchronized void close() {
    Open now = open;
    if (now != null) {
      now.room().close();
      release(now, 0);
    }
  }

  Optional<Open> open() {
    return Optional.ofNullable(open);
  }

  /** Invites a guest to a new game from the page, in place of one whose game has ended. */
  synchronized void invite(Setup setup, Address address) throws IOException {
    if (isPlaying()) {
      throw new Refusal("guest.playing");
    }
    Sitting game = Seats.forGuest(new Sitting(setup), setup);
    end();
    withFile(file -> begin(file, address, game, "", earlier(file)));
  }

  /** Withdraws both links for good. */
  synchronized void end() throws IOException {
    Open now = open;
    if (now != null) {
      now.room().abandon();
      try {
        now.file().delete();
      } finally {
        release(now, FAREWELL_SECONDS);
      }
    }
  }

  private interface Opening {
    void accept(InvitationFile file) throws IOException;
  }

  private record Earlier(Stored stored, Sitting game) {
    boolean comesBefore(String request) {
      return game.isInProgress() || stored.invitation().request().equals(request);
    }
  }

  private void withFile(Opening opening) throws IOException {
    InvitationFile file = InvitationFile.take(state);
    try {
      opening.accept(file);
    } finally {
      if (open == null) {
        file.close();
      }
    }
  }

  private @Nullable Earlier earlier(InvitationFile file) throws IOException {
    try {
      Stored stored = file.read().orElse(null);
      if (stored == null) {
        return null;
      }
      Sitting game = Seats.read(stored.game(), stored.guest());
      if (game.result().isPresent() && file.isOlderThan(AFTERMATH)) {
        file.delete();
        return null;
      }
      return new Earlier(stored, game);
    } catch (IOException | IllegalArgumentException e) {
      messages.accept(Text.of("guest.setAside", Refusal.explain(e), file.setAside()));
      return null;
    }
  }

  private void takeUp(InvitationFile file, Earlier earlier) throws IOException {
    Invitation invitation = earlier.stored().invitation();
    GuestServer server = new GuestServer(reach.over(invitation.address()), time);
    messages.accept(Text.of("guest.resumed"));
    start(
        file, server, invitation.at(server.address()), earlier.game(), earlier.stored().proposal());
  }

  private void begin(
      InvitationFile file, Address address, Sitting game, String request, @Nullable Earlier earlier)
      throws IOException {
    GuestServer server = new GuestServer(address, time);
    if (earlier != null && earlier.game().isInProgress()) {
      keeper(file).archive(earlier.game());
    }
    start(file, server, new Invitation(server.address(), Tokens.random(), request), game, null);
  }

  private void start(
      InvitationFile file,
      GuestServer server,
      Invitation invitation,
      Sitting game,
      @Nullable Proposal proposal)
      throws IOException {
    Room room = new Room(invitation, game, proposal, study, keeper(file), time);
    if (!room.isOver()) {
      room.save();
    }
    SeatRoutes routes = new SeatRoutes(room, manual);
    Open now = new Open(room, routes, server, file, Executors.newSingleThreadScheduledExecutor());
    open = now;
    server.serve(room, routes);
    now.ticker().scheduleWithFixedDelay(() -> tick(now), 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
    String link = invitation.link(Role.GUEST);
    messages.accept(Text.plain(new QrPicture(link).text()));
    messages.accept(Text.of("guest.links", link, invitation.link(Role.WATCHER)));
  }

  private Keeper keeper(InvitationFile file) {
    return new Keeper(file, study.recent(), messages);
  }

  private static void tick(Open now) {
    try {
      now.server().tick();
      now.room().tick();
    } catch (RuntimeException e) {
      // The executor would end the ticks, and say nothing.
      LoggerFactory.getLogger(Host.class).error("cannot keep the guest's game", e);
    }
  }

  private void release(Open now, int seconds) {
    open = null;
    now.ticker().shutdown();
    now.server().stop(seconds);
    try {
      now.file().close();
    } catch (IOException e) {
      LoggerFactory.getLogger(Host.class).debug("cannot release the invitation's lock", e);
    }
  }
}
