package tengen.referee.driver;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * The files that make up a brain, to notice a rebuild by. They are sought in its command and in the
 * command lines of its processes, which is where a launcher script shows the jar that it runs.
 */
public final class ProgramFiles {
  /** Other files among the arguments may be logs, which change all the time. */
  private static final Pattern PROGRAM =
      Pattern.compile("(?i).*\\.(exe|jar|py|sh|js|mjs|rb|pl|dll|so|wasm|net|nnue|onnx)");

  private final Set<File> files = new LinkedHashSet<>();
  private final Map<File, List<Long>> stamps = new HashMap<>();
  private final Map<String, String> checksums = new TreeMap<>();

  ProgramFiles(Launch launch, List<ProcessHandle> processes) {
    List<String> words = new ArrayList<>(launch.command());
    for (ProcessHandle process : processes) {
      ProcessHandle.Info info = process.info();
      info.command().ifPresent(words::add);
      info.arguments().ifPresent(arguments -> words.addAll(List.of(arguments)));
    }
    File directory = launch.directory() == null ? null : launch.directory().toFile();
    for (String word : words) {
      for (String part : (word + "=" + word.replace(File.pathSeparator, "=")).split("=", -1)) {
        File file = new File(part).isAbsolute() ? new File(part) : new File(directory, part);
        boolean isProgram =
            PROGRAM.matcher(part).matches()
                || (file.canExecute()
                    && (word.equals(words.get(0)) || !file.getName().contains(".")));
        if (isProgram && file.isFile()) {
          files.add(file);
        }
      }
    }
  }

  /** By file name, as they are now. A file is read again only if its time or length is new. */
  public synchronized Map<String, String> checksums() {
    for (File file : files) {
      List<Long> stamp = List.of(file.lastModified(), file.length());
      if (!stamp.equals(stamps.put(file, stamp))) {
        try (InputStream in = Files.newInputStream(file.toPath());
            CheckedInputStream checked = new CheckedInputStream(in, new CRC32C())) {
          checked.transferTo(OutputStream.nullOutputStream());
          String name = BrainText.printable(file.getName());
          checksums.put(name, Long.toHexString(checked.getChecksum().getValue()));
        } catch (IOException e) {
          // It is being replaced, or may be run but not read: the last checksum stands.
          stamps.remove(file);
        }
      }
    }
    return new TreeMap<>(checksums);
  }
}
