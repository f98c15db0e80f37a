package org.ticscope.sim.play.movement;

import java.util.Arrays;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** The special lines that the latest move touched (spechit), and what a ninth or later one overwrites. */
public final class SpecialLines extends Subsystem {
    /** Doom has room for this many. */
    public static final int CAPACITY = 8;

    /** The variables that follow the array in memory. */
    public enum Victim {
        BOX_TOP,
        BOX_BOTTOM,
        BOX_LEFT,
        BOX_RIGHT,
        CRUSHING,
        DOES_NOT_FIT,
        NOTHING
    }

    private static final int BYTES_PER_LINE = 62;

    private final Collision collision;
    private int[] lines = new int[CAPACITY];
    private int count;

    SpecialLines(World world, Collision collision) {
        super(world);
        this.collision = collision;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Takes the line that was touched last. */
    public Line pop() {
        return world.level.map.lines[lines[--count]];
    }

    public void clear() {
        count = 0;
    }

    void add(Line line) {
        if (count == lines.length) {
            lines = Arrays.copyOf(lines, 2 * count);
        }
        lines[count++] = line.number;
        if (count > CAPACITY && !world.leavesOut(Extension.Bug.SPECIAL_LINE_OVERRUN)) {
            overrun(line);
        }
    }

    private void overrun(Line line) {
        int address = world.content.port().firstLineAddress() + BYTES_PER_LINE * line.number;
        Victim victim = Victim.values()[Math.min(count - CAPACITY - 1, Victim.NOTHING.ordinal())];
        switch (victim) {
            case BOX_TOP -> collision.top = address;
            case BOX_BOTTOM -> collision.bottom = address;
            case BOX_LEFT -> collision.left = address;
            case BOX_RIGHT -> collision.right = address;
            case CRUSHING -> world.planes.overwriteCrushing();
            case DOES_NOT_FIT -> world.planes.overwriteDoesNotFit();
            case NOTHING ->
                world.markInexact("A move touched more than 14 special lines; what Doom overwrites then is not known.");
        }
        probe.note(Fact.SPECIAL_LINES_OVERRAN, collision.mover().id, count, line.number, victim.ordinal(), address);
    }
}
