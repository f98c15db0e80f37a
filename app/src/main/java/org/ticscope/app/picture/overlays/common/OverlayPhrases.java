package org.ticscope.app.picture.overlays.common;

import java.util.Locale;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Phrases that several overlays use. */
public final class OverlayPhrases {
    private OverlayPhrases() {}

    public static String when(int tic, Cursor cursor) {
        return tic == cursor.tic()
                ? "this tic"
                : "tic " + tic + " (" + English.count(cursor.tic() - tic, "tic") + " ago)";
    }

    public static String name(World world, int mobj) {
        Mobj found = world.level.mobj(mobj);
        return found != null ? Subject.nameOf(found, world) : Subject.mobj(mobj).title(world);
    }

    public static String degrees(int angle) {
        return String.format(Locale.ROOT, "%.1f°", Angle.toDegrees(angle));
    }
}
