package org.ticscope.app.features.tour;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.ask.Stepper;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Search;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** Four captions above the map: watch a guard wake, ask why, step through its tests, and change its future. */
final class Tour {
    private static final int CAPTIONS = 4;
    /** The guard is watched for this long after it wakes: enough to see it turn. */
    private static final int TICS_AWAKE = 14;
    /** The future is shown from this long before it wakes. */
    private static final int TICS_BEFORE = 50;

    /** The setting that tells the tour's view from any other. */
    private static final String MARK = "tour";

    private static final Set<String> CONTROLS =
            Set.of("restart", "back-tic", "step-tic", "step-into", "step-back", "overlay-sight", "overlay-futures");

    /** Where the guard begins its last look, and where it wakes. */
    private record Waking(Subject guard, Cursor looks, Cursor wakes) {
        static Waking in(Session session) {
            Cursor wakes = Search.onLevel(session.run(), event -> event.is(Fact.WOKE))
                    .next(Cursor.START, Stepper.HORIZON, Progress.NONE)
                    .orElseThrow()
                    .cursor();
            Cursor looks = Search.onLevel(session.run(), event -> event.is(Routine.LOOK_FOR_PLAYERS))
                    .previous(wakes, Progress.NONE)
                    .orElseThrow()
                    .cursor();
            return new Waking(Subject.mobj(session.record(wakes.tic()).thinker(wakes.step())), looks, wakes);
        }
    }

    private final Workbench bench;
    private final Shell shell;
    private final Game first;
    private @Nullable CaptionBar bar;
    private @Nullable Game scene;
    private @Nullable Waking waking;
    private int caption;

    Tour(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
        first = bench.game();
        bench.frameProperty().addListener((property, old, frame) -> follow(frame.cursor()));
        bench.onOpened(() -> {
            if (caption > 0 && !bench.game().equals(scene)) {
                end();
            }
        });
    }

    /** The guard from above, with what it would notice, and from the player's eyes. */
    static View watching(Subject guard) {
        return EyesPlace.INSET
                .in(View.DEFAULT)
                .withSelection(guard)
                .withOverlays(Set.of("sight"))
                .withPanels(Set.of("timeline"))
                .withSetting("legend", "on")
                .withSetting("sight.inset", "off")
                .withSetting(MARK, "on");
    }

    /** Opens the scene, unless the window has just started on it. */
    void start() {
        if (scene == null
                && bench.game().equals(first)
                && first.title().equals(TourFeature.TITLE)
                && bench.frame().cursor().equals(Cursor.START)) {
            watch();
        } else {
            bench.open("Opening", job -> TourFeature.opening(), this::watch);
        }
    }

    private void watch() {
        Game opened = bench.game();
        scene = opened;
        waking = null;
        shell.usedControlsProperty().set(CONTROLS);
        say(
                1,
                "A guard in Doom, seen from above and through the eyes of the player (the blue disc). It notices only what is in the shaded area. Watch the player edge into it.",
                "Next",
                this::wake);
        bench.query(Waking::in, found -> {
            if (opened.equals(scene)) {
                waking = found;
            }
        });
        bench.play();
    }

    /** The captions keep up with play and with steps, whichever control made them. */
    private void follow(Cursor cursor) {
        if (waking == null || !bench.game().equals(scene)) {
            return;
        }
        if (caption == 1
                && cursor.tic() >= waking.wakes().tic() + TICS_AWAKE
                && bench.frame().run().inputs().equals(Inputs.NONE)) {
            bench.pause();
            Waking known = waking;
            say(
                    2,
                    "It woke in tic " + known.wakes().tic()
                            + "; Doom has 35 tics a second. Every thought is on record, so you can go back inside that one.",
                    "Ask it why",
                    () -> ask(known));
        } else if (caption == 3 && !cursor.isBefore(waking.wakes())) {
            Waking known = waking;
            shell.pointAt(null);
            say(
                    3,
                    "The player was in sight and in front, so it took a target and woke. You can stop any monster like this, in any tic.",
                    "Next",
                    () -> change(known));
        }
    }

    private void wake() {
        if (waking != null) {
            bench.pause();
            Waking known = waking;
            if (bench.frame().run().inputs().equals(Inputs.NONE)) {
                bench.seek(Cursor.after(known.wakes().tic() + TICS_AWAKE));
            } else {
                afresh(this::wake);
            }
        }
    }

    /** The captions are true of the scene as written, so what has been changed in it is put back first. */
    private void afresh(Runnable then) {
        bench.install(new Opened(new Session(bench.game()), bench.view()), then);
    }

    private void ask(Waking known) {
        if (!bench.frame().run().inputs().equals(Inputs.NONE)) {
            afresh(() -> ask(known));
            return;
        }
        bench.pause();
        bench.run(
                session -> {
                    session.seek(known.looks());
                    return known;
                },
                reached -> {
                    bench.changeView(view -> bench.panels()
                            .showing(EyesPlace.OFF.in(view), "decision")
                            .withSelection(known.guard()));
                    shell.pointAt("step-into");
                    say(
                            3,
                            "This is the guard's own decision, stopped at its start. Each Step makes one test, and the map shows what it is about.",
                            "Step",
                            () -> shell.command("step-into").ifPresent(Command::run));
                });
    }

    private void change(Waking known) {
        say(
                CAPTIONS,
                "Now drag the player, or the guard. The faint trails are the next five seconds, and they bend as you drag.",
                "Open the lessons",
                () -> {
                    end();
                    shell.command("show-lesson").ifPresent(Command::run);
                });
        bench.seek(Cursor.after(Math.max(0, known.wakes().tic() - TICS_BEFORE)));
        bench.changeView(view -> watching(known.guard()).withOverlay(Futures.OVERLAY, true));
    }

    private void say(int number, String text, String action, Runnable next) {
        caption = number;
        if (bar == null) {
            bar = new CaptionBar(this::end);
        }
        bar.say(number + " of " + CAPTIONS, text, action, next);
        shell.captionProperty().set(bar);
    }

    /** Brings back the usual window, but leaves alone what a lesson or a saved file has put there. */
    private void end() {
        caption = 0;
        waking = null;
        shell.captionProperty().set(null);
        if (CONTROLS.equals(shell.usedControlsProperty().get())) {
            shell.usedControlsProperty().set(null);
        }
        if (bench.view().setting(MARK, "").equals("on")) {
            shell.pointAt(null);
            bench.changeView(view -> View.DEFAULT
                    .withSelection(view.selection())
                    .withCamera(view.camera())
                    .withFollow(view.follow()));
        }
    }
}
