package org.ticscope.sim.play;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.wad.GameOptions;

/** A mobj's life: birth, its turn in each tic, its changes of state, and removal. */
public final class Mobjs extends Subsystem {
    /** Heights that {@link #spawn} takes to mean "on the floor" and "hanging from the ceiling". */
    public static final int ON_FLOOR = Integer.MIN_VALUE;

    static final int ON_CEILING = Integer.MAX_VALUE;

    private static final int LONGER_THAN_ANY_LIST = 1_000_000;

    private int nesting;

    Mobjs(World world) {
        super(world);
    }

    /** Whether nobody wants the reports and hooks round a turn. */
    boolean turnsAreQuiet() {
        return !probe.isRecording() && !world.extensions.any();
    }

    /** {@link #takeTurn}, when turns are quiet. Most turns are waits, and this is small enough to join the thinker loop. */
    void takeQuietTurn(Mobj mobj) {
        if (mobj.tics == 1 || !mobj.isAtRest()) {
            think(mobj);
        } else if (mobj.tics != -1) {
            mobj.tics--;
        } else if (world.options.monstersRespawn()) {
            think(mobj);
        }
    }

    // Rule Routine.MOBJ_TURN: A mobj's turn
    public void takeTurn(Mobj mobj) {
        probe.enter(Routine.MOBJ_TURN, mobj.id, mobj.type.ordinal());
        if (!world.extensions.think(world, mobj)) {
            think(mobj);
        }
        world.extensions.afterTurn(world, mobj);
        probe.leave(Routine.MOBJ_TURN);
    }

    /** P_MobjThinker: momentum, then gravity, then the state's countdown. Decisions come only with a new state. */
    private void think(Mobj mobj) {
        // > if it has momentum: move across
        if ((mobj.momX | mobj.momY) != 0 || mobj.has(Flags.SKULLFLY)) {
            world.momentum.moveAcross(mobj);
        }
        // > if off the floor or rising: move up or down
        if ((mobj.z != mobj.floorZ || mobj.momZ != 0) && !mobj.removed) {
            world.momentum.moveUpOrDown(mobj);
        }
        if (mobj.removed) {
            return;
        }
        // > if its state lasts for ever: @ DEAD_LONG_ENOUGH RESPAWNING_TIC
        if (mobj.tics == -1) {
            if (mobj.has(Flags.COUNTKILL)) {
                // >   a corpse may respawn, on Nightmare
                world.respawns.considerMonster(mobj);
            }
            return;
        }
        // > else count down; when the count is 0:
        mobj.tics--;
        if (probe.isRecording()) {
            probe.test(Rule.STATE_OVER, mobj.tics == 0, mobj.tics, mobj.state.number());
        }
        if (mobj.tics == 0) {
            // >   enter the next state @ STATE_ENTERED REMOVED
            // >   run that state's action @ ACTION
            setState(mobj, mobj.state.next(), StateCause.NEXT);
        }
    }

    /** A change of state for which {@link StateCause} has no name. */
    public boolean setState(Mobj mobj, int number) {
        return setState(mobj, number, StateCause.SET);
    }

    /** P_SetMobjState: enters a state and runs its action, going on at once through states of 0 tics. False if it ends in removal. */
    public boolean setState(Mobj mobj, int number, StateCause cause) {
        int next = number;
        for (int chained = 0; ; chained++) {
            State state = world.stateToEnter(next);
            int from = mobj.state.number();
            mobj.state = state;
            if (next == StateId.NULL) {
                remove(mobj);
                return false;
            }
            if (chained > StateCycle.LONGEST_CHAIN || nesting > StateCycle.DEEPEST_NESTING) {
                throw StateCycle.halt(world, state);
            }
            mobj.tics = state.tics();
            StateCause why = chained == 0 ? cause : StateCause.NEXT;
            probe.note(Fact.STATE_ENTERED, mobj.id, from, next, mobj.tics, mobj.type.ordinal(), why.ordinal());
            if (state.action() != Action.NONE) {
                nesting++;
                world.actions.run(mobj, state.action());
                nesting--;
            }
            if (mobj.tics != 0) {
                return true;
            }
            next = state.next();
        }
    }

