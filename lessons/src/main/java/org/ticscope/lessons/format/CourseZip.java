package org.ticscope.lessons.format;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.ZipContents;

/** A course in one zip, at its top or in the folder that was zipped. It is read into memory, and never unpacked to disk. */
final class CourseZip implements CourseFolder {
    private static final int MAX_ENTRIES = 5000;
    private static final int MAX_TOTAL_BYTES = 128 << 20;
    private static final String WANTED = "(?is).*\\.(md|txt|scenario|mind|java|py|png|jpe?g|gif)";

    private final Path zip;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Set<String> links = new HashSet<>();
    private final String root;

    CourseZip(Path zip) {
        this.zip = zip;
        InputFiles.sizeOf(zip, MAX_TOTAL_BYTES);
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            unpack(archive);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(zip + ": the zip is damaged, or has a password (" + e.getMessage() + ").", e);
        }
        root = files.keySet().stream()
                .filter(name -> CourseFolder.isLesson(name.substring(name.lastIndexOf('/') + 1)))
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .min(Comparator.comparingInt(String::length))
                .orElse("");
    }

    static boolean isNamedSo(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(path);
    }

    /** The bytes of a zip, from files whose paths begin with its own. */
    static byte[] pack(Path zip, Map<Path, byte[]> files) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes)) {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                out.putNextEntry(
                        new ZipEntry(zip.relativize(file.getKey()).toString().replace(File.separatorChar, '/')));
                out.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void unpack(ZipFile archive) throws IOException {
        List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
        if (entries.size() > MAX_ENTRIES) {
            throw new BadInputException(zip + ": a course may hold " + MAX_ENTRIES + " files at most.");
        }
        int room = MAX_TOTAL_BYTES;
        for (ZipArchiveEntry entry : entries) {
            String name = entry.getName().replace('\\', '/');
            if (entry.isUnixSymlink()) {
                links.add(name);
            } else if (name.matches(WANTED) && !name.startsWith("__MACOSX/") && CourseFolder.isInside(name)) {
                if (entry.getSize() < 0 || entry.getSize() > room) {
                    throw InputFiles.tooLarge(zip + ", unpacked", MAX_TOTAL_BYTES);
                }
                room -= (int) entry.getSize();
                files.put(name, ZipContents.read(archive, entry, (int) entry.getSize()));
            }
        }
    }

    @Override
    public List<String> lessonFiles() {
        return CourseFolder.lessonsAmong(
                zip,
                files.keySet().stream()
                        .filter(name -> name.startsWith(root) && name.indexOf('/', root.length()) < 0)
                        .map(name -> name.substring(root.length())));
    }

    @Override
    public String nameOf(String file) {
        return zip + File.separator + file;
    }

    @Override
    public Optional<byte[]> bytes(String file, int maxBytes) {
        if (links.contains(root + file)) {
            throw CourseFolder.linkRefused(nameOf(file));
        }
        byte[] bytes = files.get(root + file);
        if (bytes != null && bytes.length > maxBytes) {
            throw InputFiles.tooLarge(nameOf(file), maxBytes);
        }
        return Optional.ofNullable(bytes);
    }
}
