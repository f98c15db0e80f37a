package org.ticscope.app.features.lessons;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.Draft;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** A stay on a page with a task: the student's work, its draft, and how it fared when it was checked. */
final class TaskVisit extends PageVisit {
    final Task task;

    private final TaskDraft draft;
    private @Nullable Verdict verdict;
    private boolean checking;

    /** The attempt that is built into the run on show. */
    private Inputs shownAttempt = Inputs.NONE;

    private @Nullable Inputs lastInputs;
    private World edited;

    TaskVisit(OpenCourse room, Page page, int index, Task task) {
        super(room, page, index);
        this.task = task;
        this.edited = page.stage().moment().world();
        this.draft = new TaskDraft(room, id);
    }

    @Override
    void begin() {
        clearProblem();
        SavedInputs saved = room.entry().work().attempts().get(id);
        Draft unchecked = draft.saved();
        try {
            if (unchecked != null) {
                verdict = null;
                showDraft(unchecked);
            } else if (saved != null) {
                verdict = isDone() ? task.judge(saved.toInputs()) : null;
                showAttempt(saved.toInputs());
            } else {
                startAfresh();
            }
        } catch (BadInputException lessonHasChanged) {
            startAfresh();
        }
    }

    @Override
    void reset() {
        room.takingTheWindow(() -> {
            keepDraft();
            draft.drop();
            startAfresh();
        });
    }

    /** The work is as it was left. */
    @Override
    void comeBack() {
        room.takingTheWindow(this::begin);
    }

    @Override
    void startAfresh() {
        verdict = null;
        shownAttempt = Inputs.NONE;
        super.startAfresh();
    }

    @Override
    boolean hasResult() {
        return verdict != null;
    }

    @Override
    boolean isOpen() {
        return verdict == null || !verdict.passed();
    }

    @Override
    Inputs ownInputs() {
        return shownAttempt;
    }

    @Nullable
    Verdict verdict() {
        return verdict;
    }

    boolean isChecking() {
        return checking;
    }

    boolean writesLists() {
        return task.permits().stream().anyMatch(permit -> permit.kind().equals("set-lists"));
    }

    boolean canRestore() {
        return (shownAttempt.equals(Inputs.NONE) || (isDone() && draft.saved() != null))
                && room.entry().work().attempts().containsKey(id);
    }

    void restore() {
        room.takingTheWindow(() -> {
            draft.drop();
            begin();
        });
    }

    void edit(Change change) {
        bench.edit(change, this::complain);
    }

    /** Judges what the student has done, and plays the first check that fails, or else the last. */
    void check() {
        if (checking) {
            return;
        }
        bench.pause();
        bench.drivingProperty().set(false);
        clearProblem();
        checking = true;
        room.changed();
        bench.query(Session::run, played -> {
            Optional<Inputs> attempt = attemptIn(played);
            if (attempt.isEmpty()) {
                complain("The window is showing another scene. Press Reset to come back to this one.");
                return;
            }
            if (this.equals(room.visit())) {
                draft.keep(task, attempt.get());
            }
            bench.startJob(
                            "Checking",
                            job -> task.judge(attempt.get()),
                            judged -> judged(attempt.get(), judged),
                            failure -> complain(Notices.sentence(failure)))
                    .whenEnded(ending -> {
                        checking = false;
                        room.changed();
                    });
        });
    }

    private void judged(Inputs attempt, Verdict judged) {
        checking = false;
        if (!this.equals(room.visit())) {
            return;
        }
        verdict = judged;
        if (judged.refusal() != null) {
            room.changed();
            return;
        }
        shownAttempt = attempt;
        room.record(entry -> Attempts.judged(entry, id, attempt, judged.passed()));
        watch(judged.checks().stream()
                .filter(check -> !check.passed())
                .findFirst()
                .orElse(judged.checks().get(judged.checks().size() - 1)));
    }

    void watch(Verdict.Check check) {
        room.takingTheWindow(() -> show(check.replay(), view -> view, () -> {}));
    }

