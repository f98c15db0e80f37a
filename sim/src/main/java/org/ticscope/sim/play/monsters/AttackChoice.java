package org.ticscope.sim.play.monsters;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** The two tests by which a chasing monster decides to attack. */
public final class AttackChoice extends Subsystem {
    private static final int MELEE_REACH = Fixed.of(44);
    private static final int VILE_RANGE = 14 * 64;
    private static final int REVENANT_PUNCH_RANGE = 196;

    public AttackChoice(World world) {
        super(world);
    }

    /** P_CheckMeleeRange: close enough to bite, and nothing in between. Height plays no part. */
    public boolean inMeleeRange(Mobj actor, Mobj target) {
        probe.enter(Routine.CHECK_MELEE, actor.id, target.id);
        int reach = MELEE_REACH + target.info.radius();
        return probe.leave(
                Routine.CHECK_MELEE,
                probe.below(Rule.WITHIN_REACH, actor.roughDistanceTo(target), reach)
                        && world.sight.canSee(actor, target));
    }

    /** P_CheckMissileRange: with a clear view, hit back at once, or else fire by a chance that falls with distance. */
    public boolean wantsToFire(Mobj actor, Mobj target) {
        probe.enter(Routine.CHECK_MISSILE, actor.id, target.id);
        boolean fires = world.sight.canSee(actor, target)
                && (hitsBack(actor)
                        || (probe.test(Rule.HAS_REACTED, actor.reactionTime == 0, actor.reactionTime)
                                && takesTheChance(actor, target)));
        return probe.leave(Routine.CHECK_MISSILE, fires);
    }

    private boolean hitsBack(Mobj actor) {
        boolean hit = probe.test(Rule.JUST_HIT, actor.has(Flags.JUSTHIT));
        actor.flags &= ~Flags.JUSTHIT;
        return hit;
    }

    private boolean takesTheChance(Mobj actor, Mobj target) {
        int distance = actor.roughDistanceTo(target);
        // With no melee attack to wait for, it fires more readily.
        int discount = actor.info.meleeState() == StateId.NULL ? 192 : 64;
        int beyond = Fixed.whole(distance - Fixed.of(discount));
        if (actor.type == MobjType.VILE
                && !probe.test(
                        Rule.WITHIN_VILE_RANGE, beyond <= VILE_RANGE, distance, Fixed.of(VILE_RANGE + discount))) {
            return false;
        }
        if (actor.type == MobjType.UNDEAD
                && probe.test(
                        Rule.PREFERS_TO_PUNCH,
                        beyond < REVENANT_PUNCH_RANGE,
                        distance,
                        Fixed.of(REVENANT_PUNCH_RANGE + discount))) {
            return false;
        }
        boolean eager = switch (actor.type) {
            case UNDEAD, CYBORG, SPIDER, SKULL -> true;
            default -> false;
        };
        int cap = actor.type == MobjType.CYBORG ? 160 : 200;
        int needed = Math.min(eager ? beyond >> 1 : beyond, cap);
        probe.note(Fact.FIRING_ODDS, distance, discount, eager ? 1 : 0, cap, needed);
        int draw = world.random(Roll.FIRE_OR_HOLD);
        return probe.test(Rule.DRAW_ALLOWS_FIRE, draw >= needed, draw, needed);
    }
}
