package org.ticscope.sim.play.movement;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;

/** PIT_CheckThing: what happens when a mover's box overlaps another mobj's. */
public final class Contact extends Subsystem {
    public Contact(World world) {
        super(world);
    }

    /** Whether the mover may go on. */
    boolean letsPass(Mobj mover, Mobj other) {
        Extension.Ruling ruling = world.extensions.collide(world, mover, other);
        if (ruling != Extension.Ruling.AS_DOOM) {
            return ruling == Extension.Ruling.PASS;
        }
        if (!mover.has(Flags.SKULLFLY | Flags.MISSILE)) {
            // >   take it if an item; if solid: return no
            boolean solid = other.has(Flags.SOLID);
            if (other.has(Flags.SPECIAL) && world.collision.moverPicksUp()) {
                world.pickups.touch(mover, other);
            }
            return !probe.test(Rule.THING_IS_SOLID, solid, other.id, mover.radius + other.radius);
        }
        // >   a charge strikes it: return no
        if (mover.has(Flags.SKULLFLY)) {
            slam(mover, other);
            return false;
        }
        return missileFliesOn(mover, other);
    }

    private void slam(Mobj skull, Mobj other) {
        probe.note(Fact.STRUCK, skull.id, other.id);
        world.damage.deal(other, skull, skull, world.rollDie(Roll.IMPACT_DAMAGE, 8) * skull.info.damage());
        // If the blow woke the victim and it took a step, it is now "the mover", and Doom stops it instead.
        world.momentum.endCharge(world.collision.mover());
    }

    private boolean missileFliesOn(Mobj missile, Mobj other) {
        // >   a missile passes over, under, or its shooter
        boolean level = missile.z <= other.top() && missile.top() >= other.z;
        if (!probe.test(Rule.MISSILE_AT_ITS_HEIGHT, level, other.id, missile.z, missile.top(), other.z, other.top())) {
            return true;
        }
        Mobj shooter = missile.target;
        if (other == shooter) {
            return probe.test(Rule.MISSILE_MEETS_SHOOTER, true, other.id);
        }
        // >   else the missile strikes it: return no
        if (shooter != null && probe.test(Rule.SAME_SPECIES, isSparedBy(shooter, other), other.id, shooter.id)) {
            return false;
        }
        if (!other.has(Flags.SHOOTABLE)) {
            return !probe.test(Rule.THING_IS_SOLID, other.has(Flags.SOLID), other.id, missile.radius + other.radius);
        }
        probe.note(Fact.STRUCK, missile.id, other.id);
        world.damage.deal(other, missile, shooter, world.rollDie(Roll.IMPACT_DAMAGE, 8) * missile.info.damage());
        return false;
    }

    /** A missile bursts harmlessly on its shooter's own kind, unless they are players. */
    public boolean isSparedBy(Mobj shooter, Mobj other) {
        return species(shooter) == species(other)
                && other.type != MobjType.PLAYER
                && world.tables.misc(Misc.MONSTERS_INFIGHT) != Misc.INFIGHT_ON;
    }

    private static MobjType species(Mobj mobj) {
        return mobj.type == MobjType.KNIGHT ? MobjType.BRUISER : mobj.type;
    }
}
