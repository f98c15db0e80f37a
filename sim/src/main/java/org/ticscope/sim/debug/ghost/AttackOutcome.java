package org.ticscope.sim.debug.ghost;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/**
 * What one attack did to a mobj as it is, and to the same mobj with its type's size.
 *
 * @param control 0 when even that could not be hurt from any side, as inside a wall, and then the trial shows nothing
 */
public record AttackOutcome(Attack attack, int damage, int control) {
    private static final int DISTANCE = Fixed.of(52);
    private static final int HEADROOM = Fixed.of(128);
    private static final int[] EIGHTHS = {0, 2, 4, 6, 1, 3, 5, 7};

    /**
     * Tries every attack on copies of the world. Other mobjs are cleared and doors and crushers lifted, so that only
     * the box decides. Empty if there is no such mobj.
     */
    public static List<AttackOutcome> on(World world, int mobj) {
        World cleared = world.copy();
        if (cleared.level.mobj(mobj) == null) {
            return List.of();
        }
        cleared.level.thinkers.mobjs().stream()
                .filter(other -> other.id != mobj && !other.removed)
                .forEach(cleared.mobjs::remove);
        for (Sector sector : cleared.level.sectors) {
            sector.ceiling = Math.max(sector.ceiling, sector.floor + HEADROOM);
        }
        return Stream.of(Attack.values())
                .map(attack -> fromTheBestSide(cleared, mobj, attack))
                .toList();
    }

    private static AttackOutcome fromTheBestSide(World world, int mobj, Attack attack) {
        var best = new AttackOutcome(attack, 0, 0);
        for (int i = 0; i < EIGHTHS.length && best.damage == 0; i++) {
            int side = EIGHTHS[i] * Angle.DEG_45;
            int control = damage(world, mobj, attack, side, true);
            int damage = control == 0 ? 0 : damage(world, mobj, attack, side, false);
            best = damage > 0 || best.control == 0 ? new AttackOutcome(attack, damage, control) : best;
        }
        return best;
    }

    private static int damage(World original, int mobj, Attack attack, int side, boolean properSize) {
        World world = original.copy();
        Mobj victim = Objects.requireNonNull(world.level.mobj(mobj));
        if (properSize) {
            victim.radius = victim.info.radius();
            victim.height = victim.info.height();
        }
        int health = victim.health;
        attack.make(
                world,
                victim,
                victim.x + Fixed.mul(DISTANCE, Angle.cos(side)),
                victim.y + Fixed.mul(DISTANCE, Angle.sin(side)));
        return health - victim.health;
    }
}