    /** Goes back to the task's start. Edits stay for adjusting, unless they belong to their tics. */
    void tryAgain() {
        if (!task.isTimed() && verdict != null && verdict.refusal() == null) {
            verdict = null;
            room.takingTheWindow(
                    () -> showAttempt(attemptIn(bench.frame().run()).orElse(shownAttempt)));
        } else {
            reset();
        }
    }

    /** Starts the task afresh with the player in the student's hands. */
    void drive(Runnable then) {
        room.takingTheWindow(() -> {
            Runnable go = () -> {
                bench.drivingProperty().set(true);
                then.run();
            };
            if (verdict == null && room.projector.holdsTheWindow() && shownAttempt.equals(Inputs.NONE)) {
                go.run();
            } else {
                verdict = null;
                shownAttempt = Inputs.NONE;
                show(page.stage().at(page.stage().moment(), null), view -> view, go);
            }
        });
    }

    @Override
    void keepDraft() {
        if (!room.projector.isBusy()) {
            attemptIn(bench.settledFrame().run()).ifPresent(attempt -> draft.keep(task, attempt));
        }
    }

    boolean showsItsTask() {
        Presentation shown = room.projector.stage();
        return shown != null && shown.moment().run().game().equals(bench.game());
    }

    /** The world that the student's edits make: the task's start, however far the window has played, unless the task is timed. */
    World worldOfAttempt() {
        Run played = bench.frame().run();
        if ((task.isTimed() && room.projector.holdsTheWindow())
                || (bench.showsPreview()
                        && bench.frame().cursor().equals(page.stage().moment().cursor()))) {
            return bench.world();
        }
        if (!played.inputs().equals(lastInputs) && !room.projector.isBusy()) {
            lastInputs = played.inputs();
            try {
                edited = task.startWith(attemptIn(played).orElse(Inputs.NONE)).world();
            } catch (BadInputException onlyPossibleLater) {
                edited = bench.world();
            }
        }
        return edited;
    }

    Optional<Inputs> attemptIn(Run played) {
        Presentation shown = room.projector.stage();
        return shown == null || !shown.moment().run().game().equals(played.game())
                ? Optional.empty()
                : Optional.of(task.attemptIn(played, shown.moment().run(), shownAttempt));
    }

    private void showAttempt(Inputs attempt) {
        shownAttempt = task.allows(attempt) ? attempt : Inputs.NONE;
        show(page.stage().at(task.startWith(shownAttempt), null), view -> view, () -> {});
    }

    /** Even edits that do not count come back, for the student to undo. */
    private void showDraft(Draft unchecked) {
        shownAttempt = unchecked.inputs().toInputs();
        show(
                page.stage().at(task.startWith(shownAttempt), null),
                view -> view,
                () -> Optional.ofNullable(unchecked.lists()).ifPresent(room.editor()::restore));
    }

    @Override
    void show(Presentation stage, UnaryOperator<View> adjust, Runnable then) {
        super.show(stage, view -> adjust.apply(withEditor(view)), () -> {
            task.writtenMind().ifPresent(room.minds::choose);
            then.run();
            attemptIn(stage.moment().run()).ifPresent(draft::shown);
        });
    }

    private View withEditor(View view) {
        if (task.writtenMind().isPresent() && !bench.panels().isOpen(view, MindEditor.PANEL)) {
            View shared = bench.panels().showing(view, MindEditor.PANEL).withSetting(Staging.MAP_WIDTH, "34");
            String leader = Staging.leader(view);
            return Staging.ledBy(
                    leader.equals(Staging.MAP) ? shared : bench.panels().hiding(shared, leader),
                    MindEditor.PANEL,
                    Staging.MapPlace.BESIDE);
        }
        return writesLists() ? withListEditor(view) : view;
    }

    private View withListEditor(View view) {
        return bench.panels()
                .showing(view, "ai-lists")
                .withSetting("bottom-dock", "tall")
                .withSetting("lists.shown", "own");
    }

    @Override
    void complain(String why) {
        checking = false;
        super.complain(why);
    }
}
