package org.ticscope.app.features.decision;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Decider;
import org.ticscope.sim.debug.explain.ask.Stepper;
import org.ticscope.sim.debug.explain.ask.Stepper.Way;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The keys and buttons that step inside a tic. */
record StepCommands(Workbench bench, Shell shell, DecisionModel model) {
    private interface Move {
        Optional<Step> from(Stepper stepper, Cursor cursor, @Nullable Decider followed);
    }

    void install() {
        shell.addCommand(MenuPlace.RUN_STEP, "step-into", "Step to the next test", () -> into(Way.FORWARD))
                .keys("F7")
                .icon(Feather.CORNER_DOWN_RIGHT)
                .help(
                        "Goes test by test through the selected monster's decisions, or through the whole tic if nothing is selected.")
                .onToolbar(30, "Step");
        shell.addCommand(MenuPlace.RUN_STEP, "step-over", "Step over a routine", () -> over(Way.FORWARD))
                .keys("F8")
                .icon(Feather.ARROW_DOWN);
        shell.addCommand(MenuPlace.RUN_STEP, "step-thinker", "Next thinker", () -> thinker(Way.FORWARD))
                .keys("Quote")
                .icon(Feather.LIST);
        shell.addCommand(MenuPlace.RUN_STEP, "next-decision", "Next decision", () -> decision(Way.FORWARD))
                .keys("F9")
                .icon(Feather.GIT_COMMIT)
                .help("Runs to the moment when the selected monster next decides something.")
                .onToolbar(60, "Decision");
        back(new Command("step-back", "Back one test", () -> into(Way.BACK))
                        .keys("Shift+F7")
                        .icon(Feather.CORNER_UP_LEFT))
                .onToolbar(-20, "");
        back(new Command("step-back-over", "Back over a routine", () -> over(Way.BACK)).keys("Shift+F8"));
        back(new Command("previous-thinker", "Previous thinker", () -> thinker(Way.BACK)).keys("Semicolon"));
        back(new Command("previous-decision", "Previous decision", () -> decision(Way.BACK)).keys("Shift+F9"));
    }

    private Command back(Command command) {
        return shell.addCommand(
                MenuPlace.RUN_BACK,
                command.enabledWhen(() -> bench.frame().cursor().tic() > 0));
    }

    private void into(Way way) {
        move(way, model.selected(), (stepper, cursor, followed) -> stepper.into(cursor, way, followed), step -> {});
    }

    private void over(Way way) {
        move(way, model.selected(), (stepper, cursor, followed) -> stepper.over(cursor, way, followed), step -> {});
    }

    private void decision(Way way) {
        move(
                way,
                model.adoptSubject(),
                (stepper, cursor, followed) ->
                        followed == null ? stepper.over(cursor, way, null) : stepper.decision(cursor, way, followed),
                step -> {});
    }

    /** A selection moves along with the cursor, so that the inspector shows whoever is thinking. */
    private void thinker(Way way) {
        boolean selects = model.selected() != 0;
        move(way, 0, (stepper, cursor, followed) -> stepper.thinker(cursor, way), turn -> {
            if (selects) {
                bench.select(turn.thinker() == 0 ? null : Subject.thinker(turn.thinker()));
            }
        });
    }

    private void move(Way way, int thinker, Move move, Consumer<Step> arrived) {
        bench.runLong(
                "Stepping",
                (session, job) -> {
                    Decider followed = thinker == 0 ? null : Decider.of(session.world(), thinker);
                    Stepper stepper = session.cursor().isInside()
                            ? Stepper.of(session.frame(), job::proceed)
                            : new Stepper(session.run(), job::proceed);
                    Optional<Step> step = move.from(stepper, session.cursor(), followed);
                    step.ifPresent(found -> session.seek(found.cursor()));
                    return step;
                },
                step -> step.ifPresentOrElse(
                        arrived.andThen(this::bringIntoView),
                        () -> bench.notices().info(nowhere(way, thinker))));
    }

    /** Pans, if the thinker is out of the picture. */
    private void bringIntoView(Step step) {
        Camera camera = bench.view().camera();
        Mobj mobj = bench.world().level.mobj(step.thinker());
        Bounds map = shell.control("map").map(Node::getLayoutBounds).orElse(null);
        if (camera == null || mobj == null || map == null) {
            return;
        }
        double x = Fixed.toDouble(mobj.x);
        double y = Fixed.toDouble(mobj.y);
        if (!new Viewport(camera.x(), camera.y(), camera.zoom(), map.getWidth(), map.getHeight())
                .bounds()
                .contains(x, y)) {
            bench.changeView(view -> view.withCamera(new Camera(x, y, camera.zoom())));
        }
    }

    private String nowhere(Way way, int thinker) {
        if (thinker == 0) {
            return way == Way.BACK ? "There is nothing before this." : "Nothing thinks after this.";
        }
        return Subject.thinker(thinker).title(bench.world())
                + (way == Way.BACK
                        ? " has decided nothing before this."
                        : " decides nothing more on this level in the next " + Stepper.HORIZON / World.TICS_PER_SECOND
                                + " seconds.");
    }
}
