package org.ticscope.sim.debug.ghost;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.InterceptsOverflow;
import org.ticscope.sim.play.movement.InterceptsOverflow.Variable;

/** The words for what an intercepts overflow overwrites. */
final class OverflowText {
    private OverflowText() {}

    static String value(Variable variable, int value) {
        if (value == InterceptsOverflow.POINTER_STAND_IN) {
            return "address";
        }
        return switch (variable) {
            case BLOCKMAP_WIDTH, BLOCKMAP_HEIGHT -> Integer.toString(value);
            case PLAYER_STARTS -> String.format(Locale.ROOT, value >>> 3 == 0 ? "%d" : "0x%X", value);
            default ->
                value != 0 && Math.abs(value) < 8
                        ? value + "/65536"
                        : String.format(Locale.ROOT, "%.2f", Fixed.toDouble(value))
                                .replaceFirst("\\.00$", "");
        };
    }

    static String effect(Variable variable) {
        return switch (variable) {
            case LOW_FLOOR, OPEN_BOTTOM, OPEN_TOP, OPEN_RANGE -> "A scratch value, set again at the next line.";
            case BULLET_SLOPE -> "The rest of this shot loses its vertical aim.";
            case PLAYER_STARTS -> "Co-op players no longer know where to respawn.";
            case BLOCKMAP_WIDTH -> "The blockmap's cells can no longer be found: all-ghosts.";
            case BLOCKMAP_X, BLOCKMAP_Y -> "The grid's origin moves.";
            case BLOCKMAP_HEIGHT -> "The grid's height becomes a fraction's raw bits.";
        };
    }

    static String working(List<Overrun.Write> writes) {
        return writes.stream()
                        .map(write -> write.variable() + " " + write.before() + " → " + write.after())
                        .collect(Collectors.joining(", "))
                + ". " + writes.get(0).effect();
    }

    static String summary(String trace, int entries, boolean stalled, boolean allGhosts, boolean fixed) {
        return trace + (stalled ? " stalled in one cell and listed its things again and again, making " : " collected ")
                + entries + " intercepts in an array of " + Intercepts.CAPACITY + ". "
                + (fixed
                        ? "The fix is on, so nothing was overwritten."
                        : allGhosts
                                ? "Entry 148 overwrote the blockmap's width: walls, bodies, shots and pickups stop working until a level loads."
                                : "That is short of entry 148, so the blockmap is unharmed.");
    }
}
