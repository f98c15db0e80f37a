package org.ticscope.sim.play.senses;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** How a monster with nobody to chase finds somebody. */
public final class Lookout extends Subsystem {
    /** A player this close is noticed even from behind. */
    static final int NOTICED_BEHIND = Fixed.of(64);

    private static final int LOOKS_PER_CALL = 2;

    public Lookout(World world) {
        super(world);
    }

    /** A_Look: listen first, then look ahead. */
    // Rule A_Look: Standing guard
    public void look(Mobj actor) {
        actor.threshold = 0;
        if (hears(actor)
                // > if it sees a player ahead: wake
                || findsPlayer(actor, false)) {
            // > to wake: cry out, and enter the see state
            probe.note(Fact.WOKE, actor.id, Mobj.idOf(actor.target));
            world.mobjs.playSound(actor, wakingCry(actor.info.seeSound()));
            world.mobjs.setState(actor, actor.info.seeState(), StateCause.WAKES);
        }
    }

    /** An ambusher is not deaf: it takes the noise's maker as its target, and waits to see them in any direction. */
    private boolean hears(Mobj actor) {
        // > if its sector remembers a shot,
        Mobj maker = world.level.sectorOf(actor).heard;
        probe.test(Rule.SECTOR_HEARD_NOISE, maker != null, actor.sector, Mobj.idOf(maker));
        // > and the shooter is alive: target them
        if (maker == null || !probe.test(Rule.NOISE_MAKER_SHOOTABLE, maker.has(Flags.SHOOTABLE), maker.id)) {
            return false;
        }
        world.mobjs.setTarget(actor, maker);
        // >   if not in ambush: wake
        return !probe.test(Rule.WAITS_IN_AMBUSH, actor.has(Flags.AMBUSH))
                // >   if in sight, in any direction: wake
                || world.sight.canSee(actor, maker);
    }

    private Sound wakingCry(Sound sound) {
        return switch (sound) {
            case POSIT1, POSIT2, POSIT3 -> Sound.POSIT1.after(world.random(Roll.WAKING_CRY) % 3);
            case BGSIT1, BGSIT2 -> Sound.BGSIT1.after(world.random(Roll.WAKING_CRY) % 2);
            default -> sound;
        };
    }

    /** P_LookForPlayers: takes up the round of players where it last left off, and makes the first one seen its target. */
    // Rule Routine.LOOK_FOR_PLAYERS: Looking for players
    public boolean findsPlayer(Mobj actor, boolean allAround) {
        probe.enter(Routine.LOOK_FOR_PLAYERS, actor.id, allAround ? 1 : 0);
        int lastOfRound = (actor.lastLook - 1) & 3;
        int tried = Mobj.NO_PLAYER;
        // > for up to {LOOKS_PER_CALL} players, in turn:
        for (int looks = 0; ; looks++) {
            while (!world.players[actor.lastLook].inGame) {
                actor.lastLook = (actor.lastLook + 1) & 3;
            }
            if (looks == LOOKS_PER_CALL || actor.lastLook == lastOfRound) {
                if (looks == 0) {
                    probe.note(Fact.LOOK_SKIPPED, actor.lastLook);
                }
                return probe.leave(Routine.LOOK_FOR_PLAYERS, false);
            }
            // Doom asks about a lone player twice. The second answer cannot differ, so it is not worked out.
            if (actor.lastLook != tried && notices(actor, world.players[actor.lastLook], allAround)) {
                // >   take them as the target
                world.mobjs.setTarget(actor, world.players[actor.lastLook].body());
                return probe.leave(Routine.LOOK_FOR_PLAYERS, true);
            }
            tried = actor.lastLook;
            actor.lastLook = (actor.lastLook + 1) & 3;
        }
    }

    private boolean notices(Mobj actor, Player player, boolean allAround) {
        Mobj body = player.body();
        // >   if dead: skip them
        if (!probe.test(Rule.PLAYER_ALIVE, player.health > 0, player.number, player.health)
                // >   if out of sight: skip them
                || !world.sight.canSee(actor, body)) {
            return false;
        }
        // >   if looking ahead only, and they are behind,
        if (allAround) {
            return true;
        }
        int bearing = actor.bearingTo(body);
        int turn = bearing - actor.angle;
        boolean behind = Angle.above(turn, Angle.DEG_90) && Angle.above(Angle.DEG_270, turn);
        int distance = actor.roughDistanceTo(body);
        return probe.test(Rule.IN_FRONT, !behind, turn, actor.angle, bearing)
                // >     and over {NOTICED_BEHIND:units} away: skip them
                || probe.test(Rule.CLOSE_BEHIND, distance <= NOTICED_BEHIND, distance, NOTICED_BEHIND);
    }
}
