package org.ticscope.sim.debug.ghost;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.InterceptsOverflow;
import org.ticscope.sim.play.movement.SpecialLines;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** Listens to every event of a run, and hands each to the watcher that it concerns. */
final class Scan implements Observer {
    private final Notebook book = new Notebook();
    private final LifeWatch lives = new LifeWatch(book);
    private final OverflowWatch overflows = new OverflowWatch(book);
    private final ShotWatch shots = new ShotWatch(book, lives);
    private final OverrunWatch overruns = new OverrunWatch(book);
    private final int lastTic;
    private final Progress progress;
    private int fromX;
    private int fromY;
    private int trying;

    Scan(int lastTic, Progress progress) {
        this.lastTic = lastTic;
        this.progress = progress;
    }

    @Override
    public void beginTic(World world, int tic) {
        book.beginTic(world, tic);
    }

    @Override
    public boolean endTic(World world, int tic) {
        return progress.keepGoing(tic / (double) lastTic);
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        book.step++;
        if (topic instanceof Fact fact) {
            onFact(fact, a, b, c, d, e, f);
        } else if (topic == Routine.TRY_MOVE && kind == EventKind.ENTER) {
            trying = a;
            fromX = b;
            fromY = c;
            overflows.moveTried(a);
        } else if (topic == Routine.CHECK_POSITION) {
            if (kind == EventKind.ENTER) {
                overruns.checkBegan(a, b, c, d);
            } else {
                overruns.checkEnded();
            }
        } else if (topic == Routine.TRACE) {
            if (kind == EventKind.ENTER) {
                overflows.traceBegan();
                shots.traceBegan(a, b == TracePurpose.SHOT.ordinal());
            } else if (outcome) {
                shots.reached(Fixed.ONE);
            }
        }
    }

    private void onFact(Fact fact, int a, int b, int c, int d, int e, int f) {
        switch (fact) {
            case LEVEL_LOADED -> {
                lives.forget();
                overflows.forget();
                overruns.levelLoaded();
            }
            case KILLED -> lives.killed(a, b, d);
            case CRUSHED_TO_GIBS -> lives.crushed(a, b, c, d);
            case RAISED -> lives.raised(a, b, c);
            case RESPAWNED -> lives.respawned(a, b);
            case DAMAGED -> lives.hurt(a, b, c, e);
            case MOVED -> {
                if (a == trying) {
                    lives.moved(a, fromX, fromY);
                    overflows.moved(a, fromX, fromY);
                }
                trying = 0;
            }
            case SHOT_FIRED -> shots.fired(c, d, e);
            case CELL_SEARCHED_FOR_THINGS -> shots.searched(a, b);
            case INTERCEPT_ADDED -> overflows.added(c, d);
            case INTERCEPT_VISITED -> shots.reached(b);
            case WALK_STALLED -> overflows.stalled(a, b, c);
            case MEMORY_OVERWRITTEN -> overflows.overwrote(b, c, InterceptsOverflow.Variable.values()[d], e, f);
            case TRACE_COLLECTED -> {
                overflows.collected(a, TracePurpose.values()[c]);
                shots.collected();
            }
            case LINE_STRADDLED -> overruns.straddled(a);
            case SPECIAL_LINES_OVERRAN -> overruns.overran(b, SpecialLines.Victim.values()[d], e);
            case REJECT_OVERRAN -> overruns.blinded(a, b, c, d);
            default -> {}
        }
    }

    Findings findings(@Nullable String halt) {
        Map<Boolean, List<Finding>> cleared = book.findings.stream()
                .sorted(Comparator.comparing(finding -> !finding.kind().isGhost()))
                .collect(Collectors.partitioningBy(
                        finding -> finding.kind() == Finding.Kind.CAME_BACK_WHOLE, Collectors.toUnmodifiableList()));
        return new Findings(
                cleared.getOrDefault(false, List.of()),
                cleared.getOrDefault(true, List.of()),
                book.omitted,
                book.tic,
                halt);
    }
}
