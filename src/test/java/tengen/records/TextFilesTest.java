package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TextFilesTest {
  private static String reread(Path dir, String text, String charset) throws IOException {
    return TextFiles.read(Files.write(dir.resolve("f"), text.getBytes(Charset.forName(charset))));
  }

  @Test
  void readsUnicode(@TempDir Path dir) throws IOException {
    assertEquals("h8\n五子棋\n", reread(dir, "h8\r\n五子棋\r", "UTF-8"));
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      assertEquals("h8\n五子棋\n", reread(dir, "\uFEFFh8\r\n五子棋\n", charset), charset);
    }
    assertEquals("h8", reread(dir, "\uFEFFh8", "UTF-32LE"));
    assertEquals("", reread(dir, "", "UTF-8"));
  }

  @Test
  void readsLegacyEncodingsWithoutSwallowingBrackets(@TempDir Path dir) throws IOException {
    assertEquals("C[五子棋]", reread(dir, "C[五子棋]", "GB2312"));
    assertEquals("PB[José]PW[Müller]", reread(dir, "PB[José]PW[Müller]", "windows-1252"));
    assertEquals("CA[Shift_JIS]C[連珠の表]", reread(dir, "CA[Shift_JIS]C[連珠の表]", "Shift_JIS"));
    assertEquals("CA[gb2312]C[連珠]", reread(dir, "CA[gb2312]C[連珠]", "GBK"));
    assertEquals("CA[gb2312]C[连珠]", reread(dir, "CA[gb2312]C[连珠]", "UTF-8"));
  }

  @Test
  void refusesWhatIsNotASmallTextFile(@TempDir Path dir) throws IOException {
    Path big = Files.write(dir.resolve("big"), new byte[TextFiles.MAX_BYTES + 1]);
    Path binary = Files.write(dir.resolve("binary"), new byte[64]);
    assertEquals(big + " is larger than the limit of 16 MB", refusal(big));
    assertEquals(binary + " is not a text file", refusal(binary));
    assertEquals(dir + " is a directory, not a file", refusal(dir));
  }

  private static String refusal(Path file) {
    return String.valueOf(assertThrows(IOException.class, () -> TextFiles.read(file)).getMessage());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacingKeepsLinksAndPermissionsAndLeavesNothingBehind(@TempDir Path dir)
      throws IOException {
    Path file = Files.writeString(dir.resolve("game"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(dir.resolve("link"), file);
    TextFiles.write(link, "new");
    assertEquals("new", Files.readString(file));
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    try (Stream<Path> files = Files.list(dir)) {
      assertEquals(2, files.count());
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aRedirectedStreamIsAddedToNotReplaced(@TempDir Path dir) throws IOException {
    Path log = Files.writeString(dir.resolve("log"), "before\n");
    Process holder =
        new ProcessBuilder("cat").redirectOutput(Redirect.appendTo(log.toFile())).start();
    try {
      TextFiles.write(Path.of("/proc/" + holder.pid() + "/fd/1"), "after\n");
    } finally {
      holder.destroy();
    }
    assertEquals("before\nafter\n", Files.readString(log));
  }

  @Test
  void aFailedWriteNamesTheFileAsked(@TempDir Path dir) {
    Path file = dir.resolve("missing/game");
    assertEquals(
        "cannot write " + file + ": its directory does not exist",
        assertThrows(IOException.class, () -> TextFiles.write(file, "x")).getMessage());
  }

  @Test
  void aWriteThatFailsHalfwayNamesTheFileAndLosesNothing(@TempDir Path dir) throws IOException {
    Path file = Files.writeString(dir.resolve("game"), "old");
    TextFiles.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };
    assertEquals(
        "cannot write " + file + ": No space left on device",
        assertThrows(IOException.class, () -> TextFiles.write(file, failing)).getMessage());
    assertEquals("old", Files.readString(file));
    assertEquals(List.of("game"), names(dir));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void soDoesAWriteToADevice() {
    IOException failure =
        assertThrows(IOException.class, () -> TextFiles.write(Path.of("/dev/full"), "x"));
    assertTrue(failure.getMessage().startsWith("cannot write /dev/full: "), failure.getMessage());
  }

  @Test
  void sweepsWhatAKilledWriterLeftButNotWhatIsBeingWritten(@TempDir Path dir) throws IOException {
    Files.writeString(dir.resolve(".tengen-1f2e3d.tmp"), "half a report");
    Files.writeString(dir.resolve(".tengen-notes.tmp"), "somebody's own");
    TextFiles.write(
        dir.resolve("outer"),
        out -> {
          out.write(new byte[100_000]);
          TextFiles.write(dir.resolve("inner"), "x");
        });
    assertEquals(List.of(".tengen-notes.tmp", "inner", "outer"), names(dir));
    assertEquals(100_000, Files.size(dir.resolve("outer")));
  }

  private static List<String> names(Path dir) throws IOException {
    try (Stream<Path> files = Files.list(dir)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
