package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.load.Game;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/**
 * A mobj moves across a line, from either side, whether or not the line does anything.
 *
 * @param line its number, or {@link Line#NONE} for every line that crossing sets off
 */
public record OnCrossing(int mobj, int line) implements Trigger {
    @Override
    public TriggerWatch arm(Game game) {
        return (world, event) -> {
            Event move = event.inside();
            return move != null
                    && move.is(Routine.TRY_MOVE)
                    && Trigger.concerns(move, mobj)
                    && (line == Line.NONE
                            ? event.is(Rule.MAY_TRIGGER_LINE)
                            : event.is(Fact.MOVED) && crosses(world.level.map.lines, move));
        };
    }

    private boolean crosses(Line[] lines, Event move) {
        return line >= 0
                && line < lines.length
                && lines[line].isCrossed(
                        move.get("fromX"), move.get("fromY"), move.get("toX"), move.get("toY"), move.get("radius"));
    }

    @Override
    public String describe(World world) {
        return Trigger.who(world, mobj) + " crosses " + (line == Line.NONE ? "a walk-over line" : "line " + line);
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY || line != Line.NONE;
    }

    @Override
    public boolean needsDetail() {
        return true;
    }
}
