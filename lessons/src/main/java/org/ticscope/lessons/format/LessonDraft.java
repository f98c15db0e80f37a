package org.ticscope.lessons.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.Mistake;

/**
 * As much of a lesson as could be read, with every mistake that reading found.
 *
 * @param lesson null if there is nothing to play
 */
public record LessonDraft(@Nullable Lesson lesson, List<Mistake> mistakes) {
    /** Reads text as if it were saved in this file. With no file, it can show only what the built-in course holds. */
    public static LessonDraft of(@Nullable Path file, String text) {
        return file == null
                ? new LessonReader("untitled.md", CourseFolder.BUILT_IN, text).readDraft()
                : new LessonReader(
                                file.getFileName().toString(),
                                new CourseFolder.Folder(Objects.requireNonNull(
                                        file.toAbsolutePath().getParent())),
                                text)
                        .readDraft();
    }

    public static String starter() {
        return CourseFolder.BUILT_IN.read("starter.md").orElseThrow();
    }
}
