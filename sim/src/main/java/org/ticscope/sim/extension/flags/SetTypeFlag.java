package org.ticscope.sim.extension.flags;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;

/** Switches one of Heretic's or Hexen's flags for the mobjs of a type that spawn from now on. */
public record SetTypeFlag(MobjType type, RavenFlag flag, boolean on) implements Change {
    @Override
    public void apply(World world) {
        RavenFlags.of(world).set(type, flag, on);
    }

    @Override
    public String describe(World world) {
        return "Every new " + type.title() + ": " + flag.sourceName() + (on ? " on" : " off");
    }
}