    /** P_SpawnMobj. The first state's action is not run. */
    public Mobj spawn(MobjType type, int x, int y, int z) {
        Level level = world.level;
        MobjInfo info = world.tables.info(type);
        var mobj = new Mobj(level.thinkers.nextMobjId(), info, world.stateToEnter(info.spawnState()));
        mobj.reactionTime = world.options.skill() == GameOptions.NIGHTMARE ? 0 : info.reactionTime();
        mobj.lastLook = world.random(Roll.FIRST_PLAYER_TO_LOOK_FOR) % GameOptions.MAX_PLAYERS;
        Sector sector = level.sectorAt(x, y);
        settle(mobj, x, y, sector.number);
        mobj.floorZ = sector.floor;
        mobj.ceilingZ = sector.ceiling;
        mobj.z = switch (z) {
            case ON_FLOOR -> sector.floor;
            case ON_CEILING -> sector.ceiling - info.height();
            default -> z;
        };
        level.thinkers.add(mobj);
        probe.note(Fact.SPAWNED, mobj.id, type.ordinal(), x, y, mobj.z);
        world.extensions.spawned(world, mobj);
        return mobj;
    }

    /** Spawns on the floor, or hanging if its type does. */
    public Mobj spawnStanding(MobjType type, int x, int y) {
        return spawn(type, x, y, (world.tables.info(type).flags() & Flags.SPAWNCEILING) != 0 ? ON_CEILING : ON_FLOOR);
    }

    /** Spawns a map thing where the map puts it, and remembers that place for a respawn. */
    public Mobj spawnThing(MobjType type, MapThing thing, int thingNumber) {
        Mobj mobj = spawnStanding(type, Fixed.of(thing.x()), Fixed.of(thing.y()));
        mobj.spawnPoint = thing;
        mobj.thingNumber = thingNumber;
        mobj.angle = thing.facing();
        return mobj;
    }

    /** P_RemoveMobj: out of the blockmap now, and out of the thinker list when its turn next comes. */
    public void remove(Mobj mobj) {
        world.respawns.rememberItem(mobj);
        lift(mobj);
        mobj.removed = true;
        probe.note(Fact.REMOVED, mobj.id);
    }

    /** P_UnsetThingPosition and P_SetThingPosition: moves a mobj with no test, to the head of its new cell's list. */
    public void relink(Mobj mobj, int x, int y, int sector) {
        lift(mobj);
        settle(mobj, x, y, sector);
    }

    /** Relinks at a new place with no test, as an edit does, and fits floorZ, ceilingZ and z to it. */
    public void place(Mobj mobj, int x, int y) {
        boolean grounded = mobj.z <= mobj.floorZ;
        Sector sector = world.level.sectorAt(x, y);
        relink(mobj, x, y, sector.number);
        mobj.floorZ = sector.floor;
        mobj.ceilingZ = sector.ceiling;
        mobj.z = grounded ? sector.floor : Math.max(sector.floor, Math.min(mobj.z, sector.ceiling - mobj.height));
    }

    /** Sets flags, relinking when MF_NOBLOCKMAP changes. */
    public void setFlags(Mobj mobj, int flags) {
        boolean relinks = ((mobj.flags ^ flags) & Flags.NOBLOCKMAP) != 0 && !mobj.removed;
        if (relinks) {
            lift(mobj);
        }
        mobj.flags = flags;
        if (relinks) {
            settle(mobj, mobj.x, mobj.y, mobj.sector);
        }
    }

