package org.ticscope.sim.play.players;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.play.sectors.SectorEffects;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.wad.TicCommand;

/** P_PlayerThink: turns a command into thrust, a change of weapon and a use. The body moves later, in its own turn. */
public final class PlayerControl extends Subsystem implements Intercepts.Visitor {
    private static final int USE_RANGE = Fixed.of(64);
    private static final int THRUST_PER_UNIT = 2048;
    private static final int SAW_PULL = 100;
    private static final int MAX_BOB = Fixed.of(16);
    private static final int DEATH_TURN = Angle.DEG_90 / 18;

    public PlayerControl(World world) {
        super(world);
    }

    // Rule Routine.PLAYER_TURN: A player's turn
    public void think(Player player) {
        Mobj body = player.body();
        probe.enter(
                Routine.PLAYER_TURN,
                body.id,
                player.number,
                player.command.forward(),
                player.command.side(),
                player.command.turn() << 16,
                player.command.buttons());
        body.flags = player.noClip ? body.flags | Flags.NOCLIP : body.flags & ~Flags.NOCLIP;
        if (body.has(Flags.JUSTATTACKED)) {
            body.flags &= ~Flags.JUSTATTACKED;
            player.command = new TicCommand(SAW_PULL, 0, 0, player.command.buttons());
            probe.note(Fact.PULLED_BY_SAW, body.id);
        }
        // > if dead: wait for the use key; stop
        if (player.life == Player.Life.DEAD) {
            lieDead(player, body);
        } else {
            live(player, body);
        }
        probe.leave(Routine.PLAYER_TURN);
    }

    private void live(Player player, Mobj body) {
        // > turn; on the ground, push as ordered @ PULLED_BY_SAW
        if (body.reactionTime == 0) {
            move(body, player.command);
        } else {
            body.reactionTime--;
            probe.note(Fact.FROZEN_BY_TELEPORT, body.id, body.reactionTime);
        }
        sway(player, body);
        // > feel the sector: damage, or a secret
        SectorEffects.affect(world, player);
        TicCommand command = player.command;
        if (command.presses(TicCommand.SPECIAL)) {
            command = new TicCommand(command.forward(), command.side(), command.turn(), 0);
            player.command = command;
        }
        if (command.presses(TicCommand.CHANGE_WEAPON)) {
            world.weaponHandling.pressKey(player, command.weaponKey());
        }
        // > if use pressed: trace {USE_RANGE:units} ahead for a line
        if (command.presses(TicCommand.USE) && !player.useHeld) {
            world.intercepts.traceFrom(body, TracePurpose.USE, body.angle, USE_RANGE, this);
        }
        player.useHeld = command.presses(TicCommand.USE);
        // > count down the weapon's state; run its action @ ACTION
        world.weaponHandling.animate(player);
        runDownPowers(player, body);
    }

    /** P_MovePlayer. In the air there is nothing to push against. */
    private void move(Mobj body, TicCommand command) {
        body.angle += command.turn() << 16;
        if (command.forward() == 0 && command.side() == 0) {
            return;
        }
        if (probe.test(
                Rule.ON_THE_GROUND,
                body.z <= body.floorZ || world.extensions.grants(world, body, Extension.Trait.STEERS_IN_AIR),
                body.z,
                body.floorZ)) {
            body.push(body.angle, command.forward() * THRUST_PER_UNIT);
            body.push(body.angle - Angle.DEG_90, command.side() * THRUST_PER_UNIT);
            probe.note(Fact.MOMENTUM_SET, body.id, body.momX, body.momY, body.momZ);
        }
        if (body.state.number() == StateId.PLAY) {
            world.mobjs.setState(body, StateId.PLAY_RUN1, StateCause.MOVES);
        }
    }

    /** The part of P_CalcHeight that play depends on. */
    private static void sway(Player player, Mobj body) {
        player.bob = Math.min(MAX_BOB, (Fixed.mul(body.momX, body.momX) + Fixed.mul(body.momY, body.momY)) >> 2);
    }

    /** PTR_UseTraverse: the first special line is used, unless something closed comes before it. */
    @Override
    public boolean passesLine(Mobj body, Line line, int fraction) {
        if (world.level.specialOf(line) != 0) {
            world.triggers.use(line, body, line.hasBehind(body.x, body.y));
            return false;
        }
        world.scratch.measureOpening(line, world.level.sectors);
        return !probe.test(Rule.LINE_STOPS_USE, world.scratch.openRange <= 0, line.number);
    }

    private static void runDownPowers(Player player, Mobj body) {
        if (player.has(Power.BERSERK)) {
            player.powers[Power.BERSERK.ordinal()]++;
        }
        runsOut(player, Power.INVULNERABILITY);
        runsOut(player, Power.RADIATION_SUIT);
        runsOut(player, Power.LIGHT_GOGGLES);
        if (runsOut(player, Power.INVISIBILITY)) {
            body.flags &= ~Flags.SHADOW;
        }
    }

    private static boolean runsOut(Player player, Power power) {
        return player.has(power) && --player.powers[power.ordinal()] == 0;
    }

    /** P_DeathThink: turn to the killer, and wait for "use". */
    private void lieDead(Player player, Mobj body) {
        world.weaponHandling.animate(player);
        sway(player, body);
        Mobj killer = player.attacker;
        if (killer != null && killer != body) {
            body.angle += Math.max(-DEATH_TURN, Math.min(body.bearingTo(killer) - body.angle, DEATH_TURN));
        }
        if (probe.test(Rule.ASKS_FOR_REBIRTH, player.command.presses(TicCommand.USE))) {
            player.life = Player.Life.AWAITING_REBIRTH;
        }
    }
}
