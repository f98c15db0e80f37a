package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

/** Changes one column of a mobj type, as a DeHackEd patch would. What a mobj copied when it spawned stays as it was. */
public record SetTypeField(MobjType type, MobjField field, int value) implements Change {
    @Override
    public void apply(World world) {
        Tables tables = world.baseTables();
        String name = field.dehackedName();
        if (field.isState()) {
            Targets.checkRange(name, value, 0, tables.stateCount() - 1);
        } else if (field.isSound()) {
            Targets.checkRange(name, value, 0, Sound.ALL.size() - 1);
        } else if (field == MobjField.MASS) {
            Targets.checkRange("Mass, which knockback is divided by,", value, 1, Integer.MAX_VALUE);
        } else if (field == MobjField.RADIUS || field == MobjField.HEIGHT) {
            Targets.checkRange(name + ", in fixed point,", value, 0, Fixed.of(field == MobjField.RADIUS ? 1024 : 4096));
        }
        world.setBaseTables(tables.with(tables.info(type).with(field, value)));
    }

    @Override
    public String describe(World world) {
        return "Every " + type.title() + ": " + field.dehackedName() + " "
                + show(world, world.baseTables().info(type).get(field)) + " → " + show(world, value);
    }

    private String show(World world, int number) {
        return Unit.ofColumn(field, world.baseTables().info(type)).display(world, number);
    }
}
