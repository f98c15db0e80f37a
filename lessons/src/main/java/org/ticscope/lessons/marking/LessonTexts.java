package org.ticscope.lessons.marking;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.EarlierEditions;
import org.ticscope.lessons.format.Lesson;

/** Every text that a course's lessons are known to have had, and which of today's lessons each has become. */
final class LessonTexts {
    private final Course course;
    private final Map<String, Lesson> byChecksum = new HashMap<>();
    private final Map<String, Lesson> released = new HashMap<>();
    private final Map<String, Optional<Lesson>> successors = new ConcurrentHashMap<>();

    LessonTexts(Course course) {
        this.course = course;
        for (Lesson earlier : EarlierEditions.of(course)) {
            byChecksum.put(earlier.checksum(), earlier);
            if (course.folder() == null) {
                released.put(earlier.checksum(), earlier);
            }
        }
        // Today's copy wins, since its hidden checks may have been mended.
        course.lessons().forEach(lesson -> byChecksum.put(lesson.checksum(), lesson));
    }

    Optional<Lesson> withChecksum(String checksum) {
        return Optional.ofNullable(byChecksum.get(checksum));
    }

    /** The lesson that some work belongs to, even if the student or the lecturer has renamed its file. */
    Optional<Lesson> lessonOf(Work work) {
        Optional<Lesson> named = named(work.lesson());
        return named.filter(lesson -> lesson == byChecksum.get(work.checksum()))
                .or(() -> withChecksum(work.checksum())
                        .flatMap(text -> successors.computeIfAbsent(work.checksum(), key -> successorOf(text))))
                .or(() -> named);
    }

    /** What a submission from Ticscope 1.0.0 is out of: the lessons of that release, by today's ids. Empty for any other. */
    Map<String, Lesson> releaseOf(Submission submission) {
        Map<String, Lesson> lessons = new HashMap<>();
        if (submission.exported() == null
                && !submission.lessons().isEmpty()
                && submission.lessons().stream().allMatch(work -> released.containsKey(work.checksum()))) {
            released.forEach((checksum, text) -> successors
                    .computeIfAbsent(checksum, key -> successorOf(text))
                    .ifPresent(today -> lessons.put(today.id(), text)));
        }
        return lessons;
    }

    private Optional<Lesson> named(String id) {
        return course.lessons().stream()
                .filter(lesson -> lesson.id().equals(id))
                .findFirst();
    }

    private Optional<Lesson> successorOf(Lesson text) {
        return named(text.id())
                .filter(lesson -> lesson.title().equals(text.title()))
                .or(() -> course.lessons().stream()
                        .filter(lesson -> lesson.title().equals(text.title()) && areAlike(lesson, text))
                        .findFirst())
                .or(() -> named(text.id()))
                .or(() -> course.lessons().stream()
                        .filter(lesson -> areAlike(lesson, text))
                        .findFirst())
                .or(() -> course.lessons().stream()
                        .filter(lesson -> lesson.title().equals(text.title()))
                        .findFirst());
    }

    private static boolean areAlike(Lesson one, Lesson other) {
        return Fingerprint.areAlike(Fingerprint.fingerprint(one), Fingerprint.fingerprint(other));
    }
}
