package org.ticscope.sim.play.combat;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Intercepts;

/** What aiming and shooting share: a muzzle height, and slopes from it to what a trace meets. */
abstract class LineOfFire extends Subsystem implements Intercepts.Visitor {
    static final int WADING_DEPTH = Fixed.of(10);

    int muzzleZ;

    LineOfFire(World world) {
        super(world);
    }

    void takeUp(Mobj shooter, int range) {
        muzzleZ = shooter.z + (shooter.height >> 1) + Fixed.of(8);
        if (world.extensions.grants(world, shooter, Extension.Trait.WADES)) {
            muzzleZ -= WADING_DEPTH;
        }
        world.scratch.attackRange = range;
    }

    int slopeTo(int z, int fraction) {
        return Fixed.div(z - muzzleZ, Fixed.mul(world.scratch.attackRange, fraction));
    }

    /** A line marked two-sided that has no back is tested with whatever opening was measured last. */
    Scratch openingOf(Line line) {
        world.scratch.measureOpening(line, world.level.sectors);
        if (world.scratch.openTopIsStandIn) {
            world.markInexact("A shot read an opening that an intercepts overflow had filled with a memory address.");
        }
        return world.scratch;
    }

    boolean hasStep(Line line) {
        return line.backSector == Line.NONE
                || world.level.sectors[line.frontSector].floor != world.level.sectors[line.backSector].floor;
    }

    boolean hasLintel(Line line) {
        return line.backSector == Line.NONE
                || world.level.sectors[line.frontSector].ceiling != world.level.sectors[line.backSector].ceiling;
    }
}
