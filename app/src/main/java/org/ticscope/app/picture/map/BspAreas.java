package org.ticscope.app.picture.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** Finds the area of sectors whose lines do not enclose them, by cutting the map up as its BSP tree does. */
final class BspAreas {
    private static final PrecisionModel GRID = new PrecisionModel(4);

    private final GeometryFactory factory = new GeometryFactory();
    private final Map<Integer, List<Geometry>> pieces = new HashMap<>();

    private record Part(int child, List<Coordinate> corners) {}

    private BspAreas() {}

    static Map<Integer, List<double[]>> of(LevelMap map, Set<Integer> sectors, List<Box> boxes) {
        var areas = new BspAreas();
        areas.cutUp(map, sectors, boxes);
        Map<Integer, List<double[]>> rings = new HashMap<>();
        areas.pieces.forEach((sector, pieces) -> rings.put(
                sector, ringsOf(UnaryUnionNG.union(pieces, areas.factory, GRID).norm())));
        return rings;
    }

    private void cutUp(LevelMap map, Set<Integer> sectors, List<Box> boxes) {
        Box all = Box.of(map.lines);
        Deque<Part> parts = new ArrayDeque<>();
        parts.push(new Part(
                map.bsp.root(),
                List.of(
                        new Coordinate(all.left(), all.bottom()),
                        new Coordinate(all.right(), all.bottom()),
                        new Coordinate(all.right(), all.top()),
                        new Coordinate(all.left(), all.top()))));
        // A true tree has this many parts; the count guards against one whose branches are shared.
        for (int left = 2 * map.bsp.nodes().length + 1; left > 0 && !parts.isEmpty(); left--) {
            Part part = parts.pop();
            if (part.child() >= 0) {
                Bsp.Node node = map.bsp.nodes()[part.child()];
                parts.push(new Part(node.front(), rightOf(part.corners(), node.x(), node.y(), node.dx(), node.dy())));
                parts.push(
                        new Part(node.back(), rightOf(part.corners(), node.x(), node.y(), -(double) node.dx(), -(double)
                                node.dy())));
            } else {
                Bsp.Subsector subsector = map.bsp.subsectors()[~part.child()];
                if (sectors.contains(subsector.sector())) {
                    addPiece(map, subsector, within(part.corners(), boxes.get(subsector.sector())));
                }
            }
        }
    }

    private void addPiece(LevelMap map, Bsp.Subsector subsector, List<Coordinate> cell) {
        List<Coordinate> corners = cell;
        for (int i = 0; i < subsector.segCount(); i++) {
            Bsp.Seg seg = map.bsp.segs()[subsector.firstSeg() + i];
            if (seg.line() >= 0) {
                Line line = map.lines[seg.line()];
                double way = seg.onBack() ? -1 : 1;
                corners = rightOf(corners, line.x1, line.y1, way * line.dx, way * line.dy);
            }
        }
        if (factory.createMultiPointFromCoords(corners.toArray(Coordinate[]::new))
                        .convexHull()
                instanceof Polygon piece) {
            pieces.computeIfAbsent(subsector.sector(), sector -> new ArrayList<>())
                    .add(piece);
        }
    }

    private static List<Coordinate> within(List<Coordinate> corners, Box box) {
        int left = Fixed.nearest(box.left());
        int top = Fixed.nearest(box.top());
        int right = Fixed.nearest(box.right());
        int bottom = Fixed.nearest(box.bottom());
        return rightOf(
                rightOf(rightOf(rightOf(corners, left, top, 0, 1), left, top, 1, 0), right, bottom, 0, -1),
                right,
                bottom,
                -1,
                0);
    }

    /** The part of a convex polygon on the right of an endless line through a fixed-point place. */
    private static List<Coordinate> rightOf(List<Coordinate> corners, int fixedX, int fixedY, double dx, double dy) {
        double x = Fixed.toDouble(fixedX);
        double y = Fixed.toDouble(fixedY);
        List<Coordinate> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Coordinate a = corners.get(i);
            Coordinate b = corners.get((i + 1) % corners.size());
            double sideA = (a.x - x) * dy - (a.y - y) * dx;
            double sideB = (b.x - x) * dy - (b.y - y) * dx;
            if (sideA >= 0) {
                kept.add(a);
            }
            if (sideA * sideB < 0) {
                double share = sideA / (sideA - sideB);
                kept.add(new Coordinate(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share));
            }
        }
        return kept;
    }

    private static List<double[]> ringsOf(Geometry area) {
        List<double[]> rings = new ArrayList<>();
        for (int i = 0; i < area.getNumGeometries(); i++) {
            if (area.getGeometryN(i) instanceof Polygon polygon) {
                rings.add(flat(polygon.getExteriorRing()));
                for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                    rings.add(flat(polygon.getInteriorRingN(hole)));
                }
            }
        }
        return rings;
    }

    private static double[] flat(LinearRing ring) {
        return Arrays.stream(ring.getCoordinates())
                .flatMapToDouble(corner -> Arrays.stream(new double[] {corner.x, corner.y}))
                .toArray();
    }
}
