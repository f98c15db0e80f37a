package org.ticscope.sim.play;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

/** A map object (mobj_t): a monster, player, missile, item or puff. Lengths are fixed point. */
public final class Mobj extends Thinker {
    /** The {@link #player} of a mobj that is not one's body. */
    public static final int NO_PLAYER = -1;

    public int x;
    public int y;
    public int z;
    public int radius;
    public int height;
    public int flags;
    public int angle;
    public int momX;
    public int momY;
    public int momZ;

    /** The highest floor and lowest ceiling that its box touched when it last moved. */
    public int floorZ;

    public int ceilingZ;

    /** The number of the sector under its centre. */
    public int sector;

    public final MobjType type;
    public MobjInfo info;
    public State state;

    /** Tics left in this state, or -1 for ever. */
    public int tics;

    public int health;

    /** A {@code Direction}'s number. */
    public int moveDir;

    /** Chase calls left before a new direction is chosen. A corpse counts its tics to respawning here. */
    public int moveCount;

    /** Chase calls left before it may fire. A player is frozen for this many tics. */
    public int reactionTime;

    /** Chase calls left before being hurt can change its target. */
    public int threshold;

    /** The player it looks for first. */
    public int lastLook;

    /** Whose body it is, from 0. A voodoo doll has a player too. */
    public int player = NO_PLAYER;

    /** Whom a monster chases, or who fired a missile. */
    public @Nullable Mobj target;

    /** Whom a missile homes on or a flame follows; for an arch-vile, its flame. */
    public @Nullable Mobj tracer;

    /** The map thing it came from, and its editor number or -1. */
    public MapThing spawnPoint = MapThing.NONE;

    public int thingNumber = -1;

    /** Its neighbours in its blockmap cell's list. */
    public @Nullable Mobj nextInCell;

    public @Nullable Mobj previousInCell;

    Mobj(int id, MobjInfo info, State state) {
        super(id);
        this.type = info.type();
        this.info = info;
        this.state = state;
        this.tics = state.tics();
        this.radius = info.radius();
        this.height = info.height();
        this.flags = info.flags();
        this.health = info.spawnHealth();
    }

    /** The id of a mobj, or 0 for none. */
    public static int idOf(@Nullable Mobj mobj) {
        return mobj == null ? 0 : mobj.id;
    }

    /** Whether the debugger calls it a monster: it counts as a kill, or is of a kind that can chase. */
    public boolean isMonster() {
        return type != MobjType.PLAYER && (has(Flags.COUNTKILL) || info.seeState() != StateId.NULL);
    }

    /** A living monster with no size, as one raised after crushing is. */
    public boolean isGhost() {
        return health > 0 && isMonster() && isGhostSize(radius, height);
    }

    public static boolean isGhostSize(int radius, int height) {
        return radius == 0 && height == 0;
    }

    /** Whether any of these flags is set. */
    public boolean has(int anyFlag) {
        return (flags & anyFlag) != 0;
    }

    /** Whether its turn would not move it. */
    boolean isAtRest() {
        return (momX | momY | momZ) == 0 && z == floorZ && !has(Flags.SKULLFLY);
    }

    public boolean isPlayer() {
        return player != NO_PLAYER;
    }

    public int top() {
        return z + height;
    }

    public int roughDistanceTo(Mobj other) {
        return Fixed.roughDistance(other.x - x, other.y - y);
    }

    public int bearingTo(Mobj other) {
        return Angle.of(other.x - x, other.y - y);
    }

    /** Sets its horizontal momentum along the way it faces. */
    public void launch(int speed) {
        momX = Fixed.mul(speed, Angle.cos(angle));
        momY = Fixed.mul(speed, Angle.sin(angle));
    }

    public void push(int direction, int speed) {
        momX += Fixed.mul(speed, Angle.cos(direction));
        momY += Fixed.mul(speed, Angle.sin(direction));
    }

    /** Takes tics off its state, leaving at least one. It keeps things born together from animating in step. */
    public void hurry(int fewerTics) {
        tics = Math.max(1, tics - fewerTics);
    }

    public void stop() {
        momX = 0;
        momY = 0;
        momZ = 0;
    }

    @Override
    protected void think(World world) {
        world.mobjs.takeTurn(this);
    }
}
