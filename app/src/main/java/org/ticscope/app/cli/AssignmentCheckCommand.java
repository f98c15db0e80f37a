package org.ticscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.AssignmentFolder;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.HandIn;
import org.ticscope.lessons.marking.ProgressFile;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope assignment check}. It keeps the attempt in the student's progress, as the window does. */
@Command(
        name = "check",
        description = "Runs the program in an assignment's folder through its checks. Exits 1 if any fails.")
class AssignmentCheckCommand extends Subcommand {
    private static final String FAILED = "failed";

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "The folder that 'start' wrote. This one unless given.")
    String place = "";

    @Option(names = "--student", paramLabel = "ID", description = "Your student id, which is then remembered.")
    private @Nullable String student;

    @Option(names = "--course", paramLabel = "DIR", description = "Where the course is now, if it has moved.")
    private @Nullable String movedCourse;

    @Override
    public Integer call() {
        Path folder = InputFiles.path(place);
        AssignmentFolder note = AssignmentFolder.read(folder);
        Course course = LessonsCommand.soundCourseAt(
                movedCourse != null || note.course().isEmpty() ? movedCourse : note.course());
        Lesson lesson = AssignmentCommand.assignmentIn(course, note.lesson());
        ProgressFile progress = progress();
        MindSource program = ProgramTask.readProgram(folder.resolve(note.program()));
        program.files().forEach(outputs::reading);
        prepare(progress.notebook().student());

        String variant = progress.notebook().entry(course, lesson).variant();
        Page page = AssignmentCommand.programPageOf(Playthrough.calledByName(lesson, variant));
        Inputs attempt = ProgramTask.attemptWith(program);
        Programs.allow(program);
        out().println(lesson.title() + ", with " + program.name());
        Verdict verdict = AssignmentCommand.taskOn(page).judge(attempt);
        if (verdict.refusal() != null) {
            throw new BadInputException(verdict.refusal());
        }
        print(verdict, folder);

        String step = page.step().id();
        if (!verdict.passed()
                && progress.notebook().entry(course, lesson).done().contains(step)) {
            out().println("An earlier text of yours passed every check, so that one is what you hand in.");
        }
        progress.change(notebook -> notebook.changing(
                course, lesson, variant, entry -> Attempts.judged(entry, step, attempt, verdict.passed())));
        progress.problems().forEach(problem -> err().println("warning: " + problem));
        return finish(verdict, progress.notebook(), course, lesson);
    }

    /** Refuses whatever it can before the checks are run. */
    void prepare(String id) {}

    int finish(Verdict verdict, SavedProgress notebook, Course course, Lesson lesson) {
        return verdict.passed() ? Cli.OK : Cli.CHECK_FAILED;
    }

    private ProgressFile progress() {
        var progress = new ProgressFile(Settings.usualFolder());
        if (student != null) {
            if (student.isBlank() || student.length() > Submission.MAX_ID_LENGTH) {
                throw new BadInputException(
                        "--student needs an id of 1 to " + Submission.MAX_ID_LENGTH + " characters.");
            }
            progress.setStudent(student);
        }
        return progress;
    }

    private void print(Verdict verdict, Path folder) {
        for (int i = 0; i < verdict.checks().size(); i++) {
            Verdict.Check check = verdict.checks().get(i);
            Path file = folder.resolve(FAILED).resolve("check-" + (i + 1) + InvestigationFile.EXTENSION);
            out().printf("%-4s %2d. %s%n", check.passed() ? "ok" : "FAIL", i + 1, check.title());
            if (!check.passed()) {
                out().println("         "
                        + Cli.printable(Markdown.plainText(check.reason().markdown())));
                out().println("         " + keep(check, file));
            } else if (Files.isRegularFile(file) && !file.toFile().delete()) {
                err().println("warning: " + file + " is out of date, and cannot be removed.");
            }
        }
        out().println(verdict.tally() + "."
                + verdict.figure().stream()
                        .mapToObj(score -> " Your score is " + Figures.decimal(score, 1) + ".")
                        .collect(Collectors.joining()));
    }

    /** Saves the run with its calls, so that it opens at the deciding moment and runs no code. Gives how to open it. */
    private static String keep(Verdict.Check check, Path file) {
        Run run = check.replay().moment().run();
        Investigation start = Investigation.of(run.game(), run.inputs());
        var notes = new Notes(
                List.of(), List.of(new Bookmark("Failed: " + check.title(), start.branch(), check.deciding())));
        try {
            AtomicFile.makeFolder(Objects.requireNonNull(file.getParent()));
            InvestigationFile.save(
                    new Investigation(
                            run.game(),
                            start.branches(),
                            start.branch(),
                            check.deciding(),
                            notes,
                            check.replay().view().withActivePanels(Set.of("decision"))),
                    file);
            return "See tic " + check.deciding().tic() + ": ticscope "
                    + (file.toString().contains(" ") ? "\"" + file + "\"" : file);
        } catch (BadInputException unwritable) {
            return "At tic " + check.deciding().tic() + ". " + unwritable.getMessage();
        }
    }

    @Command(
            name = "submit",
            description = "Runs the checks, and then writes all your work on the course as one file to hand in.")
    static final class Submit extends AssignmentCheckCommand {
        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                description = "The default is named after your id, in the assignment's folder.")
        private @Nullable String output;

        private Path file = Path.of("");

        @Override
        void prepare(String id) {
            if (id.isEmpty()) {
                throw new BadInputException("A submission needs your student id: add --student ID.");
            }
            file = outputs.claim(
                    output != null
                            ? InputFiles.path(output)
                            : InputFiles.path(place).resolve(Submission.fileNameFor(id)));
        }

        @Override
        int finish(Verdict verdict, SavedProgress notebook, Course course, Lesson lesson) {
            HandIn handIn = HandIn.of(notebook, course);
            handIn.submission().exportedAt(Instant.now()).save(file);
            handIn.leftOut().forEach(sentence -> err().println("warning: " + sentence));
            lesson.steps().stream()
                    .filter(step -> step.question() != null
                            && !notebook.entry(course, lesson).workedOn().contains(step.id()))
                    .forEach(step -> err().println("warning: “" + step.title() + "” has no answer from "
                            + notebook.student() + ". Answer it in the window, and submit again."));
            out().println("Wrote " + file + ". Hand that file in.");
            return Cli.OK;
        }
    }
}
