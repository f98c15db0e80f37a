package org.ticscope.sim.debug.edit;

import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.World;

/**
 * Changes one column of the state table.
 *
 * @param value a number of tics, a state's number or an {@link Action}'s ordinal
 */
public record SetStateField(int state, Part part, int value) implements Change {
    /** The columns that play reads. */
    public enum Part {
        TICS,
        NEXT,
        ACTION
    }

    @Override
    public void apply(World world) {
        Tables tables = world.baseTables();
        Targets.checkRange("a state", state, 0, tables.stateCount() - 1);
        State old = tables.state(state);
        State changed = switch (part) {
            case TICS -> old.withTics(Targets.checkRange("a duration", value, -1, 1_000_000));
            case NEXT -> old.withNext(Targets.checkRange("the next state", value, 0, tables.stateCount() - 1));
            case ACTION ->
                old.withAction(Action.ALL.get(Targets.checkRange("an action", value, 0, Action.ALL.size() - 1)));
        };
        world.setBaseTables(tables.with(changed));
    }

    @Override
    public String describe(World world) {
        Tables tables = world.baseTables();
        State old = tables.state(state);
        return old.name() + ": "
                + switch (part) {
                    case TICS -> "tics " + old.tics() + " → " + value;
                    case NEXT ->
                        "next " + tables.state(old.next()).name() + " → "
                                + tables.state(value).name();
                    case ACTION ->
                        "action " + old.action().doomName() + " → "
                                + Action.ALL.get(value).doomName();
                };
    }
}
