package org.ticscope.app.features.lessons;

import java.util.stream.Collectors;
import javafx.scene.control.Label;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

/** Drives the Lesson panel in the real window. */
public abstract class LessonWindow extends WindowTest {
    OpenCourse room;

    protected void openWindow() {
        open(GameLoader.open(WorldSpec.EMPTY));
        room = fromFx(() -> (OpenCourse) shell.stage().getProperties().get(OpenCourse.class));
        act(() -> room.whenReady(() -> {}));
    }

    /** Opens a built-in lesson by its name or number, at a step counted from 1. */
    protected void openLesson(String name, int step) {
        act(() -> room.open(room.course().require(name)));
        goToStep(step);
    }

    PredictionVisit predicting() {
        return (PredictionVisit) room.visit();
    }

    TaskVisit trying() {
        return (TaskVisit) room.visit();
    }

    protected void goToStep(int step) {
        act(() -> room.goTo(step - 1));
        finishWatching();
    }

    /** Skips to the end of any run that the lesson is playing. */
    protected void finishWatching() {
        settle();
        waitUntil(this::skipsToTheEnd);
        settle();
    }

    boolean skipsToTheEnd() {
        room.projector.skip();
        return !room.projector.isBusy() && !(room.visit() instanceof TaskVisit trying && trying.isChecking());
    }

    /** Puts the model solution in the window, as if the student had done it, and presses Check. */
    void solve(Task task) {
        Inputs solution = task.solution().orElseThrow();
        Presentation solved = room.visit().page.stage().at(task.startWith(solution), null);
        act(() -> bench.install(new Opened(solved.sessionAt(solved.moment().cursor()), bench.view()), () -> {}));
        act(() -> trying().check());
        finishWatching();
    }

    /** What the Lesson panel says about the student's progress. */
    String warnings() {
        return fromFx(() -> shell.control("lesson-warnings").orElseThrow().lookupAll(".label").stream()
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("\n")));
    }

    String textOf(String id) {
        return fromFx(
                () -> shell.control(id).map(label -> ((Label) label).getText()).orElse(""));
    }
}
