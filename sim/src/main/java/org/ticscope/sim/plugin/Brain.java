package org.ticscope.sim.plugin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** An extension that decides for some monsters, in place of Doom's looking and chasing. */
public interface Brain extends Extension {
    /**
     * What Doom's own fields and states would tell of a monster, if Doom decided for it.
     *
     * @param doing a few words for a label, such as "patrolling"
     * @param victim the mobj that it last attacked, or 0
     */
    record Conduct(String doing, boolean hasWoken, int victim) {}

    /** Null for a mobj that it does not decide for. */
    @Nullable
    Conduct conductOf(int mobj);

    /** Hands a mobj back to Doom's own AI, if it has it. */
    void release(Mobj mobj);

    /** A mobj has one brain at most. */
    default void takeFromOthers(World world, Mobj mobj) {
        allIn(world).stream().filter(other -> other != this).forEach(other -> other.release(mobj));
    }

    static List<Brain> allIn(World world) {
        return world.extensions.all().stream()
                .filter(Brain.class::isInstance)
                .map(Brain.class::cast)
                .toList();
    }

    /** Null for a mobj that Doom decides for. */
    static @Nullable Conduct conductIn(World world, int mobj) {
        for (Extension extension : world.extensions.all()) {
            Conduct conduct = extension instanceof Brain brain ? brain.conductOf(mobj) : null;
            if (conduct != null) {
                return conduct;
            }
        }
        return null;
    }
}
