package org.ticscope.sim.debug.senses;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** The blockmap cells that one move, trace or blast looked in, each once and in order. */
public record CellSearch(Excerpt call, List<Cell> forThings, List<Cell> forLines) {
    public static CellSearch of(Excerpt call) {
        return new CellSearch(
                call, cells(call, Fact.CELL_SEARCHED_FOR_THINGS), cells(call, Fact.CELL_SEARCHED_FOR_LINES));
    }

    /** Whether a routine searches the blockmap itself. */
    public static boolean isMadeBy(Topic routine) {
        return routine == Routine.CHECK_POSITION
                || routine == Routine.TRACE
                || routine == Routine.BLAST
                || routine == Routine.FIND_CORPSE
                || routine == Routine.TELEPORT_MOVE;
    }

    /** Every cell, whatever it was searched for. */
    public List<Cell> cells() {
        return Stream.concat(forLines.stream(), forThings.stream()).distinct().toList();
    }

    /** A word for what searched: move, shot, blast and so on. */
    public String purpose() {
        Event start = call.start();
        if (call.is(Routine.TRACE)) {
            return TracePurpose.values()[start.get("purpose")].name().toLowerCase(Locale.ROOT);
        }
        return switch ((Routine) start.topic()) {
            case BLAST -> "blast";
            case FIND_CORPSE -> "corpse search";
            case TELEPORT_MOVE -> "teleport";
            default -> "move";
        };
    }

    private static List<Cell> cells(Excerpt call, Fact fact) {
        return call.about(fact).stream()
                .map(event -> new Cell(event.get("column"), event.get("row"), event.flag("inGrid")))
                .distinct()
                .toList();
    }
}
