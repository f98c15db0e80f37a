package org.ticscope.sim.debug.edit;

import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The checks and words that kinds of change share. */
public final class Targets {
    private Targets() {}

    public static Mobj mobj(World world, int id) {
        Mobj mobj = world.level.mobj(id);
        if (mobj == null || mobj.removed) {
            throw new BadInputException("there is no mobj " + id + " at this moment");
        }
        return mobj;
    }

    public static int checkRange(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new BadInputException(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    public static String place(int x, int y) {
        return "(" + Fixed.whole(x) + ", " + Fixed.whole(y) + ")";
    }
}
