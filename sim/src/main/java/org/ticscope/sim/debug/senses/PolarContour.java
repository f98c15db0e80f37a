package org.ticscope.sim.debug.senses;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Outlines where a test holds, by marching squares on a grid of rays and circles. Shadows run along rays, so they come out sharp. */
final class PolarContour {
    private static final double NEAREST = 6;

    /** A question about a point in map units. */
    @FunctionalInterface
    interface Test {
        boolean holds(double x, double y);
    }

    private final double centreX;
    private final double centreY;
    private final int rays;
    private final int circles;
    private final int halvings;
    private final double range;
    private final Test test;
    private final boolean[][] holds;

    /** For each grid edge that the outline crosses, the edge that it crosses next. */
    private final Map<Crossing, Crossing> next = new LinkedHashMap<>();

    /** A grid edge, from its end where the test holds. */
    private record Crossing(int ray, int circle, int rayStep, int circleStep) {}

    PolarContour(double centreX, double centreY, double range, boolean rough, Test test) {
        this.centreX = centreX;
        this.centreY = centreY;
        this.range = range;
        this.test = test;
        rays = rough ? 72 : 240;
        circles = rough ? 26 : 56;
        halvings = rough ? 4 : 6;
        holds = new boolean[rays][circles + 1];
    }

    List<double[]> rings() {
        // The first and last circles are left false, so that every outline closes.
        for (int ray = 0; ray < rays; ray++) {
            for (int circle = 1; circle < circles; circle++) {
                holds[ray][circle] = holdsAt(ray, circle);
            }
        }
        for (int ray = 0; ray < rays; ray++) {
            for (int circle = 0; circle < circles; circle++) {
                march(ray, circle);
            }
        }
        List<double[]> rings = new ArrayList<>();
        while (!next.isEmpty()) {
            List<double[]> points = new ArrayList<>();
            for (Crossing at = next.keySet().iterator().next(); next.containsKey(at); at = next.remove(at)) {
                points.add(locate(at));
            }
            rings.add(points.stream().flatMapToDouble(Arrays::stream).toArray());
        }
        return rings;
    }

    /** Goes round one square, and joins each way out of the area to the next way in. */
    private void march(int ray, int circle) {
        int[] rayOf = {ray, ray + 1, ray + 1, ray, ray};
        int[] circleOf = {circle, circle, circle + 1, circle + 1, circle};
        Crossing out = null;
        for (int turn = 0; turn < 8; turn++) {
            int side = turn % 4;
            boolean inside = holds[rayOf[side] % rays][circleOf[side]];
            if (inside != holds[rayOf[side + 1] % rays][circleOf[side + 1]]) {
                int from = inside ? side : side + 1;
                int to = inside ? side + 1 : side;
                var crossing = new Crossing(
                        rayOf[from] % rays, circleOf[from], rayOf[to] - rayOf[from], circleOf[to] - circleOf[from]);
                if (inside) {
                    out = crossing;
                } else if (out != null) {
                    next.put(out, crossing);
                }
            }
        }
    }

    private double[] locate(Crossing edge) {
        double share = 0.5;
        for (int halving = 0; halving < halvings; halving++) {
            boolean inside = holdsAt(edge.ray() + share * edge.rayStep(), edge.circle() + share * edge.circleStep());
            share += (inside ? 0.25 : -0.25) / (1 << halving);
        }
        return point(edge.ray() + share * edge.rayStep(), edge.circle() + share * edge.circleStep());
    }

    private boolean holdsAt(double ray, double circle) {
        double[] point = point(ray, circle);
        return Math.abs(point[0]) < Short.MAX_VALUE
                && Math.abs(point[1]) < Short.MAX_VALUE
                && test.holds(point[0], point[1]);
    }

    /** Rays lie between the compass directions, where a view's edge usually is, and circles crowd near the centre. */
    private double[] point(double ray, double circle) {
        double angle = 2 * Math.PI * (ray + 0.5) / rays;
        double share = circle / circles;
        double radius = NEAREST * Math.min(1, circle) + range * share * share * Math.sqrt(share);
        return new double[] {centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle)};
    }
}
