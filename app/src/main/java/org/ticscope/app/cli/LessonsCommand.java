package org.ticscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Changes;
import org.ticscope.sim.debug.words.MemberNames;
import org.ticscope.sim.debug.words.Topics;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons}. */
@Command(
        name = "lessons",
        description = "Lists, checks, marks and prints lessons.",
        subcommands = {
            LessonsCommand.ListLessons.class,
            LessonsCommand.Starter.class,
            LessonsCheckCommand.class,
            LessonsCommand.Export.class,
            LessonsGradeCommand.class,
            LessonsReviewCommand.class,
            LessonsAutograderCommand.class,
            LessonsHandoutCommand.class,
            LessonsCommand.Words.class
        })
final class LessonsCommand extends Subcommand {
    /** The built-in course for null; otherwise a folder, a file, or a built-in lesson by its name or number. */
    static Course courseAt(@Nullable String place) {
        if (place == null) {
            return Course.builtIn();
        }
        Path path = InputFiles.path(place);
        if (Files.exists(path)) {
            return Course.open(path);
        }
        Course builtIn = Course.builtIn();
        Lesson lesson = builtIn.find(place)
                .orElseThrow(
                        () -> new BadInputException(place + ": there is no such file, folder or built-in lesson."));
        return new Course(null, List.of(lesson), builtIn.glossary(), List.of());
    }

    /** The same, refusing a course that has a file which cannot be read. */
    static Course soundCourseAt(@Nullable String place) {
        Course course = courseAt(place);
        if (!course.mistakes().isEmpty()) {
            throw new BadInputException(course.mistakes().get(0));
        }
        return course;
    }

    @Command(name = "list", description = "Prints one lesson a line.")
    static final class ListLessons extends Subcommand {
        @Parameters(
                arity = "0..1",
                paramLabel = "DIR",
                description = "A folder of lessons, instead of the built-in course.")
        private @Nullable String place;

        @Override
        public Integer call() {
            Course course = courseAt(place);
            course.lessons()
                    .forEach(lesson ->
                            out().printf("%-22s %3d min  %s%n", lesson.id(), lesson.minutes(), lesson.title()));
            course.mistakes().forEach(err()::println);
            return course.mistakes().isEmpty() ? Cli.OK : Cli.BAD_INPUT;
        }
    }

    @Command(name = "new", description = "Writes a starter lesson.")
    static final class Starter extends Subcommand {
        @Parameters(
                arity = "0..1",
                paramLabel = "FILE_OR_DIR",
                description = "A .md file, or a folder to put one in. This folder if none is given.")
        String place = "";

        @Override
        public Integer call() {
            out().println("Wrote " + CourseFiles.writeStarter(InputFiles.path(place)));
            return Cli.OK;
        }
    }

    @Command(
            name = "export",
            description =
                    "Copies a course for students, without its model solutions and hidden checks, and keeps this edition to mark against.")
    static final class Export extends Subcommand {
        @Parameters(
                arity = "0..1",
                paramLabel = "DIR",
                description = "Your own lessons, instead of the built-in course.")
        private @Nullable String place;

        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "DIR",
                description = "The folder to write, or a .zip.")
        String output = "";

        @Option(names = "--with-solutions", description = "Keep the solutions, to start your own course from this one.")
        boolean withSolutions;

        @Override
        public Integer call() {
            Course course = soundCourseAt(place);
            CourseFiles.export(course, InputFiles.path(output), withSolutions);
            out().println("Wrote " + English.count(course.lessons().size(), "lesson") + " to " + output);
            return Cli.OK;
        }
    }

    @Command(name = "words", description = "Prints the events, edits and fields that a lesson can name.")
    static final class Words extends Subcommand {
        @Override
        public Integer call() {
            Topics.reference().forEach(line -> out().println("event " + line));
            Changes.reference().forEach(line -> out().println("edit " + line));
            MemberNames.reference().forEach(line -> out().println("fields of " + line));
            return Cli.OK;
        }
    }
}
