package org.ticscope.sim.play.monsters;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;

/** The lost soul's charge, and the pain elemental that spits them. */
final class LostSouls extends Subsystem {
    private static final int CHARGE_SPEED = Fixed.of(20);
    private static final int MOST_SOULS = 20;

    LostSouls(World world) {
        super(world);
    }

    // Rule A_SkullAttack: A lost soul's charge
    void charge(Mobj soul) {
        // > face the target
        Mobj target = world.attacks.faceTarget(soul);
        if (target == null) {
            return;
        }
        // > fly at its middle, at {CHARGE_SPEED:units} a tic
        soul.flags |= Flags.SKULLFLY;
        world.mobjs.playSound(soul, soul.info.attackSound());
        soul.launch(CHARGE_SPEED);
        soul.momZ = (target.z + (target.height >> 1) - soul.z) / world.missiles.ticsToReach(soul, target, CHARGE_SPEED);
        probe.note(Fact.MOMENTUM_SET, soul.id, soul.momX, soul.momY, soul.momZ);
    }

    /** A_PainAttack. */
    void spitAtTarget(Mobj elemental) {
        if (world.attacks.faceTarget(elemental) != null) {
            spit(elemental, elemental.angle);
        }
    }

    /** A_PainDie, after its fall. */
    void burst(Mobj elemental) {
        for (int quarter = 1; quarter <= 3; quarter++) {
            spit(elemental, elemental.angle + quarter * Angle.DEG_90);
        }
    }

    /** A_PainShootSkull. A soul that is born inside something dies at once. */
    // Rule A_PainAttack A_PainDie: Spitting lost souls
    private void spit(Mobj elemental, int angle) {
        // > if over {MOST_SOULS} souls on the level: stop
        int souls = world.level.thinkers.count(mobj -> mobj.type == MobjType.SKULL);
        if (probe.above(Rule.TOO_MANY_SOULS, souls, MOST_SOULS)) {
            return;
        }
        // > spawn one a little way off
        int ahead = Fixed.of(4)
                + 3
                        * (elemental.info.radius()
                                + world.tables.info(MobjType.SKULL).radius())
                        / 2;
        Mobj soul = world.mobjs.spawn(
                MobjType.SKULL,
                elemental.x + Fixed.mul(ahead, Angle.cos(angle)),
                elemental.y + Fixed.mul(ahead, Angle.sin(angle)),
                elemental.z + Fixed.of(8));
        // > if there is room:
        if (world.mover.tryMove(soul, soul.x, soul.y)) {
            // >   it takes the same target, and charges
            world.mobjs.setTarget(soul, elemental.target);
            charge(soul);
        } else {
            // > else it dies
            world.damage.deal(soul, elemental, elemental, 10_000);
        }
    }
}
