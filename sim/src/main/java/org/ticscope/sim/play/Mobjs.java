package org.ticscope.sim.play;

import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;

/** PROVISIONAL: these members are final, and the play code behind them is being written. */
public final class Mobjs {
    private final World world;

    Mobjs(World world) {
        this.world = world;
    }

    void takeTurn(Mobj mobj) {}
    /** Spawns on the floor, or hanging if its type does. */
    public Mobj spawnStanding(MobjType type, int x, int y) {
        MobjInfo info = world.tables.info(type);
        var mobj = new Mobj(world.level.thinkers.nextMobjId(), info, world.tables.state(info.spawnState()));
        mobj.x = x;
        mobj.y = y;
        mobj.sector = world.level.map.bsp.sectorAt(x, y);
        world.level.thinkers.add(mobj);
        return mobj;
    }

    public void remove(Mobj mobj) {
        mobj.removed = true;
    }
    /** Relinks at a new place with no test, as an edit does, and fits floorZ, ceilingZ and z to it. */
    public void place(Mobj mobj, int x, int y) {
        mobj.x = x;
        mobj.y = y;
    }
    /** Sets flags, relinking when MF_NOBLOCKMAP changes. */
    public void setFlags(Mobj mobj, int flags) {
        mobj.flags = flags;
    }
    /** P_SetMobjState: enters a state and runs its action. False if the mobj was removed. */
    public boolean setState(Mobj mobj, int state) {
        mobj.state = world.tables.state(state);
        return true;
    }
}
