package org.ticscope.sim.extension.fixes;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.play.World;

/** Switches the fix for one of Doom's bugs. It does not undo what the bug has already done. */
public record SetFix(Fix fix, boolean on) implements Change {
    @Override
    public void apply(World world) {
        fix.set(world, on);
    }

    @Override
    public String describe(World world) {
        return (on ? "Fix " : "Stop fixing ") + fix.bugName();
    }
}
