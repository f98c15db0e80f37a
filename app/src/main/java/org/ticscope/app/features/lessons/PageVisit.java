package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.Draft;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PageQuestion;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Prose;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** The student's stay on one page: what they have answered or tried there, and what came of it. */
final class PageVisit {
    final Page page;
    final int index;
    private final OpenCourse room;
    private final Workbench bench;
    private final String id;
    private final TaskDraft draft;
    private int hintsShown;
    private @Nullable String response;
    private @Nullable Verdict verdict;
    private String problem = "";
    private Inputs complainedOf = Inputs.NONE;
    private boolean checking;
    private @Nullable String typed;
    /** The attempt that is built into the run on show. */
    private Inputs shownAttempt = Inputs.NONE;

    private @Nullable Inputs lastInputs;
    private World edited;

    PageVisit(OpenCourse room, Page page, int index) {
        this.room = room;
        this.bench = room.bench;
        this.page = page;
        this.index = index;
        this.edited = page.stage().moment().world();
        this.id = page.step().id();
        this.draft = new TaskDraft(room, id);
    }

    /** Shows the page as the student left it. */
    void begin() {
        problem = "";
        Work work = room.entry().work();
        SavedInputs saved = work.attempts().get(id);
        Draft unchecked = draft.saved();
        try {
            String answered = work.answers().get(id);
            if (page.question() instanceof Prediction prediction && answered != null) {
                prediction.read(answered);
                response = answered;
                showOutcome(prediction, false);
            } else if (page.question() instanceof Task task && unchecked != null) {
                verdict = null;
                showDraft(task, unchecked);
            } else if (page.question() instanceof Task task && saved != null) {
                verdict = isDone() ? task.judge(saved.toInputs()) : null;
                showAttempt(task, saved.toInputs());
            } else {
                startAfresh();
            }
        } catch (BadInputException lessonHasChanged) {
            startAfresh();
        }
    }

    @Nullable
    String response() {
        return response;
    }

    @Nullable
    Verdict verdict() {
        return verdict;
    }

    String problem() {
        return problem;
    }

    boolean isChecking() {
        return checking;
    }

    boolean isDone() {
        return room.entry().done().contains(id);
    }

    List<Prose> hints() {
        PageQuestion question = page.question();
        return question == null ? List.of() : question.hints().subList(0, hintsShown);
    }

    boolean hasMoreHints() {
        PageQuestion question = page.question();
        return question != null
                && response == null
                && hintsShown < question.hints().size()
                && (verdict == null || !verdict.passed());
    }

    void hint() {
        if (hasMoreHints()) {
            hintsShown++;
            room.changed();
        }
    }

    /** Puts the scene back as the page set it. A prediction stays answered. */
    void reset() {
        room.takingTheWindow(() -> {
            keepDraft();
            draft.drop();
            startAfresh();
        });
    }

    /** Returns from exploring, or from another scene, with any work on a task as it was left. */
    void comeBack() {
        if (page.question() instanceof Task) {
            room.takingTheWindow(this::begin);
        } else {
            reset();
        }
    }

    private void startAfresh() {
        problem = "";
        verdict = null;
        shownAttempt = Inputs.NONE;
        if (page.question() instanceof Prediction prediction && response != null) {
            showOutcome(prediction, true);
        } else {
            show(page.stage(), view -> view, this::offerClick);
        }
    }

    // Predictions.

    void offerClick() {
        if (page.question() instanceof Prediction prediction
                && prediction.form() == Prediction.Form.CLICK
                && response == null) {
            bench.pickPoint("Click your answer", point -> {
                if (this.equals(room.visit())) {
                    answer(Math.round(point.x()) + " " + Math.round(point.y()));
                }
            });
        }
    }

    void answer(String given) {
        if (!(page.question() instanceof Prediction prediction) || response != null) {
            return;
        }
        try {
            prediction.read(given);
        } catch (BadInputException unreadable) {
            complain(Notices.sentence(unreadable));
            return;
        }
        room.takingTheWindow(() -> {
            problem = "";
            room.record(entry -> Attempts.answering(entry, id, prediction, given));
            response = room.entry().work().answers().get(id);
            if (!given.equals(response)) {
                bench.notices().warning("You have answered this in another window, and that answer stands.");
            }
            showOutcome(prediction, true);
        });
    }

    private void showOutcome(Prediction prediction, boolean watched) {
        Presentation outcome = watched
                ? prediction.outcome()
                : prediction.outcome().at(prediction.outcome().moment(), null);
        String given = Objects.requireNonNull(response);
        boolean clicked = prediction.form() == Prediction.Form.CLICK;
        show(
                outcome,
                view -> clicked ? LessonViews.marking(view, "guess", prediction.read(given), "Your click") : view,
                () -> {
                    if (clicked && room.projector.holdsTheWindow()) {
                        bench.changeView(view -> LessonViews.marking(
                                prediction.isRight(given) ? LessonViews.marking(view, "guess", null, "") : view,
                                "answer",
                                prediction.answer(),
                                "Answer"));
                    }
                });
    }

