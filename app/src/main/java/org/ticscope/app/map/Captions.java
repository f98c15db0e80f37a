package org.ticscope.app.map;

import java.util.Locale;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** A few words on a subject, for labels and lists. */
public final class Captions {
    private Captions() {}

    /** Such as "Imp 12 · chasing" or "Line 4 · door". */
    public static String brief(World world, Subject subject, StateGroups groups) {
        String doing = subject.existsIn(world) ? doing(world, subject, groups) : "";
        return subject.title(world) + (doing.isEmpty() ? "" : " · " + doing);
    }

    /** The sector that a subject is, or works on, or else -1. */
    public static int sectorOf(World world, Subject subject) {
        if (subject.kind() == Subject.Kind.SECTOR_THINKER) {
            for (Sector sector : world.level.sectors) {
                if (sector.mover != null && sector.mover.id == subject.number()) {
                    return sector.number;
                }
            }
        }
        return subject.kind() == Subject.Kind.SECTOR ? subject.number() : -1;
    }

    private static String doing(World world, Subject subject, StateGroups groups) {
        Mobj mobj = subject.mobjIn(world);
        if (mobj != null) {
            return doing(mobj, groups);
        }
        if (subject.kind() == Subject.Kind.LINE) {
            int special = world.level.lineSpecials[subject.number()];
            return special == 0
                    ? ""
                    : SpecialKind.of(special).title().toLowerCase(Locale.ROOT) + " (special " + special + ")";
        }
        if (subject.kind() == Subject.Kind.SECTOR) {
            Sector sector = world.level.sectors[subject.number()];
            return "floor " + Fixed.whole(sector.floor) + ", ceiling " + Fixed.whole(sector.ceiling);
        }
        return "";
    }

    /** What a monster is doing, or "" for a mobj whose state says little. */
    public static String doing(Mobj mobj, StateGroups groups) {
        if (mobj.removed) {
            return "removed";
        }
        MobjKind kind = MobjKind.of(mobj);
        if (kind == MobjKind.PLAYER) {
            return mobj.health + " health";
        }
        return kind.acts()
                ? (MobjKind.isGhost(mobj) ? "ghost, " : "") + groups.of(mobj).doing()
                : "";
    }
}
