package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.MarkSheet;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.lessons.results.Feedback;
import org.ticscope.lessons.results.GradeEntry;
import org.ticscope.lessons.results.Gradebook;
import org.ticscope.lessons.results.GradescopeResults;
import org.ticscope.lessons.results.Ranking;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons grade}. */
@Command(
        name = "grade",
        description = "Marks submissions by replaying them. One that is broken is reported, and the rest are marked.")
final class LessonsGradeCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            description = "A submission, a folder of them, or the zip that Moodle or Canvas gives.")
    String place = "";

    @Mixin
    CourseOptions taught = new CourseOptions();

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write the marks here: with a column for each lesson, or as the gradebook filled in.")
    private @Nullable String csv;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Moodle's grading worksheet or Canvas's gradebook, as CSV.")
    private @Nullable String gradebook;

    @Option(
            names = "--column",
            paramLabel = "TITLE",
            description = "The gradebook's column to fill in, if it has several.")
    private @Nullable String column;

    @Option(
            names = "--enter-flagged",
            description = "Enter marks in the gradebook even for work that was marked only in part.")
    boolean entersFlagged;

    @Option(names = "--json", paramLabel = "FILE", description = "Write one submission's results for Gradescope.")
    private @Nullable String json;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a page for each student, and " + Feedback.SUMMARY + " for you.")
    private @Nullable String feedback;

    @Mixin
    RunCodeOptions code = new RunCodeOptions();

    @Override
    public Integer call() {
        Gradebook book = gradebook();
        Path sheet = claim(csv);
        Path results = claim(json);
        Course course = taught.course();
        protect(course);
        Path input = InputFiles.path(place);
        SubmissionFolder handedIn = SubmissionFolder.list(input);
        handedIn.paths().forEach(outputs::reading);
        List<Path> secret = Stream.concat(
                        Stream.ofNullable(course.folder()),
                        Stream.of(place, gradebook, csv, json, feedback)
                                .filter(Objects::nonNull)
                                .map(InputFiles::path))
                .toList();
        var grader = new Grader(course, taught.chosenIn(course), code.marking(secret));
        Path pages = feedback == null ? null : outputs.claimFolder(InputFiles.path(feedback));

        List<Score> all = grader.mark(handedIn);
        print(all, handedIn);
        Ranking.of(grader.lessons(), all).forEach(this::print);
        List<String> report = book == null ? List.of() : GradeEntry.enter(book, all, entersFlagged);
        report.forEach(line -> out().println(MarkSheet.oneLine(line)));
        if (sheet != null) {
            AtomicFile.write(sheet, book == null ? MarkSheet.csv(grader.lessons(), all) : book.bytes());
        }
        if (pages != null) {
            Feedback.pages(grader.lessons(), all, report)
                    .forEach((name, page) -> AtomicFile.write(outputs.claim(pages.resolve(name)), page));
        } else if ((sheet == null || book != null) && all.stream().anyMatch(Score::hasFreeText)) {
            err().println("note: there are written answers for you to read. --feedback DIR puts them on one page.");
        }
        if (results != null) {
            AtomicFile.write(results, GradescopeResults.json(grader.lessons(), all));
        }
        return Cli.OK;
    }

    private @Nullable Gradebook gradebook() {
        if (gradebook == null) {
            if (column != null || entersFlagged) {
                throw new BadInputException("--column and --enter-flagged go with --gradebook.");
            }
            return null;
        }
        if (csv == null) {
            throw new BadInputException("--gradebook needs --csv FILE, for the sheet that it fills in.");
        }
        Path file = InputFiles.path(gradebook);
        outputs.reading(file);
        return Gradebook.read(file, column);
    }

    private void print(Ranking ranking) {
        out().printf("%n%s%n", MarkSheet.oneLine(ranking.title()));
        ranking.places()
                .forEach(place -> out().printf(
                                "%4s  %-20s %s%n",
                                place.cells().stream().map(MarkSheet::oneLine).toArray()));
    }

    private void print(List<Score> all, SubmissionFolder handedIn) {
        for (Score marks : all) {
            String status =
                    marks.isRead() && (marks.isFlagged() || marks.isSuperseded()) ? " (" + marks.status() + ")" : "";
            out().printf(
                            "%-20s %-14s %s%s%n",
                            MarkSheet.oneLine(marks.student()),
                            marks.inWords(),
                            MarkSheet.oneLine(marks.file()),
                            status);
            marks.remarks().forEach(remark -> err().println(MarkSheet.oneLine(marks.file() + ": " + remark)));
        }
        handedIn.passedOver()
                .forEach(name -> err().println("note: " + MarkSheet.oneLine(name) + " is not a submission."));
    }
}
