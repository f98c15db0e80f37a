package org.ticscope.sim.extension.flags;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Which mobjs have which flags, and the hooks by which they act. As with Doom's own, a mobj copies its type's at birth. */
public final class RavenFlags implements Extension {
    private static final int IRRESISTIBLE = 10_000;

    private final long[] byType;
    private long[] byMobj;

    /** The missile whose move is over for this tic, or 0. */
    private int turnedBack;

    private RavenFlags(long[] byType, long[] byMobj) {
        this.byType = byType;
        this.byMobj = byMobj;
    }

    /** The world's flags, installing them if need be. */
    static RavenFlags of(World world) {
        return world.extensions.obtain(
                RavenFlags.class, () -> new RavenFlags(new long[MobjType.ALL.size()], new long[0]));
    }

    /** Whether a mobj has a flag, the two statuses included. It changes nothing. */
    public static boolean isOn(World world, Mobj mobj, RavenFlag flag) {
        RavenFlags flags = world.extensions.find(RavenFlags.class);
        if (flags == null) {
            return false;
        }
        return flag == RavenFlag.FEETARECLIPPED
                ? flags.has(mobj, RavenFlag.FOOTCLIP) && GroundFlags.standsInLiquid(world, mobj)
                : flags.has(mobj, flag);
    }

    public static boolean isOn(World world, MobjType type, RavenFlag flag) {
        RavenFlags flags = world.extensions.find(RavenFlags.class);
        return flags != null && (flags.byType[type.ordinal()] & flag.mask()) != 0;
    }

    /** Switches a flag for mobjs of a type that are yet to be born. */
    void set(MobjType type, RavenFlag flag, boolean on) {
        byType[type.ordinal()] = switched(byType[type.ordinal()], requireActing(flag), on);
    }

    /** Switches one mobj's flag, with whatever that sets off. */
    void set(World world, Mobj mobj, RavenFlag flag, boolean on) {
        if (has(mobj, requireActing(flag)) == on) {
            return;
        }
        store(mobj, flag, on);
        if (flag == RavenFlag.DORMANT) {
            mobj.tics = on ? -1 : 1;
            flag.acted(world, mobj, null, 0, mobj.tics);
        } else if (on && flag == RavenFlag.BLASTED) {
            Blasts.begin(world, mobj);
        } else if (on && flag == RavenFlag.SPAWNFLOAT) {
            Heights.startAloft(world, mobj);
        }
    }

    private static RavenFlag requireActing(RavenFlag flag) {
        if (!flag.acts()) {
            throw new BadInputException(flag.sourceName() + " has no effect here, so it cannot be switched.");
        }
        return flag;
    }

    boolean has(Mobj mobj, RavenFlag flag) {
        return mobj.id < byMobj.length && (byMobj[mobj.id] & flag.mask()) != 0;
    }

    void store(Mobj mobj, RavenFlag flag, boolean on) {
        if (mobj.id >= byMobj.length) {
            byMobj = Arrays.copyOf(byMobj, 2 * mobj.id + 1);
        }
        byMobj[mobj.id] = switched(byMobj[mobj.id], flag, on);
    }

    private static long switched(long flags, RavenFlag flag, boolean on) {
        return on ? flags | flag.mask() : flags & ~flag.mask();
    }

    /** Hexen ends a move at a rebound. Doom would go on with its second half, into the same obstacle. */
    void endMove(Mobj missile) {
        turnedBack = missile.id;
    }

    /** Whether the mobj has the flag; if so, reports it as acting. */
    boolean acts(World world, Mobj mobj, RavenFlag flag) {
        return has(mobj, flag) && flag.acted(world, mobj);
    }

    @Override
    public Extension copy() {
        var copy = new RavenFlags(byType.clone(), byMobj.clone());
        copy.turnedBack = turnedBack;
        return copy;
    }

    @Override
    public String reason() {
        boolean any = Arrays.stream(byType).anyMatch(flags -> flags != 0)
                || Arrays.stream(byMobj).anyMatch(flags -> flags != 0);
        return any ? "Heretic or Hexen flags are switched on." : "";
    }

    @Override
    public void levelStarting(World world) {
        byMobj = new long[0];
    }

    @Override
    public void spawned(World world, Mobj mobj) {
        for (long rest = byType[mobj.type.ordinal()]; rest != 0; rest &= rest - 1) {
            set(world, mobj, RavenFlag.ALL.get(Long.numberOfTrailingZeros(rest)), true);
        }
    }

