package org.ticscope.lessons.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.TextPlace;

/** Writes lessons to disk. It never replaces a file, since that might be the lecturer's only copy of the solutions. */
public final class CourseFiles {
    private CourseFiles() {}

    /** Writes the starter lesson to a ".md" file, or else into a folder, and gives its path. */
    public static Path writeStarter(Path place) {
        Path file = place.toString().endsWith(Lesson.FILE_EXTENSION)
                ? place
                : place.resolve("01-my-lesson" + Lesson.FILE_EXTENSION);
        writeAll(Map.of(file, LessonDraft.starter().getBytes(StandardCharsets.UTF_8)));
        return file;
    }

    public static void export(Course course, Path folder, boolean withSolutions) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (Lesson lesson : course.lessons()) {
            String text = withSolutions ? lesson.standingAlone() : lesson.withoutSolutions();
            files.put(folder.resolve(lesson.id() + Lesson.FILE_EXTENSION), text.getBytes(StandardCharsets.UTF_8));
            new TextPlace(lesson.file(), 1)
                    .attempt(() -> lesson.files().imagesIn(text))
                    .forEach((name, bytes) -> files.put(folder.resolve(name), bytes));
        }
        writeAll(CourseZip.isNamedSo(folder) ? Map.of(folder, CourseZip.pack(folder, files)) : files);
        if (!withSolutions) {
            EarlierEditions.keep(course);
        }
    }

    private static void writeAll(Map<Path, byte[]> files) {
        for (Path file : files.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(file + ": this file exists already, so nothing was written.");
            }
        }
        files.forEach((file, bytes) -> {
            AtomicFile.makeFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFile.write(file, bytes);
        });
    }
}
