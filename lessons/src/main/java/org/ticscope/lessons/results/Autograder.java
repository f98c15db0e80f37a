package org.ticscope.lessons.results;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.EarlierEditions;
import org.ticscope.lessons.format.Lesson;

/** The zip that Gradescope builds an autograder from: two scripts, the course with its editions, and Ticscope itself. */
public final class Autograder {
    private static final int SCRIPT_MODE = UnixStat.FILE_FLAG | 0b111_101_101;
    private static final int FILE_MODE = UnixStat.FILE_FLAG | 0b110_100_100;

    private Autograder() {}

    /**
     * The lessons' ids go in a file that the script reads, so no name can become a command.
     *
     * @param chosen empty for the whole course
     * @param classPath Ticscope's jars, or its folders of classes
     */
    public static byte[] zip(Course course, List<Lesson> chosen, List<Path> classPath) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            for (String script : List.of("setup.sh", "run_autograder")) {
                try (InputStream in = Objects.requireNonNull(Autograder.class.getResourceAsStream(script))) {
                    put(
                            zip,
                            script,
                            SCRIPT_MODE,
                            utf8(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n")));
                }
            }
            put(
                    zip,
                    "lessons.txt",
                    FILE_MODE,
                    utf8(chosen.stream().map(lesson -> lesson.id() + "\n").collect(Collectors.joining())));
            if (course.folder() != null) {
                for (Lesson lesson : course.lessons()) {
                    putLesson(zip, "course/", lesson);
                }
                for (Lesson earlier : EarlierEditions.of(course)) {
                    putLesson(zip, "course/" + EarlierEditions.FOLDER + "/" + earlier.checksum() + "/", earlier);
                }
            }
            zip.setLevel(Deflater.BEST_SPEED);
            for (int i = 0; i < classPath.size(); i++) {
                putClasses(zip, classPath.get(i), i);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Its pictures are left out, since marking shows none. */
    private static void putLesson(ZipArchiveOutputStream zip, String folder, Lesson lesson) throws IOException {
        put(zip, folder + lesson.id() + Lesson.FILE_EXTENSION, FILE_MODE, utf8(lesson.standingAlone()));
    }

    private static void putClasses(ZipArchiveOutputStream zip, Path place, int index) throws IOException {
        if (Files.isRegularFile(place)) {
            put(zip, "lib/" + index + "-" + place.getFileName(), FILE_MODE, Files.readAllBytes(place));
        } else if (Files.isDirectory(place)) {
            var jar = new ByteArrayOutputStream();
            try (var classes = new ZipArchiveOutputStream(jar);
                    Stream<Path> files = Files.walk(place)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    put(
                            classes,
                            place.relativize(file).toString().replace('\\', '/'),
                            FILE_MODE,
                            Files.readAllBytes(file));
                }
            }
            put(zip, "lib/" + index + "-classes.jar", FILE_MODE, jar.toByteArray());
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static void put(ZipArchiveOutputStream zip, String name, int mode, byte[] content) throws IOException {
        var entry = new ZipArchiveEntry(name);
        entry.setUnixMode(mode);
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
    }
}
