package org.ticscope.app.picture.overlays.common;

import java.util.Locale;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Phrases that several overlays use. */
public final class OverlayPhrases {
    private OverlayPhrases() {}

    /** Such as "1 tic" or "3 tics". */
    public static String count(int count, String noun) {
        String plural = noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
        return count + " " + (count == 1 ? noun : plural);
    }

    public static String when(int tic, Cursor cursor) {
        return tic == cursor.tic() ? "this tic" : "tic " + tic + " (" + count(cursor.tic() - tic, "tic") + " ago)";
    }

    public static String name(World world, int mobj) {
        Mobj found = world.level.mobj(mobj);
        return found != null ? Subject.nameOf(found, world) : Subject.mobj(mobj).title(world);
    }

    public static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String degrees(int angle) {
        return String.format(Locale.ROOT, "%.1f°", Angle.toDegrees(angle));
    }

    public static String hex(int value) {
        return String.format(Locale.ROOT, "0x%08X", value);
    }
}
