package org.ticscope.app.picture.eyes;

import java.util.Arrays;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** Follows a ray through the map's tree, and reports each line that faces it, nearest first. */
final class RayWalk {
    /** Told of each line that is met. */
    @FunctionalInterface
    interface Visitor {
        /**
         * Answers whether the ray goes on.
         *
         * @param share how far along the face it was met, from 0 at the left end to 1
         */
        boolean meet(Line line, boolean onBack, double depth, double share);
    }

    /** Node builders round where they cut a line, so the tree is trusted only to within this many units. */
    private static final double SLACK = 1.5;

    private static final double FARTHEST = 100_000;
    private static final double CORNER = 1e-9;

    private final LevelMap map;
    private final double x;
    private final double y;
    private final Visitor visitor;
    private double dx;
    private double dy;
    private double reached;
    private int lastLine;

    // The subtrees that wait their turn, each with the stretch of the ray that lies in it.
    private int[] waiting = new int[64];
    private double[] stretches = new double[128];

    RayWalk(LevelMap map, double x, double y, Visitor visitor) {
        this.map = map;
        this.x = x;
        this.y = y;
        this.visitor = visitor;
    }

    /** Depths are in multiples of the given step. */
    void cast(double stepX, double stepY) {
        dx = stepX;
        dy = stepY;
        reached = 0;
        lastLine = Line.NONE;
        int count = push(0, map.bsp.root(), 0, FARTHEST);
        while (count > 0) {
            int child = waiting[--count];
            double from = stretches[2 * count];
            double to = stretches[2 * count + 1];
            if (child >= 0) {
                count = divide(count, map.bsp.nodes()[child], from, to);
            } else if (!cross(map.bsp.subsectors()[~child])) {
                return;
            }
        }
    }

    private int divide(int count, Bsp.Node node, double from, double to) {
        double nodeX = Fixed.toDouble(node.dx());
        double nodeY = Fixed.toDouble(node.dy());
        double offset = (x - Fixed.toDouble(node.x())) * nodeY - (y - Fixed.toDouble(node.y())) * nodeX;
        double drift = dx * nodeY - dy * nodeX;
        double margin = SLACK * (Math.abs(nodeX) + Math.abs(nodeY));
        double atStart = offset + drift * from;
        double atEnd = offset + drift * to;
        if (Math.min(atStart, atEnd) > margin) {
            return push(count, node.front(), from, to);
        }
        if (Math.max(atStart, atEnd) < -margin) {
            return push(count, node.back(), from, to);
        }
        int near = offset > 0 ? node.front() : node.back();
        int far = offset > 0 ? node.back() : node.front();
        if (offset * drift >= 0) {
            return push(push(count, far, from, to), near, from, to);
        }
        double crossing = -offset / drift;
        double blur = margin / Math.abs(drift);
        return push(push(count, far, Math.max(from, crossing - blur), to), near, from, Math.min(to, crossing + blur));
    }

    private int push(int count, int child, double from, double to) {
        if (count == waiting.length) {
            waiting = Arrays.copyOf(waiting, 2 * count);
            stretches = Arrays.copyOf(stretches, 4 * count);
        }
        waiting[count] = child;
        stretches[2 * count] = from;
        stretches[2 * count + 1] = to;
        return count + 1;
    }

    /** The ray is met by the line itself, whose ends are exact; the seg only says which part of it is here. */
    private boolean cross(Bsp.Subsector subsector) {
        for (int i = 0; i < subsector.segCount(); i++) {
            Bsp.Seg seg = map.bsp.segs()[subsector.firstSeg() + i];
            if (seg.line() < 0 || seg.line() == lastLine) {
                continue;
            }
            Line line = map.lines[seg.line()];
            double lineX = Fixed.toDouble(line.x2) - Fixed.toDouble(line.x1);
            double lineY = Fixed.toDouble(line.y2) - Fixed.toDouble(line.y1);
            double facing = dx * lineY - dy * lineX;
            if (seg.onBack() ? facing <= 0 : facing >= 0) {
                continue;
            }
            double toX = Fixed.toDouble(line.x1) - x;
            double toY = Fixed.toDouble(line.y1) - y;
            double depth = (toX * lineY - toY * lineX) / facing;
            double share = (toX * dy - toY * dx) / facing;
            if (depth > 0
                    && depth > reached - 2 * SLACK
                    && share >= -CORNER
                    && share <= 1 + CORNER
                    && covers(seg, depth)) {
                reached = depth;
                lastLine = line.number;
                if (!visitor.meet(line, seg.onBack(), depth, seg.onBack() ? 1 - share : share)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean covers(Bsp.Seg seg, double depth) {
        return between(x + dx * depth, seg.start().x(), seg.end().x())
                && between(y + dy * depth, seg.start().y(), seg.end().y());
    }

    private static boolean between(double value, int one, int other) {
        return value >= Fixed.toDouble(Math.min(one, other)) - SLACK
                && value <= Fixed.toDouble(Math.max(one, other)) + SLACK;
    }
}
