package org.ticscope.sim.debug.ghost;

import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;

/** The ways of hurting a monster that can be tried on a copy of the world. */
public enum Attack {
    BULLET("Bullet", "A trace must pass between two corners of the box."),
    FIST("Fist or chainsaw", "These are short traces, like bullets."),
    MISSILE("Missile, chest high", "The radii are added, but it must not fly over the top."),
    LOW_MISSILE("Missile, at its feet", "The missile's own box is enough to touch a point."),
    SPLASH("Splash", "A blast goes by distance and sight."),
    MONSTER_MELEE("Monster's bite", "Reach uses the type's radius, not the mobj's.");

    private static final int DAMAGE = 10;
    private static final int ROCKET_BLAST = 128;
    private static final int MUZZLE = Fixed.of(32);
    private static final int TICS_OF_FLIGHT = 8;

    private final String title;
    private final String rule;

    Attack(String title, String rule) {
        this.title = title;
        this.rule = rule;
    }

    public String title() {
        return title;
    }

    /** What decides it, as a sentence. */
    public String rule() {
        return rule;
    }

    /** Attacks from a place nearby with play's own routines. */
    void make(World world, Mobj victim, int x, int y) {
        Mobj attacker = world.mobjs.spawn(this == MONSTER_MELEE ? MobjType.SERGEANT : MobjType.PLAYER, x, y, victim.z);
        attacker.angle = attacker.bearingTo(victim);
        attacker.target = victim;
        switch (this) {
            case BULLET, FIST -> {
                int range = this == FIST ? Hitscan.PUNCH_RANGE : Hitscan.BULLET_RANGE;
                world.hitscan.fire(
                        attacker, attacker.angle, range, world.aim.slopeAlong(attacker, attacker.angle, range), DAMAGE);
            }
            case MISSILE, LOW_MISSILE -> {
                Mobj missile = world.mobjs.spawn(MobjType.TROOPSHOT, x, y, victim.z + (this == MISSILE ? MUZZLE : 0));
                missile.target = attacker;
                missile.angle = attacker.angle;
                missile.launch(missile.info.speed());
                for (int tic = 0; tic < TICS_OF_FLIGHT && missile.has(Flags.MISSILE) && !missile.removed; tic++) {
                    world.momentum.moveAcross(missile);
                }
            }
            case SPLASH -> world.splash.explode(attacker, null, ROCKET_BLAST);
            case MONSTER_MELEE -> world.actions.run(attacker, Action.SARG_ATTACK);
        }
    }
}
