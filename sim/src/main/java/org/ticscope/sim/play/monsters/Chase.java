package org.ticscope.sim.play.monsters;

import java.util.Objects;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** A_Chase: the ladder that an awake monster goes down at each state of its walk. The first rung that holds ends it. */
public final class Chase extends Subsystem {
    private static final int TURN = Angle.DEG_45;
    private static final int GROWL_CHANCE = 3;

    public Chase(World world) {
        super(world);
    }

    // Rule A_Chase A_Hoof A_Metal A_BabyMetal: The chase ladder
    void chase(Mobj actor) {
        // > run down counters; turn {TURN:degrees}° toward the walk
        runDownCounters(actor);
        turnTowardWalk(actor);
        // > if no living target: look round, or rest; stop
        boolean stopped = lacksTarget(actor)
                // > if it just attacked: choose a direction, unless fast; stop @ EXTENSION
                || recoversFromAttack(actor)
                // > if it has melee and is in reach: strike; stop
                || startsMelee(actor)
                // > if move count is 0 (or fast) and it dares: fire; stop
                || startsMissile(actor)
                // > if a net game, and no sight: try other players
                || switchesPlayer(actor);
        if (!stopped) {
            walk(actor);
            // > now and then, growl
            growl(actor);
        }
    }

    private void runDownCounters(Mobj actor) {
        if (actor.reactionTime != 0) {
            actor.reactionTime--;
            probe.note(Fact.REACTION_TIME_SET, actor.id, actor.reactionTime);
        }
        if (actor.threshold != 0) {
            actor.threshold = actor.target == null || actor.target.health <= 0 ? 0 : actor.threshold - 1;
            probe.note(Fact.THRESHOLD_SET, actor.id, actor.threshold);
        }
    }

    /** Facing follows the walk by one turn a call. It is only for show: the step does not wait for it. */
    private void turnTowardWalk(Mobj actor) {
        if (actor.moveDir < Direction.NONE) {
            int before = actor.angle;
            int squared = before & -TURN;
            actor.angle = squared - Integer.signum(squared - Direction.angle(actor.moveDir)) * TURN;
            if (actor.angle != before) {
                probe.note(Fact.TURNED, actor.id, before, actor.angle);
            }
        }
    }

    private boolean lacksTarget(Mobj actor) {
        Mobj target = actor.target;
        if (probe.test(Rule.HAS_LIVE_TARGET, target != null && target.has(Flags.SHOOTABLE), Mobj.idOf(target))) {
            return false;
        }
        if (!world.lookout.findsPlayer(actor, true)) {
            probe.note(Fact.GAVE_UP, actor.id);
            world.mobjs.setState(actor, actor.info.spawnState(), StateCause.GIVES_UP);
        }
        return true;
    }

    private boolean recoversFromAttack(Mobj actor) {
        if (!probe.test(Rule.JUST_ATTACKED, actor.has(Flags.JUSTATTACKED), world.options.fastMonsters() ? 1 : 0)) {
            return false;
        }
        actor.flags &= ~Flags.JUSTATTACKED;
        if (!world.options.fastMonsters() && !world.extensions.chaseStep(world, actor)) {
            world.walking.chooseDirection(actor);
        }
        return true;
    }

    private boolean startsMelee(Mobj actor) {
        Mobj target = Objects.requireNonNull(actor.target);
        if (!probe.test(Rule.HAS_MELEE_ATTACK, actor.info.meleeState() != StateId.NULL)
                || !world.attackChoice.inMeleeRange(actor, target)) {
            return false;
        }
        probe.note(Fact.ATTACKED, actor.id, target.id, 1);
        world.mobjs.playSound(actor, actor.info.attackSound());
        world.mobjs.setState(actor, actor.info.meleeState(), StateCause.IN_REACH);
        return true;
    }

    private boolean startsMissile(Mobj actor) {
        Mobj target = Objects.requireNonNull(actor.target);
        boolean fast = world.options.fastMonsters();
        boolean fires = probe.test(Rule.HAS_RANGED_ATTACK, actor.info.missileState() != StateId.NULL)
                && probe.test(Rule.FREE_TO_FIRE, fast || actor.moveCount == 0, actor.moveCount, fast ? 1 : 0)
                && world.attackChoice.wantsToFire(actor, target);
        if (fires) {
            probe.note(Fact.ATTACKED, actor.id, target.id, 0);
            world.mobjs.setState(actor, actor.info.missileState(), StateCause.FIRES);
            actor.flags |= Flags.JUSTATTACKED;
        }
        return fires;
    }

    /** In a network game, a monster that has lost sight of its target takes any player in view. */
    private boolean switchesPlayer(Mobj actor) {
        return world.options.netGame()
                && probe.test(Rule.MAY_SWITCH_PLAYER, actor.threshold == 0, actor.threshold)
                && !world.sight.canSee(actor, Objects.requireNonNull(actor.target))
                && world.lookout.findsPlayer(actor, true);
    }

    private void walk(Mobj actor) {
        // > if move count is left: step the same way @ EXTENSION
        if (world.extensions.chaseStep(world, actor)) {
            return;
        }
        actor.moveCount--;
        if (!probe.test(Rule.KEEPS_DIRECTION, actor.moveCount >= 0, actor.moveCount, actor.moveDir)
                || !world.walking.step(actor)) {
            // > if not, or if blocked: choose a new direction
            world.walking.chooseDirection(actor);
        }
    }

    private void growl(Mobj actor) {
        Sound sound = actor.info.activeSound();
        if (sound != Sound.NONE && probe.below(Rule.GROWLS, world.random(Roll.GROWL), GROWL_CHANCE)) {
            world.mobjs.playSound(actor, sound);
        }
    }
}
