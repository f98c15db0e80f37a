package org.ticscope.sim.debug.ghost;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;

/** Finds the line that a move went through although it should have stopped the mover. */
public final class Walls {
    /** The line, and what it is in words. */
    public record Crossed(Line line, String what) {}

    private Walls() {}

    /** Looks in the map's own blockmap, which no overflow can reach. */
    public static Optional<Crossed> crossedBy(Level level, Mobj mover, int fromX, int fromY) {
        Blockmap grid = level.map.blockmap;
        for (int x : new int[] {fromX, mover.x}) {
            for (int y : new int[] {fromY, mover.y}) {
                int column = (x - grid.originX()) >> Blockmap.CELL_SHIFT;
                int row = (y - grid.originY()) >> Blockmap.CELL_SHIFT;
                boolean inside = column >= 0 && row >= 0 && column < grid.width() && row < grid.height();
                for (int number : inside ? grid.cells()[row * grid.width() + column] : new int[0]) {
                    Line line = level.map.lines[number];
                    String what = crosses(line, fromX, fromY, mover) ? obstacle(level, line, mover) : null;
                    if (what != null) {
                        return Optional.of(new Crossed(line, what));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean crosses(Line line, int fromX, int fromY, Mobj mover) {
        double dx = (double) mover.x - fromX;
        double dy = (double) mover.y - fromY;
        double start = dx * ((double) line.y1 - fromY) - dy * ((double) line.x1 - fromX);
        double end = dx * ((double) line.y2 - fromY) - dy * ((double) line.x2 - fromX);
        return line.hasBehind(fromX, fromY) != line.hasBehind(mover.x, mover.y) && start * end <= 0;
    }

    private static @Nullable String obstacle(Level level, Line line, Mobj mover) {
        if (line.backSector == Line.NONE) {
            return "a wall";
        }
        if (line.has(Line.BLOCKING)) {
            return "an impassable line";
        }
        if (line.has(Line.BLOCKS_MONSTERS) && !mover.isPlayer()) {
            return "a monster-blocking line";
        }
        Sector front = level.sectors[line.frontSector];
        Sector back = level.sectors[line.backSector];
        int gap = Math.min(front.ceiling, back.ceiling) - Math.max(front.floor, back.floor);
        return gap < mover.info.height() ? "a gap of " + GhostLog.units(Math.max(0, gap)) : null;
    }
}
