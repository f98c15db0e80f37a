package org.ticscope.sim.play.combat;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorEffects;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.wad.GameOptions;

/** P_DamageMobj: knockback, armour, pain, and turning on the attacker. */
public final class Damage extends Subsystem {
    /** For this many chase calls, further hits do not change the target. */
    static final int GRUDGE = 100;

    /** Damage from this much up ignores invulnerability. */
    private static final int IRRESISTIBLE = 1000;

    public Damage(World world) {
        super(world);
    }

    /** The inflictor is what struck, such as a missile, and the source is who is to blame. Floors and crushers have neither. */
    // Rule Routine.DAMAGE: Taking damage
    public void deal(Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        probe.enter(Routine.DAMAGE, victim.id, damage, Mobj.idOf(source), Mobj.idOf(inflictor), 0, 0);
        // > if dead, or not shootable: stop
        boolean hurts = probe.test(Rule.CAN_BE_HURT, victim.has(Flags.SHOOTABLE) && victim.health > 0, victim.health)
                && world.extensions.allowsDamage(world, victim, inflictor, source, damage)
                && hurt(victim, inflictor, source, damage);
        probe.leave(Routine.DAMAGE, hurts);
    }

    private boolean hurt(Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int fullDamage) {
        if (victim.has(Flags.SKULLFLY)) {
            victim.stop();
        }
        int damage = victim.isPlayer() && world.options.skill() == GameOptions.BABY ? fullDamage >> 1 : fullDamage;
        // > be knocked back
        if (inflictor != null && knocksBack(victim, inflictor, source)) {
            knockBack(victim, inflictor, damage);
        }
        // > a player may be invulnerable, or have armor
        if (victim.isPlayer()) {
            Player player = world.players[victim.player];
            if (world.level.sectorOf(victim).special == SectorEffects.FATAL_EXIT) {
                damage = Math.min(damage, victim.health - 1);
            }
            if (probe.test(
                    Rule.PLAYER_INVULNERABLE,
                    damage < IRRESISTIBLE && (player.godMode || player.has(Power.INVULNERABILITY)))) {
                return false;
            }
            damage -= absorb(player, damage);
            player.health = Math.max(0, player.health - damage);
            player.attacker = source;
        }
        // > lose health; if none is left: die; stop
        victim.health -= damage;
        probe.note(Fact.DAMAGED, victim.id, Mobj.idOf(source), damage, victim.health, Mobj.idOf(inflictor));
        if (victim.health <= 0) {
            world.deaths.kill(victim, source);
        } else {
            // > if draw under pain chance: flinch
            flinch(victim);
            victim.reactionTime = 0;
            if (source != null) {
                retaliate(victim, source);
            }
        }
        return true;
    }

    /** The chainsaw must not push its victim out of reach. */
    private boolean knocksBack(Mobj victim, Mobj inflictor, @Nullable Mobj source) {
        boolean sawing =
                source != null && source.isPlayer() && world.players[source.player].readyWeapon == Weapon.CHAINSAW;
        return !sawing
                && !victim.has(Flags.NOCLIP)
                && !world.extensions.grants(world, inflictor, Extension.Trait.HITS_SOFTLY);
    }

    private void knockBack(Mobj victim, Mobj inflictor, int damage) {
        int direction = inflictor.bearingTo(victim);
        int speed = damage * (100 * Fixed.ONE / 8) / massOf(victim);
        boolean killedFromBelow = damage < 40 && damage > victim.health && victim.z - inflictor.z > Fixed.of(64);
        if (killedFromBelow && probe.test(Rule.FALLS_FORWARD, (world.random(Roll.FALL_FORWARD) & 1) != 0)) {
            direction += Angle.DEG_180;
            speed *= 4;
        }
        victim.push(direction, speed);
        probe.note(Fact.KNOCKED_BACK, victim.id, direction, speed, victim.info.mass());
    }

    public int massOf(Mobj mobj) {
        if (mobj.info.mass() == 0) {
            throw world.halt(mobj.type.doomName() + " has a mass of 0, so pushing it would crash Doom.");
        }
        return mobj.info.mass();
    }

    private int absorb(Player player, int damage) {
        if (player.armorClass == 0) {
            return 0;
        }
        int saved = damage / (player.armorClass == 1 ? 3 : 2);
        if (saved >= player.armor) {
            saved = player.armor;
            player.armorClass = 0;
        }
        player.armor -= saved;
        probe.note(Fact.ARMOR_ABSORBED, player.number, saved, player.armor);
        return saved;
    }

    private void flinch(Mobj victim) {
        if (probe.below(Rule.FEELS_PAIN, world.random(Roll.PAIN), victim.info.painChance())
                && !probe.test(Rule.CHARGE_IGNORES_PAIN, victim.has(Flags.SKULLFLY))) {
            victim.flags |= Flags.JUSTHIT;
            world.mobjs.setState(victim, victim.info.painState(), StateCause.PAIN);
        }
    }

    /** All of infighting: the victim takes whoever hurt it as its target. */
    private void retaliate(Mobj victim, Mobj source) {
        boolean blameless = source == victim
                || source.type == MobjType.VILE
                || world.extensions.grants(world, source, Extension.Trait.GOES_UNPUNISHED);
        // > if target locked, and not an arch-vile: stop
        if (!probe.test(
                        Rule.FREE_TO_RETARGET,
                        victim.threshold == 0 || victim.type == MobjType.VILE,
                        victim.threshold,
                        Mobj.idOf(victim.target))
                // > if hurt by itself or by an arch-vile: stop
                || !probe.test(Rule.ATTACKER_CAN_BE_BLAMED, !blameless, source.id)) {
            return;
        }
        boolean asleep = victim.target == null;
        // > target the attacker; lock for {GRUDGE} calls
        world.mobjs.setTarget(victim, source);
        victim.threshold = GRUDGE;
        probe.note(Fact.THRESHOLD_SET, victim.id, GRUDGE);
        // > if in its first standing state: start to chase
        boolean walks = victim.info.seeState() != StateId.NULL;
        boolean standing = victim.state.number() == victim.info.spawnState();
        if (walks && !victim.isPlayer() && (standing || (asleep && victim.has(Flags.JUSTHIT)))) {
            probe.note(Fact.WOKE, victim.id, source.id);
        }
        // Only the first of its standing states counts. In another, it sleeps on unless it felt pain.
        if (walks && probe.test(Rule.IN_FIRST_STANDING_STATE, standing, victim.state.number())) {
            world.mobjs.setState(victim, victim.info.seeState(), StateCause.PROVOKED);
        }
    }
}
