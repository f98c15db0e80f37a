package org.ticscope.lessons.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** The texts that a course's lessons had when they were given out, so that work is marked on what the student saw. */
public final class EarlierEditions {
    public static final String FOLDER = "editions";

    private static final String RELEASED = FOLDER + "/1.0.0/";
    private static final int MAX_FILES = 5_000;

    private EarlierEditions() {}

    /** The built-in course of Ticscope 1.0.0. */
    public static List<Lesson> released() {
        return CourseFolder.BUILT_IN
                .read(RELEASED + "index.txt")
                .orElseThrow()
                .lines()
                .map(file -> Course.lessonOf(
                        file, CourseFolder.BUILT_IN.read(RELEASED + file).orElseThrow()))
                .toList();
    }

    /** Every lesson in a course's folder of editions, or one level below. One that does not read is refused. */
    public static List<Lesson> of(Course course) {
        Path folder = course.folder();
        if (folder == null) {
            return released();
        }
        Path kept = placeFor(folder);
        if (!Files.isDirectory(kept)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(kept, 2)) {
            List<Path> files = all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file -> file.getFileName().toString().matches("(?i)(?!readme\\.md|\\.).*\\.md"))
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() > MAX_FILES) {
                throw new BadInputException(kept + ": it may hold " + MAX_FILES + " lessons at most.");
            }
            return files.stream().map(file -> read(file, folder)).toList();
        } catch (IOException e) {
            throw InputFiles.unreadable(kept, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(kept, Objects.requireNonNull(e.getCause()));
        }
    }

    private static Lesson read(Path file, Path course) {
        String text = InputFiles.text(InputFiles.read(file, CourseFolder.MAX_BYTES));
        try {
            return new LessonReader(file.getFileName().toString(), new CourseFolder.Folder(course), text).read();
        } catch (BadInputException mistake) {
            throw new BadInputException(file + ": this edition does not read: " + mistake.getMessage(), mistake);
        }
    }

    /** Keeps a copy of each of a lecturer's lessons as it stands, with its hidden checks. */
    public static void keep(Course course) {
        Path folder = course.folder();
        if (folder == null) {
            return;
        }
        for (Lesson lesson : course.lessons()) {
            Path edition = placeFor(folder).resolve(lesson.checksum());
            Path file = edition.resolve(lesson.id() + Lesson.FILE_EXTENSION);
            if (lesson.hasSolutions() || !Files.exists(file)) {
                AtomicFile.makeFolder(edition);
                AtomicFile.write(file, lesson.standingAlone().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Nothing is written into a zip, so its editions lie beside it. */
    private static Path placeFor(Path course) {
        return CourseZip.isNamedSo(course)
                ? course.resolveSibling(course.getFileName() + "-" + FOLDER)
                : course.resolve(FOLDER);
    }
}
