package org.ticscope.sim.debug.ghost;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.InterceptsOverflow;
import org.ticscope.sim.play.movement.SpecialLines;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** Listens to every event of a run, and hands each to the watcher that it concerns. */
final class GhostScan implements Observer {
    private final GhostLog book = new GhostLog();
    private final LifeWatch lives = new LifeWatch(book);
    private final OverflowWatch overflows = new OverflowWatch(book);
    private final ShotWatch shots = new ShotWatch(book, lives);
    private final OverrunWatch overruns = new OverrunWatch(book);

    private int fromX;
    private int fromY;
    private int trying;

    @Override
    public void beginTic(World world, int tic) {
        book.beginTic(world, tic);
    }

    @Override
    public void on(Event event) {
        book.step = event.step();
        if (event.topic() instanceof Fact fact) {
            onFact(fact, event, event.subject());
        } else if (event.is(Routine.TRY_MOVE)) {
            trying = event.subject();
            fromX = event.get("fromX");
            fromY = event.get("fromY");
            overflows.moveTried(trying);
        } else if (event.is(Routine.CHECK_POSITION)) {
            overruns.checkBegan(event.subject(), event.get("x"), event.get("y"), event.get("radius"));
        } else if (event.ends(Routine.CHECK_POSITION)) {
            overruns.checkEnded();
        } else if (event.is(Routine.TRACE)) {
            overflows.traceBegan();
            shots.traceBegan(event.subject(), event.get("purpose") == TracePurpose.SHOT.ordinal());
        } else if (event.ends(Routine.TRACE) && event.outcome()) {
            shots.reached(Fixed.ONE);
        }
    }

    private void onFact(Fact fact, Event event, int mobj) {
        switch (fact) {
            case LEVEL_LOADED -> {
                lives.forget();
                overflows.forget();
                overruns.levelLoaded();
            }
            case KILLED -> lives.killed(mobj, event.get("source"), event.get("heightBefore"));
            case CRUSHED_TO_GIBS ->
                lives.crushed(mobj, event.get("sector"), event.get("radiusBefore"), event.get("heightBefore"));
            case RAISED -> lives.raised(mobj, event.get("vile"), event.get("heightBefore"));
            case RESPAWNED -> lives.respawned(event.get("corpse"), event.get("mobj"));
            case DAMAGED -> lives.hurt(mobj, event.get("source"), event.get("damage"), event.get("inflictor"));
            case MOVED -> {
                if (mobj == trying) {
                    lives.moved(mobj, fromX, fromY);
                    overflows.moved(mobj, fromX, fromY);
                }
                trying = 0;
            }
            case SHOT_FIRED -> shots.fired(event.get("range"), event.get("slope"), event.get("muzzleZ"));
            case CELL_SEARCHED_FOR_THINGS -> shots.searched(event.get("column"), event.get("row"));
            case INTERCEPT_ADDED -> overflows.added(event.get("line"), event.get("thing"));
            case INTERCEPT_VISITED -> shots.reached(event.get("fraction"));
            case WALK_STALLED -> overflows.stalled(event.get("column"), event.get("row"), event.get("step"));
            case MEMORY_OVERWRITTEN ->
                overflows.overwrote(
                        event.get("entry"),
                        event.get("word"),
                        InterceptsOverflow.Variable.values()[event.get("variable")],
                        event.get("before"),
                        event.get("after"));
            case TRACE_COLLECTED -> {
                overflows.collected(mobj, TracePurpose.values()[event.get("purpose")]);
                shots.collected();
            }
            case LINE_STRADDLED -> overruns.straddled(event.get("line"));
            case SPECIAL_LINES_OVERRAN ->
                overruns.overran(
                        event.get("lines"), SpecialLines.Victim.values()[event.get("victim")], event.get("address"));
            case REJECT_OVERRAN -> overruns.blinded(mobj, event.get("target"), event.get("from"), event.get("to"));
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
