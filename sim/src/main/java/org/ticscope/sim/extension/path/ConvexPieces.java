package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.ticscope.mind.Point;

/** Cuts an area into few convex polygons, as Hertel and Mehlhorn do: triangulate, then rub out every needless diagonal. */
final class ConvexPieces {
    /** An edge, with its polygon on the left. */
    record Border(Point start, Point end) {
        Border reversed() {
            return new Border(end, start);
        }

        static List<Border> allOf(List<Point> corners) {
            return IntStream.range(0, corners.size())
                    .mapToObj(i -> new Border(corners.get(i), corners.get((i + 1) % corners.size())))
                    .toList();
        }
    }

    private final Map<Border, List<Point>> owners = new LinkedHashMap<>();

    private ConvexPieces() {}

    /** Each piece's corners, anticlockwise. No corner of the area is dropped, so areas that meet still share their edges. */
    static List<List<Point>> of(Polygon area) {
        var pieces = new ConvexPieces();
        Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(area);
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            // Adding 0 turns -0 into 0, which a record would hold to be different.
            List<Point> corners = Arrays.stream(triangles.getGeometryN(i).getCoordinates(), 0, 3)
                    .map(corner -> new Point(corner.x + 0.0, corner.y + 0.0))
                    .collect(Collectors.toCollection(ArrayList::new));
            if (Segments.side(corners.get(0), corners.get(1), corners.get(2)) <= 0) {
                Collections.reverse(corners);
            }
            pieces.add(corners);
        }
        List<Border> longestFirst = new ArrayList<>(pieces.owners.keySet());
        longestFirst.sort(Comparator.comparingDouble(border -> -border.start.distanceTo(border.end)));
        longestFirst.forEach(pieces::joinAcross);
        return pieces.owners.values().stream().distinct().map(List::copyOf).toList();
    }

    private void add(List<Point> corners) {
        Border.allOf(corners).forEach(border -> owners.put(border, corners));
    }

    private void joinAcross(Border diagonal) {
        List<Point> near = owners.get(diagonal);
        List<Point> far = owners.get(diagonal.reversed());
        if (near == null || far == null) {
            return;
        }
        List<Point> joined = allButLast(near, diagonal.end);
        joined.addAll(allButLast(far, diagonal.start));
        if (isConvex(joined)) {
            owners.remove(diagonal);
            owners.remove(diagonal.reversed());
            add(joined);
        }
    }

    /** The corners from one of them round to the last but one. */
    private static List<Point> allButLast(List<Point> corners, Point first) {
        List<Point> turned = new ArrayList<>(corners);
        Collections.rotate(turned, -corners.indexOf(first));
        turned.remove(turned.size() - 1);
        return turned;
    }

    private static boolean isConvex(List<Point> corners) {
        for (int i = 0; i < corners.size(); i++) {
            Point before = corners.get(i);
            Point corner = corners.get((i + 1) % corners.size());
            Point after = corners.get((i + 2) % corners.size());
            double turn = Segments.side(before, corner, after);
            if (turn < 0 || (turn == 0 && corner.minus(before).dot(after.minus(corner)) <= 0)) {
                return false;
            }
        }
        return true;
    }
}