    /** Stops a run at the step that settled it, with the Decision panel open on that step. */
    void showDeciding(Presentation run, Cursor deciding) {
        room.takingTheWindow(
                () -> show(run.at(run.moment(), null), view -> view, () -> room.projector.explain(deciding)));
    }

    // Tasks.

    boolean writesLists() {
        return page.question() instanceof Task task
                && task.permits().stream().anyMatch(permit -> permit.kind().equals("set-lists"));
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
        if (!(page.question() instanceof Task task) || checking) {
            return;
        }
        bench.pause();
        bench.drivingProperty().set(false);
        problem = "";
        checking = true;
        room.changed();
        bench.query(Session::run, played -> {
            Optional<Inputs> attempt = attemptIn(task, played);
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
        if (page.question() instanceof Task task && !task.isTimed() && verdict != null && verdict.refusal() == null) {
            verdict = null;
            room.takingTheWindow(
                    () -> showAttempt(task, attemptIn(task, bench.frame().run()).orElse(shownAttempt)));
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

    String written() {
        return typed != null ? typed : room.entry().work().answers().getOrDefault(id, "");
    }

    void type(String text) {
        typed = text;
    }

    /** Keeps unfinished work for when the student comes back. */
    void keepDraft() {
        String text = typed;
        if (text != null) {
            typed = null;
            room.record(entry -> Attempts.writing(entry, id, text));
        }
        if (page.question() instanceof Task task && !room.projector.isBusy()) {
            attemptIn(task, bench.settledFrame().run()).ifPresent(attempt -> draft.keep(task, attempt));
        }
    }

    boolean showsItsTask() {
        Presentation shown = room.projector.stage();
        return page.question() instanceof Task
                && shown != null
                && shown.moment().run().game().equals(bench.game());
    }

    /** The world that the student's edits make: the task's start, however far the window has played, unless the task is timed. */
    World worldOfAttempt() {
        Run played = bench.frame().run();
        if (!(page.question() instanceof Task task)
                || (task.isTimed() && room.projector.holdsTheWindow())
                || (bench.showsPreview()
                        && bench.frame().cursor().equals(page.stage().moment().cursor()))) {
            return bench.world();
        }
        if (!played.inputs().equals(lastInputs) && !room.projector.isBusy()) {
            lastInputs = played.inputs();
            try {
                edited = task.startWith(attemptIn(task, played).orElse(Inputs.NONE))
                        .world();
            } catch (BadInputException onlyPossibleLater) {
                edited = bench.world();
            }
        }
        return edited;
    }

    Optional<Inputs> attemptIn(Task task, Run played) {
        Presentation shown = room.projector.stage();
        return shown == null || !shown.moment().run().game().equals(played.game())
                ? Optional.empty()
                : Optional.of(task.attemptIn(played, shown.moment().run(), shownAttempt));
    }

    private void showAttempt(Task task, Inputs attempt) {
        shownAttempt = task.allows(attempt) ? attempt : Inputs.NONE;
        show(page.stage().at(task.startWith(shownAttempt), null), view -> view, () -> {});
    }

    /** Even edits that do not count come back, for the student to undo. */
    private void showDraft(Task task, Draft unchecked) {
        shownAttempt = unchecked.inputs().toInputs();
        show(
                page.stage().at(task.startWith(shownAttempt), null),
                view -> view,
                () -> Optional.ofNullable(unchecked.lists()).ifPresent(room.lists::restore));
    }

    private void show(Presentation stage, UnaryOperator<View> adjust, Runnable then) {
        room.projector.show(
                stage,
                shownAttempt,
                page.question() instanceof Prediction && response == null,
                view -> adjust.apply(
                        writesLists()
                                ? bench.panels()
                                        .showing(view, "ai-lists")
                                        .withSetting("bottom-dock", "tall")
                                        .withSetting("lists.shown", "own")
                                : view),
                () -> {
                    then.run();
                    if (page.question() instanceof Task task) {
                        attemptIn(task, stage.moment().run()).ifPresent(draft::shown);
                    }
                    room.changed();
                });
        room.changed();
    }

    /** A complaint is about the work as it stood, so it goes when the student changes that. */
    void dropStaleProblem() {
        if (!problem.isEmpty() && !bench.settledFrame().run().inputs().equals(complainedOf)) {
            problem = "";
            room.changed();
        }
    }

    void complain(String why) {
        checking = false;
        problem = why;
        complainedOf = bench.settledFrame().run().inputs();
        room.changed();
    }
}
