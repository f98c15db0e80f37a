package org.ticscope.sim.play.players;

import java.util.Objects;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.info.WeaponInfo;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.StateCycle;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.WeaponSprite;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.wad.TicCommand;

/** The held weapon's state machine: raising, waiting, firing and lowering. */
public final class WeaponHandling extends Subsystem {
    private static final int RAISED = Fixed.of(32);
    private static final int LOWERED = Fixed.of(128);
    private static final int SWITCH_SPEED = Fixed.of(6);

    private final Firing firing = new Firing(world);
    private int nesting;

    public WeaponHandling(World world) {
        super(world);
    }

    /** P_SetupPsprites. */
    public void equip(Player player) {
        player.gun.state = StateId.NULL;
        player.flash.state = StateId.NULL;
        bringUp(player, player.readyWeapon);
    }

    /** P_DropWeapon. */
    public void lower(Player player) {
        enter(player, player.gun, held(player).downState());
    }

    void pressKey(Player player, int key) {
        Weapon weapon = Arsenal.forKey(world.content, player, key);
        if (player.has(weapon) && weapon != player.readyWeapon && Arsenal.exists(world.content, weapon)) {
            player.pendingWeapon = weapon;
        }
    }

    /** P_MovePsprites. */
    void animate(Player player) {
        countDown(player, player.gun);
        countDown(player, player.flash);
        player.flash.y = player.gun.y;
    }

    private void countDown(Player player, WeaponSprite sprite) {
        if (sprite.state != StateId.NULL && sprite.tics != -1 && --sprite.tics == 0) {
            enter(player, sprite, world.tables.state(sprite.state).next());
        }
    }

    WeaponInfo held(Player player) {
        return world.tables.weapon(player.readyWeapon);
    }

    /** P_SetPsprite. Unlike a mobj, it goes on from whatever state its action left it in. */
    void enter(Player player, WeaponSprite sprite, int number) {
        sprite.state = number;
        for (int chained = 0; sprite.state != StateId.NULL; chained++) {
            State state = world.stateToEnter(sprite.state);
            if (chained > StateCycle.LONGEST_CHAIN || nesting > StateCycle.DEEPEST_NESTING) {
                throw StateCycle.halt(world, state);
            }
            sprite.tics = state.tics();
            if (state.misc1() != 0) {
                sprite.y = Fixed.of(state.misc2());
            }
            if (state.action() != Action.NONE) {
                probe.enter(Routine.ACTION, player.body().id, state.action().ordinal());
                nesting++;
                run(player, sprite, state);
                nesting--;
                probe.leave(Routine.ACTION);
            }
            if (sprite.tics != 0 || sprite.state == StateId.NULL) {
                return;
            }
            sprite.state = world.tables.state(sprite.state).next();
        }
    }

    private void run(Player player, WeaponSprite sprite, State state) {
        switch (state.action()) {
            case WEAPON_READY -> ready(player, sprite);
            case REFIRE, CLOSE_SHOTGUN2 -> refire(player);
            // Rule A_CheckReload: Reloading
            case CHECK_RELOAD -> hasAmmoOrSwitches(player);
            case LOWER -> sink(player, sprite);
            case RAISE -> rise(player, sprite);
            default -> firing.run(player, state);
        }
    }

    /** A_WeaponReady. The launcher and the BFG need a fresh press. */
    // Rule A_WeaponReady: Ready to fire
    private void ready(Player player, WeaponSprite sprite) {
        Mobj body = player.body();
        if (body.state.number() == StateId.PLAY_ATK1 || body.state.number() == StateId.PLAY_ATK2) {
            world.mobjs.setState(body, StateId.PLAY, StateCause.STOPS);
        }
        // > if changing weapon, or dead: do not fire
        if (player.pendingWeapon != null || player.health == 0) {
            lower(player);
            return;
        }
        // > if trigger not pulled: stop
        boolean pressed = probe.test(
                Rule.TRIGGER_PULLED, player.command.presses(TicCommand.ATTACK), player.readyWeapon.ordinal());
        boolean repeats = player.readyWeapon != Weapon.ROCKET_LAUNCHER && player.readyWeapon != Weapon.BFG;
        boolean fires = pressed && (repeats || !player.attackHeld);
        player.attackHeld = pressed;
        if (fires) {
            fire(player);
        } else {
            sprite.y = RAISED
                    + Fixed.mul(player.bob, Angle.fineSine((128 * world.level.time) & (Angle.FINE_ANGLES / 2 - 1)));
        }
    }

    // Rule A_ReFire A_CloseShotgun2: Firing again
    private void refire(Player player) {
        // > if trigger not pulled: check the ammo; stop
        if (player.command.presses(TicCommand.ATTACK) && player.pendingWeapon == null && player.health != 0) {
            player.refire++;
            fire(player);
        } else {
            player.refire = 0;
            hasAmmoOrSwitches(player);
        }
    }

    /** P_FireWeapon: the one source of noise in the game, the fist included. */
    private void fire(Player player) {
        if (hasAmmoOrSwitches(player)) {
            // > start the attack
            probe.note(Fact.WEAPON_FIRED, player.body().id, player.readyWeapon.ordinal());
            world.mobjs.setState(player.body(), StateId.PLAY_ATK1, StateCause.SHOOTS);
            enter(player, player.gun, held(player).attackState());
            // > flood the sectors with its noise
            world.hearing.makeNoise(player.body());
        }
    }

    /** P_CheckAmmo. */
    private boolean hasAmmoOrSwitches(Player player) {
        int type = held(player).ammo();
        int needed = switch (player.readyWeapon) {
            case BFG -> world.tables.misc(Misc.BFG_CELLS_PER_SHOT);
            case SUPER_SHOTGUN -> 2;
            default -> 1;
        };
        // > if too little ammo: change weapon; stop
        int rounds = Arsenal.rounds(player, type);
        if (type == Ammo.NONE || probe.test(Rule.HAS_AMMO, rounds >= needed, rounds, needed)) {
            return true;
        }
        player.pendingWeapon = Arsenal.fallback(world.content, player);
        lower(player);
        return false;
    }

    // Rule A_Lower: Changing weapon
    private void sink(Player player, WeaponSprite sprite) {
        // > lower the weapon by {SWITCH_SPEED:units}
        sprite.y += SWITCH_SPEED;
        // > if all the way: raise the next
        if (sprite.y < LOWERED) {
            return;
        }
        if (player.life == Player.Life.DEAD) {
            sprite.y = LOWERED;
        } else if (player.health == 0) {
            enter(player, player.gun, StateId.NULL);
        } else {
            bringUp(player, Objects.requireNonNullElse(player.pendingWeapon, player.readyWeapon));
        }
    }

    /** P_BringUpWeapon. */
    private void bringUp(Player player, Weapon weapon) {
        player.readyWeapon = weapon;
        player.pendingWeapon = null;
        player.gun.y = LOWERED;
        probe.note(Fact.WEAPON_CHANGED, player.number, weapon.ordinal());
        enter(player, player.gun, held(player).upState());
    }

    // Rule A_Raise: Changing weapon
    private void rise(Player player, WeaponSprite sprite) {
        // > raise the weapon by {SWITCH_SPEED:units}
        sprite.y -= SWITCH_SPEED;
        // > if all the way: be ready
        if (sprite.y <= RAISED) {
            sprite.y = RAISED;
            enter(player, player.gun, held(player).readyState());
        }
    }
}
