package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;

/** Reloads a lecturer's folder once its lessons have changed and then stood still, so that a half-saved one is not read. */
final class FolderWatch {
    private static final long INTERVAL_NANOS = 400_000_000;

    private final OpenCourse room;
    private long lastLook;
    private @Nullable Path folder;
    private String known = "";
    private String lastSeen = "";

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
        String stamp = stampOf(open);
        if (!open.equals(folder)) {
            folder = open;
            known = stamp;
        } else if (stamp.equals(lastSeen) && !stamp.equals(known)) {
            known = stamp;
            room.openCourse(open);
        }
        lastSeen = stamp;
    }

    private static String stampOf(Path folder) {
        return Arrays.stream(Objects.requireNonNullElse(
                        folder.toFile().listFiles((parent, name) -> name.endsWith(Lesson.FILE_EXTENSION)), new File[0]))
                .sorted()
                .map(file -> file.getName() + " " + file.lastModified() + " " + file.length())
                .collect(Collectors.joining("\n"));
    }
}
