package org.ticscope.lessons.marking;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;

/**
 * A lesson as one download of a course has it. It knows progress in that lesson by the text, wherever the folder was.
 *
 * @param folder "" for the built-in course
 */
record Edition(String folder, Lesson lesson, String checksum, String fingerprint) {
    static Edition of(Course course, Lesson lesson) {
        return new Edition(folderOf(course), lesson, lesson.checksum(), Fingerprint.fingerprint(lesson));
    }

    static String folderOf(Course course) {
        Path folder = course.folder();
        return folder == null ? "" : folder.toAbsolutePath().normalize().toString();
    }

    /** Whether an entry is progress in this lesson, perhaps from before a correction. */
    boolean owns(SavedProgress.Entry entry) {
        if (!entry.work().lesson().equals(lesson.id())) {
            return false;
        }
        if (hasTheTextOf(entry)) {
            return true;
        }
        if (folder.isEmpty() || entry.course().isEmpty()) {
            // A lecturer's adaptation of a built-in lesson is a lesson of their own.
            return folder.equals(entry.course());
        }
        String earlier = entry.fingerprint();
        boolean samePlace = folder.equals(entry.course());
        return earlier == null
                ? samePlace || hasMostStepsOf(entry)
                : Fingerprint.areAlike(earlier, fingerprint) || (samePlace && hasMostStepsOf(entry));
    }

    boolean hasTheTextOf(SavedProgress.Entry entry) {
        return checksum.equals(entry.work().checksum()) || fingerprint.equals(entry.fingerprint());
    }

    private boolean hasMostStepsOf(SavedProgress.Entry entry) {
        Set<String> visited = new HashSet<>(entry.done());
        visited.addAll(entry.workedOn());
        return 2
                        * lesson.steps().stream()
                                .filter(step -> visited.contains(step.id()))
                                .count()
                > visited.size();
    }
}
