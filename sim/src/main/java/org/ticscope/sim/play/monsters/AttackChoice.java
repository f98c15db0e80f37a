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
    private static final int DISCOUNT = 64;

    /** With no melee attack to wait for, it fires more readily. */
    private static final int DISCOUNT_WITHOUT_MELEE = 192;

    public AttackChoice(World world) {
        super(world);
    }

    /** P_CheckMeleeRange: close enough to bite, and nothing in between. Height plays no part. */
    // Rule Routine.CHECK_MELEE: In melee range?
    public boolean inMeleeRange(Mobj actor, Mobj target) {
        probe.enter(Routine.CHECK_MELEE, actor.id, target.id);
        // > reach = {MELEE_REACH:units} + the target's radius
        int reach = MELEE_REACH + target.info.radius();
        return probe.leave(
                Routine.CHECK_MELEE,
                // > if distance not under reach: return no
                probe.below(Rule.WITHIN_REACH, actor.roughDistanceTo(target), reach)
                        // > return whether the target is in sight
                        && world.sight.canSee(actor, target));
    }

    /** P_CheckMissileRange: with a clear view, hit back at once, or else fire by a chance that falls with distance. */
    // Rule Routine.CHECK_MISSILE: Dare it fire?
    boolean wantsToFire(Mobj actor, Mobj target) {
        probe.enter(Routine.CHECK_MISSILE, actor.id, target.id);
        // > if target out of sight: return no
        boolean fires = world.sight.canSee(actor, target)
                // > if just felt pain: return yes
                && (hitsBack(actor)
                        // > if reaction time not over: return no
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
        // > beyond = distance − {DISCOUNT} ({DISCOUNT_WITHOUT_MELEE} with no melee)
        int discount = actor.info.meleeState() == StateId.NULL ? DISCOUNT_WITHOUT_MELEE : DISCOUNT;
        int beyond = Fixed.whole(distance - Fixed.of(discount));
        // > if vile too far or revenant too near: return no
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
        // > need = beyond, halved for four kinds, and capped
        boolean eager = switch (actor.type) {
            case UNDEAD, CYBORG, SPIDER, SKULL -> true;
            default -> false;
        };
        int cap = actor.type == MobjType.CYBORG ? 160 : 200;
        int needed = Math.min(eager ? beyond >> 1 : beyond, cap);
        probe.note(Fact.FIRING_ODDS, distance, discount, eager ? 1 : 0, cap, needed);
        // > return whether a draw is at least need
        int draw = world.random(Roll.FIRE_OR_HOLD);
        return probe.test(Rule.DRAW_ALLOWS_FIRE, draw >= needed, draw, needed);
    }
}
