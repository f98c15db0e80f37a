package org.ticscope.sim.play.combat;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** Damage over an area: a blast, and the BFG's spray. */
public final class Splash extends Subsystem {
    private static final int SPRAY_RAYS = 40;
    private static final int SPRAY_DICE = 15;

    private final Predicate<Mobj> scorch = this::scorch;

    /** One set of working values, as in Doom: a blast set off inside another takes over the rest of its search. */
    private @Nullable Mobj centre;

    private @Nullable Mobj source;
    private int power;

    public Splash(World world) {
        super(world);
    }

    /** P_RadiusAttack: a square blast of endless height, losing a point of damage with each unit. */
    // Rule Routine.BLAST: A blast
    public void explode(Mobj spot, @Nullable Mobj blamed, int damage) {
        probe.enter(Routine.BLAST, spot.id, damage, Mobj.idOf(blamed), spot.x, spot.y, 0);
        centre = spot;
        source = blamed;
        power = damage;
        BlockGrid grid = world.level.grid;
        int reach = Fixed.of(damage);
        int left = grid.column(spot.x - reach);
        int right = grid.column(spot.x + reach);
        int top = grid.row(spot.y + reach);
        // > for each shootable thing in nearby cells:
        for (int row = grid.row(spot.y - reach); row <= top; row++) {
            for (int column = left; column <= right; column++) {
                world.mobjs.eachInCell(column, row, scorch);
            }
        }
        probe.leave(Routine.BLAST);
    }

    /** PIT_RadiusAttack. */
    private boolean scorch(Mobj thing) {
        if (!thing.has(Flags.SHOOTABLE)) {
            return true;
        }
        // >   if a cyberdemon or mastermind: skip it
        if (thing.type == MobjType.CYBORG || thing.type == MobjType.SPIDER) {
            return probe.test(Rule.IMMUNE_TO_BLAST, true, thing.id);
        }
        Mobj spot = Objects.requireNonNull(centre);
        int distance = Math.max(
                0, Fixed.whole(Math.max(Math.abs(thing.x - spot.x), Math.abs(thing.y - spot.y)) - thing.radius));
        // >   if as far off as the blast is strong: skip it
        if (probe.test(Rule.WITHIN_BLAST, distance < power, thing.id, distance, power)
                // >   if no line of sight to the blast: skip it
                && world.sight.canSee(thing, spot)) {
            // >   deal the strength less the distance
            world.damage.deal(thing, spot, source, power - distance);
        }
        return true;
    }

    /** A_BFGSpray: a fan of rays from the shooter, not from the ball, in the direction that the ball flew. */
    // Rule A_BFGSpray: The BFG's spray
    public void spray(Mobj ball) {
        Mobj shooter = world.mobjs.orOrigin(ball.target);
        // > for {SPRAY_RAYS} rays over 90°, from the shooter:
        for (int ray = 0; ray < SPRAY_RAYS; ray++) {
            world.aim.slopeAlong(
                    shooter, ball.angle - Angle.DEG_45 + Angle.DEG_90 / SPRAY_RAYS * ray, Aim.AUTOAIM_RANGE);
            Mobj victim = world.aim.target();
            // >   if found something: spawn a flash
            if (victim != null) {
                world.mobjs.spawn(MobjType.EXTRABFG, victim.x, victim.y, victim.z + (victim.height >> 2));
                // >   deal it {SPRAY_DICE} dice of 1 to 8
                int damage = 0;
                for (int die = 0; die < SPRAY_DICE; die++) {
                    damage += world.rollDie(Roll.BFG_SPRAY_DAMAGE, 8);
                }
                world.damage.deal(victim, ball.target, ball.target, damage);
            }
        }
    }
}
