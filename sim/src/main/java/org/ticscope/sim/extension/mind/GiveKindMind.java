package org.ticscope.sim.extension.mind;

import java.util.Locale;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;

/** Gives one of the world's minds to every monster of a kind, now and later, or hands them back if the name is "". */
public record GiveKindMind(MobjType kind, String mind) implements Change {
    @Override
    public void apply(World world) {
        if (mind.isEmpty()) {
            Minds.of(world).releaseKind(world, kind);
        } else {
            Minds.of(world).giveToKind(world, kind, mind);
        }
    }

    @Override
    public String describe(World world) {
        String who = "every " + kind.title().toLowerCase(Locale.ROOT);
        return mind.isEmpty() ? "Hand " + who + " back to Doom's AI" : "Give " + mind + " to " + who;
    }
}
