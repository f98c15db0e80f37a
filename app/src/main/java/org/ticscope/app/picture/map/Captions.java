package org.ticscope.app.picture.map;

import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.play.sectors.SectorThinker;
import org.ticscope.sim.plugin.Brain;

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
        if (subject.kind() == Subject.Kind.SECTOR_THINKER
                && world.level.thinkers.find(subject.number()) instanceof SectorThinker thinker) {
            return thinker.sector;
        }
        return subject.kind() == Subject.Kind.SECTOR ? subject.number() : -1;
    }

    /** Such as "MAP01 · tic 614 · rng 23". */
    public static String position(Frame frame) {
        return frame.world().level.map.name + (frame.cursor().isInside() ? " · inside tic " : " · tic ")
                + frame.cursor().tic() + " · rng " + frame.world().randomIndex;
    }

    /** What a line special does, with its number and its code in a map editor. */
    public static String special(int number) {
        LineSpecial special = LineSpecial.of(number);
        return special == null ? "special " + number : special.title() + " (" + special.code() + ", " + number + ")";
    }

    private static String doing(World world, Subject subject, StateGroups groups) {
        Mobj mobj = subject.mobjIn(world);
        if (mobj != null) {
            return doing(world, mobj, groups);
        }
        if (subject.kind() == Subject.Kind.LINE) {
            int special = world.level.specialOf(subject.number());
            return special == 0 ? "" : special(special);
        }
        if (subject.kind() == Subject.Kind.SECTOR) {
            Sector sector = world.level.sectors[subject.number()];
            return "floor " + Fixed.whole(sector.floor) + ", ceiling " + Fixed.whole(sector.ceiling);
        }
        return "";
    }

    /** What a monster is doing, or "" for a mobj whose state says little. */
    public static String doing(World world, Mobj mobj, StateGroups groups) {
        if (mobj.removed) {
            return "removed";
        }
        MobjKind kind = MobjKind.of(mobj);
        if (kind == MobjKind.PLAYER) {
            return mobj.health + " health";
        }
        if (kind == MobjKind.CORPSE && mobj.state.number() == StateId.GIBS) {
            return "crushed";
        }
        return kind.acts() ? (mobj.isGhost() ? "ghost, " : "") + behaviour(world, mobj, groups.of(mobj)) : "";
    }

    /** A plug-in's brain borrows the idle and chase states for standing and walking, whatever it stands or walks for. */
    private static String behaviour(World world, Mobj mobj, StateGroup group) {
        if (group == StateGroup.OTHER && mobj.type == MobjType.VILE) {
            return "raising";
        }
        Brain.Conduct conduct = Brain.conductIn(world, mobj.id);
        return conduct == null || (group != StateGroup.SPAWN && group != StateGroup.SEE)
                ? group.doing()
                : conduct.doing();
    }
}