    public void setTarget(Mobj mobj, @Nullable Mobj target) {
        Mobj old = mobj.target;
        mobj.target = target;
        if (old != target) {
            probe.note(Fact.TARGET_SET, mobj.id, Mobj.idOf(old), Mobj.idOf(target));
        }
    }

    /** Plays a sound for the person at the screen. No monster hears it. */
    public void playSound(Mobj source, Sound sound) {
        if (sound != Sound.NONE) {
            probe.note(Fact.SOUND_PLAYED, source.id, sound.ordinal());
        }
    }

    /** P_SubstNullMobj: where Doom follows a null pointer, it finds a mobj at (0, 0, 0) with no size and no flags. */
    public Mobj orOrigin(@Nullable Mobj mobj) {
        if (mobj != null) {
            return mobj;
        }
        var origin = new Mobj(0, world.tables.info(MobjType.PLAYER), world.tables.state(StateId.NULL));
        origin.flags = 0;
        origin.radius = 0;
        origin.height = 0;
        origin.sector = world.level.map.sectorAt(0, 0);
        return origin;
    }

    /** A mobj of the same size, standing somewhere else, that is no part of the world. It is for asking about sight. */
    public Mobj standIn(Mobj like, int x, int y) {
        return standIn(like.info, like.state, x, y);
    }

    /** The same for a type, as it would spawn. */
    public Mobj standIn(MobjType type, int x, int y) {
        MobjInfo info = world.tables.info(type);
        return standIn(info, world.stateToEnter(info.spawnState()), x, y);
    }

    private Mobj standIn(MobjInfo info, State state, int x, int y) {
        var other = new Mobj(0, info, state);
        other.x = x;
        other.y = y;
        other.sector = world.level.map.sectorAt(x, y);
        other.z = world.level.sectors[other.sector].floor;
        return other;
    }

    /** The next mobj in a cell's list, of which {@code seen} have been met. A wrecked blockmap can tie a list in a loop. */
    public @Nullable Mobj nextInCell(Mobj mobj, int seen) {
        if (seen > LONGER_THAN_ANY_LIST) {
            throw loopThrough(mobj);
        }
        return mobj.nextInCell;
    }

    private HaltException loopThrough(Mobj mobj) {
        return world.halt(
                "the blockmap list that holds mobj " + mobj.id + " has become a loop, which would hang Doom.");
    }

    private void lift(Mobj mobj) {
        if (!mobj.has(Flags.NOBLOCKMAP)) {
            world.level.grid.unlink(mobj);
        }
    }

    private void settle(Mobj mobj, int x, int y, int sector) {
        mobj.x = x;
        mobj.y = y;
        mobj.sector = sector;
        if (!mobj.has(Flags.NOBLOCKMAP)) {
            world.level.grid.link(mobj);
        }
    }

    /** Meets each mobj linked in a cell (P_BlockThingsIterator). False as soon as the visitor says so. */
    public boolean eachInCell(int column, int row, Predicate<Mobj> visitor) {
        BlockGrid grid = world.level.grid;
        int cell = grid.cell(column, row);
        probe.note(Fact.CELL_SEARCHED_FOR_THINGS, column, row, cell < 0 ? 0 : 1);
        int seen = 0;
        for (Mobj mobj = grid.firstIn(cell); mobj != null; mobj = nextInCell(mobj, ++seen)) {
            if (!visitor.test(mobj)) {
                return false;
            }
        }
        return true;
    }

    /** The same for every cell within reach of a point, column by column. */
    public boolean eachNear(int x, int y, int reach, Predicate<Mobj> visitor) {
        BlockGrid grid = world.level.grid;
        int right = grid.column(x + reach);
        int bottom = grid.row(y - reach);
        int top = grid.row(y + reach);
        for (int column = grid.column(x - reach); column <= right; column++) {
            for (int row = bottom; row <= top; row++) {
                if (!eachInCell(column, row, visitor)) {
                    return false;
                }
            }
        }
        return true;
    }
}
