package tengen.referee.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A list of texts on disk. The system takes the file away however this process ends. */
final class Spool implements AutoCloseable {
  private final Path directory;
  private final FileChannel file;
  private final List<Long> starts = new ArrayList<>(List.of(0L));

  Spool(Path directory) throws IOException {
    this.directory = directory;
    Path path = directory.resolve(".tengen-" + UUID.randomUUID());
    try {
      this.file = FileChannel.open(path, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  synchronized void add(String text) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap((text + ",").getBytes(UTF_8));
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw failure(e);
    }
    starts.add(starts.get(starts.size() - 1) + bytes.capacity());
  }

  /** The texts at these places, with commas between them. */
  synchronized String read(int from, int to) throws IOException {
    if (from >= to) {
      return "";
    }
    ByteBuffer bytes = ByteBuffer.allocate((int) (starts.get(to) - starts.get(from) - 1));
    while (bytes.hasRemaining()) {
      if (file.read(bytes, starts.get(from) + bytes.position()) < 0) {
        throw failure(new IOException("its working file was cut short"));
      }
    }
    return new String(bytes.array(), UTF_8);
  }

  private IOException failure(IOException e) {
    String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
    return new IOException(
        "cannot write " + ReportPage.FILE + " in " + directory.toAbsolutePath() + ": " + cause, e);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
