package org.ticscope.sim.debug.edit;

import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;

/** Changes a type before the first level fills, as a patch would. */
public record StartWithType(MobjType type, MobjField field, int value) implements Change {
    @Override
    public void apply(World world) {
        new SetTypeField(type, field, value).apply(world);
    }

    @Override
    public boolean precedesLoading() {
        return true;
    }

    @Override
    public String describe(World world) {
        return new SetTypeField(type, field, value).describe(world) + ", from the start";
    }
}
