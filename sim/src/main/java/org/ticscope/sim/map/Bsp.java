package org.ticscope.sim.map;

import org.ticscope.sim.math.Fixed;

/** The tree that divides a map into convex subsectors. The last node is the root; with none, subsector 0 is all. */
public record Bsp(Node[] nodes, Subsector[] subsectors, Seg[] segs) {
    /** A dividing line, in fixed point. A child of 0 or more is a node; a negative one is {@code ~subsector}. */
    public record Node(int x, int y, int dx, int dy, int front, int back) {
        /** R_PointOnSide: whether the point is behind the dividing line. */
        public boolean hasBehind(int pointX, int pointY) {
            if (dx == 0) {
                return pointX <= x ? dy > 0 : dy < 0;
            }
            if (dy == 0) {
                return pointY <= y ? dx < 0 : dx > 0;
            }
            int east = pointX - x;
            int north = pointY - y;
            if ((dy ^ dx ^ east ^ north) < 0) {
                return (dy ^ east) < 0;
            }
            return Fixed.mul(north, Fixed.whole(dx)) >= Fixed.mul(Fixed.whole(dy), east);
        }
    }

    /** A convex piece of one sector, and the run of segs that bound it. */
    public record Subsector(int sector, int firstSeg, int segCount) {}

    /** The part of a line's front or back that bounds a subsector. */
    public record Seg(Vertex start, Vertex end, int line, boolean onBack) {}

    public int root() {
        return nodes.length - 1;
    }

    /** R_PointInSubsector: the number of the sector at a point. A point outside the map gets a sector too. */
    public int sectorAt(int x, int y) {
        return subsectorAt(x, y).sector;
    }

    public Subsector subsectorAt(int x, int y) {
        int child = root();
        while (child >= 0) {
            Node node = nodes[child];
            child = node.hasBehind(x, y) ? node.back : node.front;
        }
        return subsectors[~child];
    }
}
