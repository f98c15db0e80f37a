package org.ticscope.app.picture.map;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;

/** The sort of thing a mobj is to the eye, in the order in which the sorts are painted. */
public enum MobjKind {
    MARKER,
    SCENERY,
    CORPSE,
    ITEM,
    OBSTACLE,
    BARREL,
    MONSTER,
    PLAYER,
    MISSILE,
    EFFECT;

    /** Judged by flags and states rather than by type, so that patched things look like what they have become. */
    public static MobjKind of(Mobj mobj) {
        if (mobj.has(Flags.CORPSE)) {
            return CORPSE;
        }
        if (mobj.isPlayer()) {
            return PLAYER;
        }
        if (mobj.has(Flags.MISSILE)) {
            return MISSILE;
        }
        if (mobj.has(Flags.NOSECTOR)) {
            return MARKER;
        }
        if (mobj.has(Flags.SPECIAL)) {
            return ITEM;
        }
        if (mobj.isMonster()) {
            return MONSTER;
        }
        if (mobj.has(Flags.SHOOTABLE)) {
            return BARREL;
        }
        if (mobj.has(Flags.SOLID)) {
            return OBSTACLE;
        }
        return mobj.has(Flags.NOBLOCKMAP) && mobj.tics != -1 ? EFFECT : SCENERY;
    }

    /** Whether its state says what it is doing. */
    public boolean acts() {
        return this == MONSTER || this == PLAYER || this == CORPSE;
    }

    /** The ink that stands for a mobj in a list: its state group's if it is a monster. */
    public static Ink inkOf(Mobj mobj, StateGroups groups) {
        return switch (of(mobj)) {
            case MONSTER, CORPSE -> Ink.of(groups.of(mobj));
            case PLAYER -> Ink.PLAYER;
            case MISSILE, EFFECT -> Ink.PROJECTILE;
            case ITEM -> Ink.ITEM;
            case BARREL -> Ink.HAZARD;
            case MARKER, SCENERY, OBSTACLE -> Ink.SCENERY;
        };
    }

    /** The letters of a name that a lesson has given: "Gu" for Guard, and "LG" for Left guard. */
    static String monogram(String name) {
        int second = name.indexOf(' ') + 1;
        return second > 0 && second < name.length() && Character.isLetter(name.charAt(second))
                ? "" + name.charAt(0) + Character.toUpperCase(name.charAt(second))
                : name.substring(0, 2);
    }

    /** The two letters that a monster wears. */
    static String monogram(MobjType type) {
        return switch (type) {
            case SHOTGUY -> "Sg";
            case CHAINGUY -> "Cg";
            case VILE -> "AV";
            case KNIGHT -> "HK";
            case SKULL -> "LS";
            case SPIDER -> "SM";
            case PAIN -> "PE";
            case KEEN -> "Ke";
            case BOSSBRAIN -> "Br";
            default -> type.title().substring(0, 2);
        };
    }
}
