package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.AssignmentFolder;
import org.ticscope.lessons.marking.ProgressFile;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope assignment}. */
@Command(
        name = "assignment",
        description = "Starts, checks and hands in an assignment's program.",
        subcommands = {AssignmentCommand.Start.class, AssignmentCheckCommand.class, AssignmentCheckCommand.Submit.class
        })
final class AssignmentCommand extends Subcommand {
    /** By its id, or by its number among the course's assignments. */
    static Lesson assignmentIn(Course course, String name) {
        List<Lesson> all =
                course.lessons().stream().filter(Lesson::isAssignment).toList();
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).id().equals(name) || name.equals(Integer.toString(i + 1)))
                .mapToObj(all::get)
                .findFirst()
                .orElseThrow(() -> new BadInputException(name + ": there is no such assignment. This course has "
                        + (all.isEmpty()
                                ? "none"
                                : English.listed(all.stream().map(Lesson::id).toList(), "and")) + "."));
    }

    static Page programPageOf(Playthrough played) {
        return played.pages().stream()
                .filter(page -> page.step().isAssignment())
                .findFirst()
                .orElseThrow();
    }

    static Task taskOn(Page page) {
        return (Task) Objects.requireNonNull(page.question());
    }

    @Command(name = "start", description = "Writes the brief and the starter, in a folder that opens in an IDE.")
    static final class Start extends Subcommand {
        @Parameters(index = "0", paramLabel = "ASSIGNMENT", description = "Its number, such as 1, or its id.")
        String name = "";

        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "DIR",
                description = "The folder, which is named after the assignment unless given.")
        private @Nullable String folder;

        @Option(
                names = "--language",
                paramLabel = "java|python",
                description = "The default is that of the first starter.")
        private @Nullable String language;

        @Option(
                names = "--course",
                paramLabel = "DIR",
                description = "Your lecturer's folder or zip, instead of the built-in course.")
        private @Nullable String place;

        @Override
        public Integer call() {
            Course course = LessonsCommand.soundCourseAt(place);
            Lesson lesson = assignmentIn(course, name);
            Playthrough played = Playthrough.of(
                    lesson, new ProgressFile(Settings.usualFolder()).notebook().student());
            Starter wanted = language == null ? null : Values.constant(Starter.values(), language);
            MindSource starter = taskOn(programPageOf(played)).program().orElseThrow().starters().stream()
                    .filter(program -> wanted == null || Starter.of(program) == wanted)
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(lesson.id() + " has no starter in " + language + "."));
            Path file = AssignmentFolder.write(
                    InputFiles.path(Objects.requireNonNullElse(folder, lesson.id())), course, played, starter);
            out().println("Wrote " + file
                    + ", with the brief in README.md. Open its folder in your IDE, and from there run:");
            out().println("  ticscope assignment check");
            return Cli.OK;
        }
    }
}
