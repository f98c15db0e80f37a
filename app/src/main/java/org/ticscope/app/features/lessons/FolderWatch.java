package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.text.FileWatch;

/** Reloads a lecturer's folder once its lessons have changed and then stood still, so that a half-saved one is not read. */
final class FolderWatch {
    private static final long INTERVAL_NANOS = 400_000_000;

    private final OpenCourse room;
    private long lastLook;
    private @Nullable Path folder;
    private FileWatch lessons = new FileWatch(List.of());

    FolderWatch(OpenCourse room) {
        this.room = room;
    }

    void pulse(long now) {
        Course course = room.course();
        Path open = course == null ? null : course.folder();
        if (open == null || (open.equals(folder) && now - lastLook < INTERVAL_NANOS)) {
            return;
        }
        lastLook = now;
        if (!open.equals(folder)) {
            folder = open;
            lessons = new FileWatch(() -> Files.isDirectory(open)
                    ? Stream.concat(lessonsIn(open).stream(), usedFiles()).toList()
                    : List.of(open));
        } else if (lessons.changed()) {
            room.openCourse(open);
        }
    }

    private static List<Path> lessonsIn(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.endsWith(Lesson.FILE_EXTENSION)))
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .sorted()
                .toList();
    }

    private Stream<Path> usedFiles() {
        return Stream.ofNullable(room.course())
                .flatMap(course -> Stream.concat(course.lessons().stream(), course.drafts().stream()))
                .flatMap(lesson -> lesson.files().used().stream());
    }
}
