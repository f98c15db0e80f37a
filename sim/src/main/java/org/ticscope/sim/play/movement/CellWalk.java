package org.ticscope.sim.play.movement;

import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;

/** The walk of P_PathTraverse from cell to cell. Rounding can leave it stuck in one cell for all its steps. */
final class CellWalk {
    static final int MAX_STEPS = 64;

    /** Turns a distance into cells, with 16 bits of fraction. */
    private static final int TO_CELLS = Blockmap.CELL_SHIFT - Fixed.BITS;

    private final Axis across = new Axis();
    private final Axis up = new Axis();

    /** Coordinates are measured from the grid's origin. */
    void start(int fromX, int fromY, int toX, int toY) {
        across.start(fromX, toX, fromY, toY);
        up.start(fromY, toY, fromX, toX);
    }

    int column() {
        return across.cell;
    }

    int row() {
        return up.cell;
    }

    boolean arrived() {
        return across.cell == across.lastCell && up.cell == up.lastCell;
    }

    /** False if neither axis finds its next border beside this cell. */
    boolean step() {
        return across.stepWithin(up.cell) || up.stepWithin(across.cell);
    }

    private static final class Axis {
        int cell;
        int lastCell;
        private int direction;

        /** Where on the other axis the ray meets this one's next border, and how that moves with each border. */
        private int crossing;

        private int crossingStep;

        void start(int from, int to, int otherFrom, int otherTo) {
            cell = from >> Blockmap.CELL_SHIFT;
            lastCell = to >> Blockmap.CELL_SHIFT;
            direction = Integer.signum(lastCell - cell);
            int intoCell = (from >> TO_CELLS) & (Fixed.ONE - 1);
            int toBorder = switch (direction) {
                case 1 -> Fixed.ONE - intoCell;
                case -1 -> intoCell;
                default -> Fixed.ONE;
            };
            crossingStep = direction == 0 ? Fixed.of(256) : Fixed.div(otherTo - otherFrom, Math.abs(to - from));
            crossing = (otherFrom >> TO_CELLS) + Fixed.mul(toBorder, crossingStep);
        }

        boolean stepWithin(int otherCell) {
            if (Fixed.whole(crossing) != otherCell) {
                return false;
            }
            crossing += crossingStep;
            cell += direction;
            return true;
        }
    }
}
