package org.ticscope.sim.extension.flags;

import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** MF2_BLASTED: Hexen's repulsion, which turns a monster into a thrown weight. */
final class Blasts {
    private static final int SPEED = Fixed.of(20);
    private static final int HARMFUL_SPEED = Fixed.of(3);

    private Blasts() {}

    static void begin(World world, Mobj mobj) {
        Mobj player = world.viewedPlayer().mobj;
        mobj.stop();
        mobj.push(player == null || player == mobj ? mobj.angle + Angle.DEG_180 : player.bearingTo(mobj), SPEED);
        RavenFlag.BLASTED.acted(world, mobj, null, SPEED, 0);
    }

    static void hitWall(World world, Mobj mobj) {
        int damage = mobj.info.mass() / 32;
        RavenFlag.BLASTED.acted(world, mobj, null, 0, damage);
        world.damage.deal(mobj, null, null, damage);
    }

    static void collide(World world, Mobj thrown, Mobj other) {
        other.momX += thrown.momX;
        other.momY += thrown.momY;
        if (other.momX + other.momY > HARMFUL_SPEED) {
            int damage = thrown.info.mass() / 100 + 1;
            RavenFlag.BLASTED.acted(world, thrown, other, 0, damage);
            world.damage.deal(other, thrown, thrown, damage);
            world.damage.deal(thrown, other, other, (other.info.mass() / 100 + 1) / 4);
        }
    }
}
