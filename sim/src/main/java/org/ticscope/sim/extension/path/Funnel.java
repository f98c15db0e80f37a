package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;

/**
 * Pulls a string tight through a row of portals. From the latest corner, the view through each portal narrows a funnel.
 * When one side would cross the other, the string bends round that other side's post.
 */
public final class Funnel {
    private Funnel() {}

    public static List<Point> through(Point start, List<Portal> portals, Point goal) {
        List<Portal> gates = new ArrayList<>(portals);
        gates.add(new Portal(0, goal, goal, 0));
        List<Point> corners = new ArrayList<>(List.of(start));
        for (int next = 0; next < gates.size(); ) {
            next = addCorner(corners, gates, next);
        }
        return corners;
    }

    /** Adds the next corner, looking through the gates from this one on, and gives the first gate beyond that corner. */
    private static int addCorner(List<Point> corners, List<Portal> gates, int first) {
        Point apex = corners.get(corners.size() - 1);
        // A gate in which it already stands says nothing of which way to go.
        int left = first;
        while (left < gates.size() - 1 && isIn(apex, gates.get(left))) {
            left++;
        }
        int right = left;
        for (int i = left + 1; i < gates.size(); i++) {
            Portal gate = gates.get(i);
            if (Segments.side(apex, gates.get(right).right(), gate.right()) >= 0) {
                if (Segments.side(apex, gates.get(left).left(), gate.right()) > 0) {
                    return add(corners, gates.get(left).left(), left);
                }
                right = i;
            }
            if (Segments.side(apex, gates.get(left).left(), gate.left()) <= 0) {
                if (Segments.side(apex, gates.get(right).right(), gate.left()) < 0) {
                    return add(corners, gates.get(right).right(), right);
                }
                left = i;
            }
        }
        return add(corners, gates.get(gates.size() - 1).left(), gates.size() - 1);
    }

    private static boolean isIn(Point apex, Portal gate) {
        return Segments.nearest(gate.left(), gate.right(), apex).distanceTo(apex) < 1e-6;
    }

    private static int add(List<Point> corners, Point corner, int gate) {
        if (!corner.equals(corners.get(corners.size() - 1))) {
            corners.add(corner);
        }
        return gate + 1;
    }
}
