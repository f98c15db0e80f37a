package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Changes one column of a mobj type, as a DeHackEd patch would. What a mobj copied when it spawned stays as it was. */
public record SetTypeField(MobjType type, MobjField field, int value) implements FieldChange {
    @Override
    public FieldOwner owner() {
        return new TypeRow(type);
    }

    @Override
    public String key() {
        return English.hyphenated(field);
    }

    @Override
    public String describe(World world) {
        Unit unit = Fields.named(world, owner(), key()).unit();
        return "Every " + type.title() + ": " + field.dehackedName() + " "
                + unit.display(world, world.baseTables().info(type).get(field)) + " → " + unit.display(world, value);
    }
}
