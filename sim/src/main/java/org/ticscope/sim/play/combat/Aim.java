package org.ticscope.sim.play.combat;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** Doom aims up and down for everyone: at the first shootable thing along a bearing. */
public final class Aim extends LineOfFire {
    static final int AUTOAIM_RANGE = Fixed.of(1024);

    /** The slope to the top of the screen. */
    private static final int STEEPEST = 100 * Fixed.ONE / 160;

    private static final int[] AUTOAIM_OFFSETS = {0, 1 << 26, -(1 << 26)};

    private int highest;
    private int lowest;
    private int slope;
    private @Nullable Mobj target;

    public Aim(World world) {
        super(world);
    }

    /** P_AimLineAttack: the slope to the middle of what can be seen of the target, or 0 with none. */
    // Rule Routine.AIM: Aiming up or down
    public int slopeAlong(Mobj shooter, int angle, int range) {
        probe.enter(Routine.AIM, shooter.id, angle, range);
        takeUp(shooter, range);
        highest = STEEPEST;
        lowest = -STEEPEST;
        slope = 0;
        target = null;
        // > trace to the first shootable thing in view
        world.intercepts.traceFrom(shooter, TracePurpose.AIM, angle, range, this);
        probe.leave(Routine.AIM, target != null);
        // > aim at the middle of what shows of it @ yes
        return slope;
    }

    /** A player's aim: ahead, then a little left, then a little right. Returns the bearing that found a target, or else the facing. */
    public int autoaim(Mobj shooter) {
        for (int offset : AUTOAIM_OFFSETS) {
            slopeAlong(shooter, shooter.angle + offset, AUTOAIM_RANGE);
            if (target != null) {
                return shooter.angle + offset;
            }
        }
        return shooter.angle;
    }

    /** What the latest aim found (linetarget), and the slope to it. */
    public @Nullable Mobj target() {
        return target;
    }

    public int slope() {
        return slope;
    }

    /** PTR_AimTraverse, for a line. */
    @Override
    public boolean passesLine(Mobj shooter, Line line, int fraction) {
        return !probe.test(Rule.LINE_STOPS_AIM, !line.has(Line.TWO_SIDED) || closesView(line, fraction), line.number);
    }

    private boolean closesView(Line line, int fraction) {
        Scratch gap = openingOf(line);
        if (gap.openBottom >= gap.openTop) {
            return true;
        }
        if (hasStep(line)) {
            lowest = Math.max(lowest, slopeTo(gap.openBottom, fraction));
        }
        if (hasLintel(line)) {
            highest = Math.min(highest, slopeTo(gap.openTop, fraction));
        }
        return highest <= lowest;
    }

    @Override
    public boolean passesThing(Mobj shooter, Mobj thing, int fraction) {
        if (thing == shooter || !thing.has(Flags.SHOOTABLE)) {
            return true;
        }
        int head = slopeTo(thing.top(), fraction);
        int feet = slopeTo(thing.z, fraction);
        if (!probe.test(
                Rule.THING_WITHIN_AIM, head >= lowest && feet <= highest, thing.id, feet, head, lowest, highest)) {
            return true;
        }
        slope = (Math.min(head, highest) + Math.max(feet, lowest)) / 2;
        target = thing;
        return false;
    }
}
