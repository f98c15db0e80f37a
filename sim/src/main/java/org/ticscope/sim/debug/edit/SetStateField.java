package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.StateRow;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * Changes one column of the state table.
 *
 * @param value a number of tics, a state's number or an action's ordinal
 */
public record SetStateField(int state, Part part, int value) implements FieldChange {
    /** The columns that play reads. */
    public enum Part {
        TICS,
        NEXT,
        ACTION
    }

    @Override
    public FieldOwner owner() {
        return new StateRow(state);
    }

    @Override
    public String key() {
        return English.hyphenated(part);
    }

    @Override
    public String describe(World world) {
        Field field = Fields.named(world, owner(), key());
        return world.tables.state(state).name() + ": " + key() + " "
                + field.display(world, TableFields.read(world.baseTables(), owner(), key())) + " → "
                + field.display(world, value);
    }
}