    @Override
    public boolean think(World world, Mobj mobj) {
        if (has(mobj, RavenFlag.WINDTHRUST)) {
            GroundFlags.blow(world, mobj);
        }
        if (has(mobj, RavenFlag.DORMANT)) {
            RavenFlag.DORMANT.acted(world, mobj, null, 0, mobj.tics);
        }
        return false;
    }

    @Override
    public void afterTurn(World world, Mobj mobj) {
        if (has(mobj, RavenFlag.FLOATBOB)) {
            Heights.bob(world, mobj);
        }
        if (has(mobj, RavenFlag.BLASTED) && (mobj.momX | mobj.momY) == 0) {
            store(mobj, RavenFlag.BLASTED, false);
        }
        if (has(mobj, RavenFlag.ONMOBJ) && mobj.z <= mobj.floorZ) {
            store(mobj, RavenFlag.ONMOBJ, false);
        }
    }

    @Override
    public boolean chaseStep(World world, Mobj mobj) {
        return acts(world, mobj, RavenFlag.BLASTED);
    }

    @Override
    public Ruling collide(World world, Mobj mover, Mobj other) {
        return OverlapFlags.rule(world, this, mover, other);
    }

    @Override
    public boolean allowsMove(World world, Mobj mobj, int x, int y) {
        return mobj.id != turnedBack
                && (!has(mobj, RavenFlag.CANTLEAVEFLOORPIC) || GroundFlags.staysOnItsFloor(world, mobj, x, y));
    }

    @Override
    public boolean blocked(World world, Mobj mobj) {
        return mobj.id == turnedBack || Rebounds.handle(world, this, mobj);
    }

    @Override
    public boolean slowDown(World world, Mobj mobj) {
        turnedBack = 0;
        return Heights.slowInTheAir(world, this, mobj);
    }

    @Override
    public boolean moveUpOrDown(World world, Mobj mobj) {
        return has(mobj, RavenFlag.FLOATBOB) || (passesOthers(mobj) && Heights.moveAmongOthers(world, this, mobj));
    }

    boolean passesOthers(Mobj mobj) {
        return has(mobj, RavenFlag.PASSMOBJ) && !mobj.has(Flags.CORPSE);
    }

    boolean bounces(Mobj mobj) {
        return has(mobj, RavenFlag.FLOORBOUNCE) && mobj.has(Flags.MISSILE);
    }

    @Override
    public boolean fall(World world, Mobj mobj) {
        return Heights.fall(world, this, mobj);
    }

    @Override
    public boolean land(World world, Mobj mobj) {
        return bounces(mobj) && Rebounds.offFloor(world, mobj);
    }

    @Override
    public boolean allowsDamage(World world, Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        RavenFlag shield = has(victim, RavenFlag.DORMANT) ? RavenFlag.DORMANT : RavenFlag.INVULNERABLE;
        boolean shielded = has(victim, shield) && (shield == RavenFlag.DORMANT || damage < IRRESISTIBLE);
        return !(shielded && shield.acted(world, victim, source, 0, damage));
    }

    @Override
    public boolean allowsTeleport(World world, Mobj mobj) {
        return !acts(world, mobj, RavenFlag.NOTELEPORT);
    }

    @Override
    public boolean grants(World world, Mobj mobj, Trait trait) {
        return switch (trait) {
            case TELEFRAGS -> acts(world, mobj, RavenFlag.TELESTOMP);
            case HITS_SOFTLY -> acts(world, mobj, RavenFlag.NODMGTHRUST);
            case GOES_UNPUNISHED -> acts(world, mobj, RavenFlag.BOSS);
            case TRIPS_LINES -> acts(world, mobj, RavenFlag.MCROSS);
            case WADES ->
                GroundFlags.standsInLiquid(world, mobj)
                        && (acts(world, mobj, RavenFlag.FOOTCLIP) || acts(world, mobj, RavenFlag.FLOORCLIP));
            case STEERS_IN_AIR -> has(mobj, RavenFlag.FLY) || has(mobj, RavenFlag.ONMOBJ);
            case CROSSES_LEDGES -> has(mobj, RavenFlag.BLASTED);
            case BLOODLESS -> has(mobj, RavenFlag.INVULNERABLE);
            case DORMANT -> has(mobj, RavenFlag.DORMANT);
        };
    }
}
