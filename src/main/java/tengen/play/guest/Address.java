package tengen.play.guest;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tengen.play.text.Refusal;
import tengen.play.web.Http;

/**
 * Where guests reach this machine.
 *
 * @param host a name or an address, with IPv6 in brackets
 * @param port {@link #UNSTATED} for the usual one if that is free, and zero for any
 * @param publicUrl how links begin behind a proxy or a tunnel; null if there is none
 */
record Address(String host, int port, @Nullable String publicUrl) {
  static final int UNSTATED = -1;
  static final int USUAL_PORT = 8156;

  private static final String LOOPBACK = "127.0.0.1";

  Address {
    Objects.requireNonNull(host, "host");
  }

  /** Reads {@code HOST} or {@code HOST:PORT}. */
  static Address parse(String text, @Nullable String publicUrl) {
    String typed = text.strip();
    boolean bareIpv6 = typed.matches("[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*");
    try {
      URI uri = new URI("http://" + (bareIpv6 ? "[" + typed + "]" : typed));
      if (uri.getHost() != null && uri.getPort() <= Http.MAX_PORT && !typed.matches(".*[/@?#].*")) {
        return new Address(uri.getHost(), uri.getPort(), checkedUrl(publicUrl));
      }
    } catch (URISyntaxException e) {
      throw new Refusal("guest.badAddress", text);
    }
    throw new Refusal("guest.badAddress", text);
  }

  /** Null stays null; any other comes back without a last slash. */
  static @Nullable String checkedUrl(@Nullable String url) {
    if (url != null && !url.matches("https?://[\\w.:\\[\\]-]{1,260}(/[\\w.~%/-]{0,200})?")) {
      throw new Refusal("guest.badUrl", url);
    }
    return url == null ? null : url.replaceFirst("/+$", "");
  }

  /** This machine's IPv4 addresses: those of home networks first, and loopback last. */
  static List<String> ofThisMachine() throws IOException {
    List<InetAddress> found = new ArrayList<>();
    for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (card.isUp() && !card.isLoopback()) {
        card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
      }
    }
    found.sort(Comparator.comparingInt(Address::rank));
    List<String> names = new ArrayList<>(found.stream().map(InetAddress::getHostAddress).toList());
    names.add(LOOPBACK);
    return names;
  }

  Address withPort(int other) {
    return new Address(host, other, publicUrl);
  }

  InetSocketAddress socket() throws IOException {
    return new InetSocketAddress(InetAddress.getByName(host), port == UNSTATED ? USUAL_PORT : port);
  }

  /**
   * What comes before the token in a link. Nobody can go to 0.0.0.0, so it names a real address.
   */
  String origin() throws IOException {
    if (publicUrl != null) {
      return publicUrl;
    }
    boolean everywhere = socket().getAddress().isAnyLocalAddress();
    return "http://" + (everywhere ? ofThisMachine().get(0) : host) + ":" + port;
  }

  @Override
  public String toString() {
    return port == UNSTATED ? host : host + ":" + port;
  }

  /** Containers and virtual machines mostly take their networks from 172.16.0.0/12. */
  private static int rank(InetAddress address) {
    String name = address.getHostAddress();
    return name.startsWith("192.168.")
        ? 0
        : name.startsWith("10.") ? 1 : address.isSiteLocalAddress() ? 2 : 3;
  }
}
