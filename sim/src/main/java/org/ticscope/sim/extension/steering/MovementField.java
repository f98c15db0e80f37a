package org.ticscope.sim.extension.steering;

import java.util.Arrays;
import org.ticscope.sim.debug.field.Choice;
import org.ticscope.sim.debug.field.ExtraFields;
import org.ticscope.sim.debug.field.FieldLimits;
import org.ticscope.sim.debug.field.FieldTable;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.play.Mobj;

/** Lets a mobj's way of moving be read as a field. */
final class MovementField implements ExtraFields {
    @Override
    public void addTo(FieldTable<Mobj> table) {
        var modes = Choice.numbered(Arrays.stream(Mode.values()).map(Mode::word).toList());
        table.row("movement", "Movement", "How it finds its way to its target.")
                .add(
                        Unit.CHOICE,
                        FieldLimits.oneOf(modes),
                        (world, mobj) -> Movement.modeOf(world, mobj).ordinal(),
                        null);
    }
}
