package org.ticscope.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import picocli.CommandLine.Option;

/** Which lessons are marked. */
final class CourseOptions {
    @Option(names = "--course", paramLabel = "DIR", description = "Your own lessons, instead of the built-in course.")
    @Nullable
    String place;

    @Option(names = "--lessons", paramLabel = "LIST", description = "Only these, by name or number, such as 1-4,7.")
    private List<String> lists = new ArrayList<>();

    Course course() {
        return LessonsCommand.soundCourseAt(place);
    }

    /** Empty for all of them. */
    List<Lesson> chosenIn(Course course) {
        return course.choose(lists.stream()
                .flatMap(list -> course.find(list).isPresent()
                        ? Stream.of(list)
                        : Stream.of(list.split(",", -1)).map(String::strip))
                .toList());
    }
}
