package org.ticscope.sim.debug.edit;

import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Makes a new mobj, idle, at a place given in fixed point. Like any spawn, it draws one random number. */
public record SpawnMobj(MobjType type, int x, int y, int angle) implements Change {
    @Override
    public void apply(World world) {
        Mobj mobj = world.mobjs.spawnStanding(type, x, y);
        mobj.angle = angle;
        // Without a spawn point of its own, it would respawn at the map's origin on Nightmare.
        mobj.spawnPoint =
                new MapThing(Fixed.whole(x), Fixed.whole(y), (int) Angle.toDegrees(angle), mobj.info.editorNumber(), 0);
    }

    @Override
    public String describe(World world) {
        return "Spawn " + type.title() + " at " + Targets.place(x, y);
    }
}
