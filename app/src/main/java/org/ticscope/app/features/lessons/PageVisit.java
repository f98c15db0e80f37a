package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.function.UnaryOperator;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.FreeText;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PageQuestion;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Prose;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.view.View;

/** The student's stay on one page. Each sort of question has a subclass. */
class PageVisit {
    final Page page;
    final int index;
    final OpenCourse room;
    final Workbench bench;
    final String id;

    private int hintsShown;
    private String problem = "";
    private Inputs complainedOf = Inputs.NONE;

    PageVisit(OpenCourse room, Page page, int index) {
        this.room = room;
        this.bench = room.bench;
        this.page = page;
        this.index = index;
        this.id = page.step().id();
    }

    static PageVisit to(OpenCourse room, Page page, int index) {
        if (page.question() instanceof Prediction prediction) {
            return new PredictionVisit(room, page, index, prediction);
        }
        if (page.question() instanceof Task task && task.program().isPresent()) {
            return new AssignmentVisit(room, page, index, task);
        }
        if (page.question() instanceof FreeText) {
            return new WritingVisit(room, page, index);
        }
        return page.question() instanceof Task task
                ? new TaskVisit(room, page, index, task)
                : new PageVisit(room, page, index);
    }

    /** Shows the page as the student left it. */
    void begin() {
        startAfresh();
    }

    /** Puts the scene back as the page set it. */
    void reset() {
        room.takingTheWindow(this::startAfresh);
    }

    /** Returns from exploring, or from another scene. */
    void comeBack() {
        reset();
    }

    void startAfresh() {
        clearProblem();
        show(page.stage(), view -> view, () -> {});
    }

    /** Keeps unfinished work for when the student comes back. */
    void keepDraft() {}

    /** Whether the question has had an answer or a check. */
    boolean hasResult() {
        return false;
    }

    /** Whether the question is still open to hints. */
    boolean isOpen() {
        return !hasResult();
    }

    String problem() {
        return problem;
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
        return question != null && isOpen() && hintsShown < question.hints().size();
    }

    void hint() {
        if (hasMoreHints()) {
            hintsShown++;
            room.changed();
        }
    }

    /** Stops a run at the step that settled it, with the Decision panel open on that step. */
    void showDeciding(Presentation run, Cursor deciding) {
        room.takingTheWindow(
                () -> show(run.at(run.moment(), null), view -> view, () -> room.projector.explain(deciding)));
    }

    void show(Presentation stage, UnaryOperator<View> adjust, Runnable then) {
        room.projector.show(stage, ownInputs(), hidesTheFuture(), adjust, () -> {
            then.run();
            room.changed();
        });
        room.changed();
    }

    /** Shows the scene as a slider has made it. The page is not built again, since the slider is still held. */
    void slideTo(Presentation stage) {
        if (room.projector.holdsTheWindow()) {
            room.projector.show(stage, ownInputs(), hidesTheFuture(), view -> view, this::offerTheMap);
        }
    }

    /** Lets the student click or draw an answer, if the page asks for one. */
    void offerTheMap() {}

    /** The student's part of the run on show. */
    Inputs ownInputs() {
        return Inputs.NONE;
    }

    boolean hidesTheFuture() {
        return false;
    }

    /** A complaint is about the work as it stood, so it goes when the student changes that. */
    void dropStaleProblem() {
        if (!problem.isEmpty() && !bench.settledFrame().run().inputs().equals(complainedOf)) {
            problem = "";
            room.changed();
        }
    }

    void complain(String why) {

        problem = why;
        complainedOf = bench.settledFrame().run().inputs();
        room.changed();
    }

    void clearProblem() {
        problem = "";
    }
}
