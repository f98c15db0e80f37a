package org.ticscope.app.features.lessons;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.AssignmentFolder;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;

/** A stay on the page that sets a program. The program runs only when a button that names it is pressed. */
final class AssignmentVisit extends PageVisit {
    final Task task;
    private final ProgramFiles files;
    private @Nullable Verdict verdict;
    private boolean checking;

    private record Checked(Inputs attempt, Verdict verdict) {}

    AssignmentVisit(OpenCourse room, Page page, int index, Task task) {
        super(room, page, index);
        this.task = task;
        this.files = new ProgramFiles(bench.settings());
    }

    @Override
    boolean hasResult() {
        return verdict != null;
    }

    @Override
    boolean isOpen() {
        return verdict == null || !verdict.passed();
    }

    @Nullable
    Verdict verdict() {
        return verdict;
    }

    boolean isChecking() {
        return checking;
    }

    Optional<Path> file() {
        return files.of(room.notebook(), course(), played().lesson());
    }

    Optional<MindSource> kept() {
        return ProgramFiles.keptIn(room.entry());
    }

    void use(Path file) {
        files.remember(room.notebook(), course(), played().lesson(), file);
        verdict = null;
        clearProblem();
        room.changed();
    }

    /** In a new folder inside this one, so that any will do. */
    void writeOut(MindSource program, Path parent) {
        Course course = course();
        Playthrough played = played();
        Path folder = Stream.iterate(1, number -> number + 1)
                .map(number -> parent.resolve(played.lesson().id() + (number == 1 ? "" : "-" + number)))
                .filter(free -> !Files.exists(free, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        bench.startJob(
                "Writing " + program.name(),
                job -> AssignmentFolder.write(folder, course, played, program),
                file -> {
                    bench.notices().info("Wrote " + folder + ". It opens in an IDE.");
                    ifStillHere(() -> use(file));
                },
                this::failed);
    }

    /** Plays it in this page's scene, where each save in the editor or an IDE runs it again. */
    void watch(Path file, Runnable shown) {
        clearProblem();
        bench.startJob(
                "Reading " + file.getFileName(),
                job -> task.startWith(agreedTo(file)),
                start -> ifStillHere(() ->
                        room.takingTheWindow(() -> show(page.stage().at(start, null), view -> view, () -> {
                            shown.run();
                            bench.play();
                        }))),
                this::failed);
    }

    void check(Path file) {
        bench.pause();
        clearProblem();
        verdict = null;
        checking = true;
        room.changed();
        bench.startJob(
                        "Checking " + file.getFileName(),
                        job -> {
                            Inputs attempt = agreedTo(file);
                            return new Checked(attempt, task.judge(attempt, job::proceed));
                        },
                        checked -> ifStillHere(() -> judged(checked)),
                        this::failed)
                .whenEnded(ending -> {
                    checking = false;
                    room.changed();
                });
    }

    private static Inputs agreedTo(Path file) {
        MindSource program = ProgramTask.readProgram(file);
        Programs.allow(program);
        return ProgramTask.attemptWith(program);
    }

    private void judged(Checked checked) {
        String refusal = checked.verdict.refusal();
        if (refusal != null) {
            complain(refusal);
            return;
        }
        verdict = checked.verdict;
        room.record(entry -> Attempts.judged(entry, id, checked.attempt, checked.verdict.passed()));
        checked.verdict.checks().stream()
                .filter(check -> !check.passed())
                .findFirst()
                .ifPresent(check -> showDeciding(check.replay(), check.deciding()));
    }

    void replay(Verdict.Check check) {
        room.takingTheWindow(() -> show(check.replay(), view -> view, () -> {}));
    }

    private void failed(Throwable failure) {
        complain(Notices.sentence(failure));
    }

    private void ifStillHere(Runnable action) {
        if (this.equals(room.visit())) {
            action.run();
        }
    }

    private Course course() {
        return Objects.requireNonNull(room.course());
    }

    private Playthrough played() {
        return Objects.requireNonNull(room.lesson());
    }
}
