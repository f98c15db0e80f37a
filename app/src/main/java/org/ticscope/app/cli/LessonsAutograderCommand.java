package org.ticscope.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.lessons.results.Autograder;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons autograder}. */
@Command(
        name = "autograder",
        description = "Writes the zip for a Gradescope autograder. It holds your solutions and hidden checks.")
final class LessonsAutograderCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "The same as --course.")
    private @Nullable String place;

    @Mixin
    CourseOptions taught = new CourseOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The zip to write.")
    String output = "";

    @Override
    public Integer call() {
        Path zip = outputs.claim(InputFiles.path(output));
        Course course = place == null ? taught.course() : LessonsCommand.soundCourseAt(place);
        protect(course);
        List<Lesson> chosen = taught.chosenIn(course);
        // Naming them keeps a single built-in lesson from becoming the whole course.
        var grader = new Grader(course, chosen.isEmpty() ? course.lessons() : chosen, ProgramMarking.REFUSED);
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .toList();
        AtomicFile.write(zip, Autograder.zip(course, grader.lessons(), classPath));
        out().println("Wrote " + output + " for "
                + English.count(grader.lessons().size(), "lesson") + ". In Gradescope, set the autograder's points to "
                + Figures.decimal(grader.outOf(), 2) + ".");
        return Cli.OK;
    }
}
