package org.ticscope.app.features.lessons;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** Puts a lesson's stage in the window, playing up to its moment where the lesson wants that watched. */
final class PresentationPlayer {
    /** A run at Doom's own speed that would last longer than this is hurried. */
    private static final double LONGEST_SECONDS = 9;

    private final Workbench bench;
    private final MindEditor minds;
    private final Consumer<@Nullable String> pointAt;
    private final Set<Game> games = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Presentation stage;
    private @Nullable Runnable whenOver;
    private boolean holding;
    private boolean rolling;
    private boolean waiting;
    private long began;
    private int serial;

    PresentationPlayer(Workbench bench, MindEditor minds, Consumer<@Nullable String> pointAt) {
        this.bench = bench;
        this.minds = minds;
        this.pointAt = pointAt;
        bench.onOpened(() -> {
            boolean held = holding;
            holding = holdsTheWindow();
            if (held && !holding && stage != null) {
                rolling = false;
                finish();
                clearMarks();
            }
        });
    }

    @Nullable
    Presentation stage() {
        return stage;
    }

    /** Whether the window has a lesson's scene, rather than something that the student has opened. */
    boolean holdsTheWindow() {
        return games.contains(bench.game());
    }

    boolean isBusy() {
        return whenOver != null;
    }

    /** Whether the window is anywhere but where the stage left it. */
    boolean hasWandered() {
        return stage != null
                && !isBusy()
                && (!bench.game().equals(stage.moment().run().game())
                        || !bench.frame().cursor().equals(stage.moment().cursor())
                        || !bench.frame()
                                .run()
                                .inputs()
                                .equals(stage.moment().run().inputs()));
    }

    /**
     * With {@code secret}, the timeline is not filled in ahead, since its marks would give a prediction away. Of the
     * stage's edits, only the student's {@code own} can be undone.
     */
    void show(Presentation next, Inputs own, boolean secret, UnaryOperator<View> adjust, Runnable then) {
        int mine = ++serial;
        stage = next;
        rolling = false;
        whenOver = then;
        games.removeIf(game -> !game.equals(bench.game()));
        games.add(next.moment().run().game());
        Cursor from = next.playFrom();
        bench.query(unused -> next.sessionAt(from == null ? next.moment().cursor() : from), session -> {
            if (mine == serial) {
                session.allowReadingAhead(!secret);
                session.keepAsSetUp(setUpIn(session.run().inputs().edits(), own));
                bench.install(
                        new Opened(session, adjust.apply(LessonViews.inWindow(next, bench.panels(), bench.view()))),
                        () -> begin(mine, next));
            }
        });
    }

    /** How many edits there are up to the last of the lesson's own. */
    private static int setUpIn(List<Edit> edits, Inputs own) {
        int count = edits.size();
        int left = own.edits().size();
        while (count > 0
                && left > 0
                && edits.get(count - 1)
                        .change()
                        .equals(own.edits().get(left - 1).change())) {
            count--;
            left--;
        }
        return count;
    }

    private void begin(int mine, Presentation shown) {
        if (mine == serial) {
            pointAt.accept(shown.controls().isEmpty() ? null : shown.controls().get(0));
            minds.followLesson();
            began = 0;
            waiting = false;
            rolling = shown.playFrom() != null;
            if (!rolling) {
                finish();
            }
        }
    }

    /** Moves the run on to where it should be by now. Playing or driving by hand takes over from it. */
    void pulse(long now) {
        Cursor from = stage == null ? null : stage.playFrom();
        if (!rolling || waiting || stage == null || from == null) {
            return;
        }
        if (bench.isPlaying()) {
            rolling = false;
            finish();
            return;
        }
        began = began == 0 ? now : began;
        int last = stage.moment().cursor().ticsDone();
        double speed = stage.speed() == World.TICS_PER_SECOND
                ? Math.max(stage.speed(), (last - from.ticsDone()) / LONGEST_SECONDS)
                : stage.speed();
        int due = from.ticsDone() + (int) ((now - began) / 1e9 * speed);
        if (due > last) {
            skip();
        } else if (due > bench.frame().cursor().ticsDone()) {
            waiting = true;
            bench.run(session -> advance(session, due), reached -> waiting = false);
        }
    }

    private static boolean advance(Session session, int tic) {
        boolean going = true;
        while (going && session.cursor().ticsDone() < tic) {
            going = session.advance();
        }
        return going;
    }

    /** Goes straight to the end of the run that is being watched. */
    void skip() {
        if (rolling && stage != null) {
            rolling = false;
            int mine = serial;
            Presentation shown = stage;
            Cursor end = stage.moment().cursor();
            bench.run(
                    session -> {
                        shown.bring(session, end);
                        return end;
                    },
                    reached -> {
                        if (mine == serial) {
                            finish();
                        }
                    });
        }
    }

    /** Goes to a step of the run on show, with the Decision panel open on whoever made it. */
    void explain(Cursor deciding) {
        bench.run(
                session -> {
                    session.seek(deciding);
                    return deciding.isInside() && session.cursor().isInside()
                            ? session.record(deciding.tic())
                                    .thinker(session.cursor().step())
                            : 0;
                },
                thinker -> {
                    bench.showPanel("decision");
                    if (thinker != 0) {
                        bench.select(Subject.thinker(thinker));
                    }
                });
    }

    /** Leaves the scene in the window, with nothing of the lesson on it. */
    void stop() {
        if (stage == null) {
            return;
        }
        serial++;
        rolling = false;
        whenOver = null;
        stage = null;
        clearMarks();
    }

    /** Brings back the usual panels too. */
    private void clearMarks() {
        pointAt.accept(null);
        bench.pickProperty().set(null);
        bench.changeView(view -> {
            View usual = Staging.ledBy(LessonViews.withoutMarks(view), Staging.MAP, null)
                    .withPanels(null);
            // The panel that led goes back to its dock, where it must not cover the lesson.
            return view.activePanels().contains(LessonViews.PANEL)
                    ? bench.panels().showing(usual, LessonViews.PANEL)
                    : usual;
        });
    }

    private void finish() {
        Runnable then = whenOver;
        whenOver = null;
        if (then != null) {
            then.run();
        }
    }
}
