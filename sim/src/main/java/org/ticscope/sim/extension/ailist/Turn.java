package org.ticscope.sim.extension.ailist;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.Body;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Probe;

/** One character at work in a world, and the meaning that operands have for it. */
record Turn(World world, AiLists lists, Chr chr, @Nullable Mobj body) {
    Body bodyOf(Mobj mobj) {
        if (chr.motor.activity() == Activity.PATROLLING) {
            // An edit may have moved its pads.
            chr.motor.stops = lists.stage().placesOf(chr.path);
        }
        return new Body(world, lists.atlas, chr.motor, mobj);
    }

    Probe probe() {
        return world.probe;
    }

    /** All of a list's comparisons are strict. */
    boolean compare(ListTopic topic, int value, int limit, boolean below) {
        return probe().test(topic, below ? value < limit : value > limit, value, limit, below ? 1 : 0);
    }

    void stored(Chr owner, ListTopic.Register register, int value) {
        probe().note(ListTopic.STORED, owner.mobj(), register.ordinal(), value);
    }

    /** The mobj that a chr operand names, reporting it if there is none. */
    @Nullable
    Mobj mobj(int code) {
        Mobj found = find(code);
        if (found == null) {
            probe().test(ListTopic.CHR_PRESENT, false, code, 0);
        }
        return found;
    }

    /** The character that a chr operand names. A mobj that has never had a list becomes one. */
    @Nullable
    Chr character(int code) {
        if (code == Codes.SELF) {
            return chr;
        }
        Mobj mobj = mobj(code);
        return mobj == null ? null : lists.chrOf(mobj.id);
    }

    @Nullable
    Mobj find(int code) {
        return switch (code) {
            case Codes.SELF -> body;
            case Codes.PLAYER, Codes.EITHER_PLAYER -> player();
            case Codes.TARGET -> chr.target == 0 ? player() : withId(chr.target);
            case Codes.PRESET -> numbered(chr.role.presetChr());
            default -> numbered(code);
        };
    }

    /** Whom a mobj is after: its list's choice if it runs one, and otherwise Doom's. */
    @Nullable
    Mobj targetOf(Mobj mobj) {
        Chr other = lists.character(mobj.id);
        return other != null && other.saved != null
                ? new Turn(world, lists, other, mobj).find(Codes.TARGET)
                : withId(Mobj.idOf(mobj.target));
    }

    private @Nullable Mobj player() {
        for (Player player : world.players) {
            if (player.inGame) {
                return player.mobj;
            }
        }
        return null;
    }

    /** The character that was given this number, or else the mobj with this id. */
    private @Nullable Mobj numbered(int number) {
        if (number < 0 || number > Codes.LAST_CHR) {
            return null;
        }
        // The last one, since a monster that respawns takes over the number.
        return withId(lists.characters().stream()
                .filter(other -> other.role.number() == number)
                .mapToInt(Chr::mobj)
                .max()
                .orElse(number));
    }

    @Nullable
    Mobj withId(int id) {
        Mobj mobj = world.level.mobj(id);
        return mobj == null || mobj.removed ? null : mobj;
    }

    /** The place that a pad operand names, reporting it if there is none. */
    @Nullable
    Spot pad(int code) {
        Spot place = lists.stage().pads().get(code == Codes.PRESET_PAD ? chr.role.presetPad() : code);
        if (place == null) {
            probe().test(ListTopic.PAD_PRESENT, false, code);
        }
        return place;
    }
}
