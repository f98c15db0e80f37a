package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.MarkSheet;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons grade}. */
@Command(
        name = "grade",
        description =
                "Marks a folder of submissions by replaying them. One that is broken is reported, and the rest are marked.")
final class LessonsGradeCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The folder of submissions.")
    String folder = "";

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the marks here, with a column for each lesson.")
    private @Nullable String csv;

    @Option(names = "--course", paramLabel = "DIR", description = "Your own lessons, instead of the built-in course.")
    private @Nullable String place;

    @Override
    public Integer call() {
        Path sheet = claim(csv);
        Course course = LessonsCommand.soundCourseAt(place);
        protect(course);
        SubmissionFolder handedIn = SubmissionFolder.list(InputFiles.path(folder));
        handedIn.entries().forEach(outputs::reading);
        List<Score> all = new Grader(course).mark(handedIn);
        for (Score marks : all) {
            String points = marks.inWords();
            out().printf(
                            "%-20s %-14s %s%n",
                            MarkSheet.oneLine(marks.student()), points, MarkSheet.oneLine(marks.file()));
            Stream.concat(marks.problems().stream(), marks.notes().stream())
                    .forEach(remark -> err().println(MarkSheet.oneLine(marks.file() + ": " + remark)));
        }
        handedIn.passedOver()
                .forEach(name -> err().println("note: " + MarkSheet.oneLine(name) + " is not a submission."));
        if (sheet != null) {
            AtomicFile.write(sheet, MarkSheet.csv(course.lessons(), all));
        }
        return Cli.OK;
    }
}
