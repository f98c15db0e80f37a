package org.ticscope.sim.play.players;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.StateCause;

/** What each weapon does at the moment it goes off. */
final class Firing extends Subsystem {
    private static final int SAW_WOBBLE = Angle.DEG_90 / 20;
    private static final int SAW_SNAP = Angle.DEG_90 / 21;

    Firing(World world) {
        super(world);
    }

    void run(Player player, State state) {
        switch (state.action()) {
            case PUNCH -> punch(player);
            case SAW -> saw(player.body());
            case FIRE_PISTOL -> shoot(player, 0, 1, player.refire == 0);
            case FIRE_SHOTGUN -> shoot(player, 0, 7, false);
            case FIRE_SHOTGUN2 -> shootBothBarrels(player);
            case FIRE_CGUN -> {
                if (Arsenal.rounds(player, world.weaponHandling.held(player).ammo()) != 0) {
                    shoot(player, state.number() - StateId.CHAIN1, 1, player.refire == 0);
                }
            }
            case FIRE_MISSILE -> launch(player, 1, MobjType.ROCKET);
            case FIRE_BFG -> launch(player, world.tables.misc(Misc.BFG_CELLS_PER_SHOT), MobjType.BFG);
            case FIRE_PLASMA -> {
                spend(player, 1);
                flash(player, world.random(Roll.PLASMA_FLASH) & 1);
                world.missiles.launchAutoaimed(player.body(), MobjType.PLASMA);
            }
            // Rule A_GunFlash: For show
            // > show the flash
            case GUN_FLASH -> {
                world.mobjs.setState(player.body(), StateId.PLAY_ATK2, StateCause.SHOOTS);
                flash(player, 0);
            }
            default -> {
                // Rule A_Light0 A_Light1 A_Light2 A_BFGsound A_OpenShotgun2 A_LoadShotgun2: For show
                // > light the view, or play a sound
                if (!state.action().forWeapon()) {
                    world.markInexact(state.name() + " gives a weapon the mobj action "
                            + state.action().doomName() + ", which is skipped.");
                }
            }
        }
    }

    /** A_Punch. */
    private void punch(Player player) {
        Mobj body = player.body();
        Mobj victim = swing(body, Roll.PUNCH, player.has(Power.BERSERK) ? 20 : 2, Hitscan.PUNCH_RANGE);
        if (victim != null) {
            body.angle = body.bearingTo(victim);
        }
    }

    /** A_Saw: it shakes the player about the victim's bearing, and pulls them in. Its extra reach is what makes it spark. */
    private void saw(Mobj body) {
        Mobj victim = swing(body, Roll.SAW, 2, Hitscan.PUNCH_RANGE + 1);
        if (victim == null) {
            return;
        }
        int turn = body.bearingTo(victim) - body.angle;
        boolean clockwise = Angle.above(turn, Angle.DEG_180);
        if (turn > SAW_WOBBLE || turn < -SAW_WOBBLE) {
            body.angle += turn + (clockwise ? SAW_SNAP : -SAW_SNAP);
        } else {
            body.angle += clockwise ? -SAW_WOBBLE : SAW_WOBBLE;
        }
        body.flags |= Flags.JUSTATTACKED;
    }

    // Rule A_Punch A_Saw: Fist or saw
    private @Nullable Mobj swing(Mobj body, Roll roll, int factor, int range) {
        // > draw the damage and the spread @ PUNCH SAW
        int damage = world.rollDie(roll, 10) * factor;
        int angle = body.angle + (world.randomSpread(roll) << 18);
        // > aim up or down, within reach
        int slope = world.aim.slopeAlong(body, angle, range);
        // > trace the blow; turn to the victim
        world.hitscan.fire(body, angle, range, slope, damage);
        return world.aim.target();
    }

    /** A_FirePistol, A_FireShotgun and A_FireCGun, with P_GunShot. */
    // Rule A_FirePistol A_FireCGun A_FireShotgun: Firing bullets
    private void shoot(Player player, int flashFrame, int pellets, boolean accurate) {
        Mobj body = discharge(player, 1, flashFrame);
        // > for each bullet: damage = 5 × (1 to 3)
        for (int pellet = 0; pellet < pellets; pellet++) {
            int damage = 5 * world.rollDie(Roll.BULLET_DAMAGE, 3);
            // >   spread it, unless it is a first single shot
            int angle = accurate ? body.angle : body.angle + (world.randomSpread(Roll.BULLET_SPREAD) << 18);
            // >   trace it
            world.hitscan.fire(body, angle, Hitscan.BULLET_RANGE, world.scratch.bulletSlope, damage);
        }
    }

    /** A_FireShotgun2: the one gun that also spreads up and down. */
    // Rule A_FireShotgun2: Firing both barrels
    private void shootBothBarrels(Player player) {
        Mobj body = discharge(player, 2, 0);
        // > for each of 20 bullets: damage = 5 × (1 to 3)
        for (int pellet = 0; pellet < 20; pellet++) {
            int damage = 5 * world.rollDie(Roll.SUPER_SHOTGUN_DAMAGE, 3);
            // >   spread it, up and down as well
            int angle = body.angle + (world.randomSpread(Roll.SUPER_SHOTGUN_SPREAD) << 19);
            int slope = world.scratch.bulletSlope + (world.randomSpread(Roll.SUPER_SHOTGUN_SPREAD) << 5);
            // >   trace it
            world.hitscan.fire(body, angle, Hitscan.BULLET_RANGE, slope, damage);
        }
    }

    /** What all guns do first, ending with P_BulletSlope. Bullets take the autoaim's slope but not its bearing. */
    private Mobj discharge(Player player, int rounds, int flashFrame) {
        Mobj body = player.body();
        // > spend ammo, and show the flash
        world.mobjs.setState(body, StateId.PLAY_ATK2, StateCause.SHOOTS);
        spend(player, rounds);
        flash(player, flashFrame);
        // > aim ahead, then a little left, then right
        world.aim.autoaim(body);
        world.scratch.bulletSlope = world.aim.slope();
        return body;
    }

    // Rule A_FireMissile A_FirePlasma A_FireBFG: Firing a missile
    private void launch(Player player, int rounds, MobjType missile) {
        // > spend ammo @ PLASMA_FLASH
        spend(player, rounds);
        // > aim ahead, then a little left, then right @ AIM
        // > launch the missile
        world.missiles.launchAutoaimed(player.body(), missile);
    }

    private void spend(Player player, int rounds) {
        Arsenal.spend(player, world.weaponHandling.held(player).ammo(), rounds);
    }

    private void flash(Player player, int frame) {
        world.weaponHandling.enter(
                player, player.flash, world.weaponHandling.held(player).flashState() + frame);
    }
}
