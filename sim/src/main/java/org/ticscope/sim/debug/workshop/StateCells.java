package org.ticscope.sim.debug.workshop;

import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** The three columns of a state that can be edited, as text. */
public final class StateCells {
    private StateCells() {}

    public static String display(Tables tables, State state, SetStateField.Part part) {
        return switch (part) {
            case TICS -> Integer.toString(state.tics());
            case NEXT -> tables.state(state.next()).name();
            case ACTION -> state.action().doomName();
        };
    }

    /** The edit that typed text asks for, or a refusal with the reason. */
    public static SetStateField parse(World world, int state, SetStateField.Part part, String text) {
        int value = switch (part) {
            case TICS -> Unit.TICS.parse(world, text);
            case NEXT -> Unit.STATE.parse(world, TypedName.stateAmong(world.tables, world.tables.state(state), text));
            case ACTION -> action(text.strip()).ordinal();
        };
        return new SetStateField(state, part, value);
    }

    private static Action action(String name) {
        Action action = TypedName.action(name)
                .orElseThrow(() -> new BadInputException("there is no action called \"" + name + "\"; - means none"));
        if (action.forWeapon()) {
            throw new BadInputException(action.doomName() + " is a weapon's action, which a mobj cannot run");
        }
        return action;
    }
}
