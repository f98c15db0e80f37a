package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.ticscope.mind.Point;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.math.Fixed;

/**
 * Everywhere that a box's centre can be. A square touches a line when its centre is in a hexagon round that line, so
 * what is free is the map less the hexagons of walls and ledges, and less the overlaps of steps that are too steep
 * together. Round anything that can move, it is cut into faces within each of which the box touches the same lines, so
 * that heights can be judged as they stand when a search comes by.
 */
final class FreeSpace {
    /** Sixteenths of a unit: far finer than the margin, and exact in a double. */
    private static final PrecisionModel PRECISION = new PrecisionModel(16);

    private static final double STRAIGHT_ENOUGH = 0.1;

    /** A face, with what the box stands on there and whether play can change that. */
    record Face(Polygon area, Footing footing, boolean changes) {}

    private record Reach(Line line, Geometry hexagon) {}

    private final GeometryFactory factory = new GeometryFactory();
    private final LevelMap map;
    private final MeshKey key;
    private final double half;
    private final List<Geometry> blocked = new ArrayList<>();
    private final List<Reach> steps = new ArrayList<>();
    private final STRtree stepIndex = new STRtree();
    private final List<Reach> moving = new ArrayList<>();
    private final BitSet cutting = new BitSet();

    private FreeSpace(LevelMap map, MeshKey key) {
        this.map = map;
        this.key = key;
        this.half = Fixed.toDouble(key.radius() + NavGraph.MARGIN);
    }

    static List<Face> facesOf(LevelMap map, MeshKey key) {
        var space = new FreeSpace(map, key);
        space.sortLines();
        space.blockSteepStairs();
        key.scenery()
                .forEach(post -> space.blocked.add(space.swept(
                        post.centre().point(), post.centre().point(), space.half + Fixed.toDouble(post.radius()))));
        return space.cutUp(space.free());
    }

    private void sortLines() {
        for (Line line : map.lines) {
            if (NavGraph.isWall(line)) {
                blocked.add(hexagonOf(line));
            } else if (moves(line)) {
                moving.add(new Reach(line, hexagonOf(line)));
            } else if (!canStraddle(line, line)) {
                blocked.add(hexagonOf(line));
            } else if (changesHeight(line)) {
                var step = new Reach(line, hexagonOf(line));
                steps.add(step);
                stepIndex.insert(step.hexagon.getEnvelopeInternal(), step);
            }
        }
    }

    private boolean moves(Line line) {
        return line.frontSector != line.backSector
                && (key.movable().get(line.frontSector) || key.movable().get(line.backSector));
    }

    private boolean changesHeight(Line line) {
        SectorPlan front = map.sectors.get(line.frontSector);
        SectorPlan back = map.sectors.get(line.backSector);
        return front.floor() != back.floor() || front.ceiling() != back.ceiling();
    }

    /** P_TryMove, for a box that touches both lines: it must fit, and not hang over a drop. */
    private boolean canStraddle(Line one, Line other) {
        if (one.frontSector == one.backSector) {
            return true;
        }
        long highest = Long.MIN_VALUE;
        long lowest = Long.MAX_VALUE;
        long ceiling = Long.MAX_VALUE;
        for (int sector : new int[] {one.frontSector, one.backSector, other.frontSector, other.backSector}) {
            SectorPlan plan = map.sectors.get(sector);
            highest = Math.max(highest, plan.floor());
            lowest = Math.min(lowest, plan.floor());
            ceiling = Math.min(ceiling, plan.ceiling());
        }
        return ceiling - highest >= key.height() && (key.floats() || highest - lowest <= Walkability.MAX_STEP);
    }

    private void blockSteepStairs() {
        for (Reach step : steps) {
            for (Reach other : stepsNear(step)) {
                if (other.line.number > step.line.number && !canStraddle(step.line, other.line)) {
                    Geometry both = OverlayNG.overlay(step.hexagon, other.hexagon, OverlayNG.INTERSECTION, PRECISION);
                    blocked.addAll(polygonsOf(both));
                }
            }
        }
    }

    private List<Reach> stepsNear(Reach reach) {
        List<Reach> near = new ArrayList<>();
        stepIndex.query(reach.hexagon.getEnvelopeInternal(), item -> near.add((Reach) item));
        return near;
    }

    /** The holes in what is blocked are the rooms, and also the solid rock between them. */
    private Geometry free() {
        Geometry solid = UnaryUnionNG.union(blocked, factory, PRECISION);
        Geometry rest = OverlayNG.overlay(solid.getEnvelope(), solid, OverlayNG.DIFFERENCE, PRECISION);
        Polygon[] rooms = polygonsOf(rest).stream()
                .filter(room -> Walkability.isOnMap(map, inside(room)))
                .toArray(Polygon[]::new);
        return TopologyPreservingSimplifier.simplify(factory.createMultiPolygon(rooms), STRAIGHT_ENOUGH);
    }

    private List<Face> cutUp(Geometry free) {
        if (free.isEmpty()) {
            return List.of();
        }
        List<LineString> cuts = new ArrayList<>();
        for (Reach mover : moving) {
            for (Reach cut :
                    Stream.concat(Stream.of(mover), stepsNear(mover).stream()).toList()) {
                if (!cutting.get(cut.line.number)) {
                    cutting.set(cut.line.number);
                    cuts.add(factory.createLineString(cut.hexagon.getCoordinates()));
                }
            }
        }
        var faces = new Polygonizer();
        faces.add(OverlayNG.overlay(
                free.getBoundary(),
                factory.createMultiLineString(cuts.toArray(LineString[]::new)),
                OverlayNG.UNION,
                PRECISION));
        var locator = new IndexedPointInAreaLocator(free);
        return polygonsOf(faces.getGeometry()).stream()
                .filter(area -> locator.locate(area.getInteriorPoint().getCoordinate()) == Location.INTERIOR)
                .map(this::faceOf)
                .filter(face -> face.changes || hasHeadroom(face.footing.sector()))
                .toList();
    }

    private boolean hasHeadroom(int sector) {
        return (long) map.sectors.get(sector).ceiling()
                        - map.sectors.get(sector).floor()
                >= key.height();
    }

    private Face faceOf(Polygon area) {
        Spot at = inside(area);
        int sector = map.sectorAt(at.x(), at.y());
        List<Line> touched = new Sweep(at, at, key.radius() + NavGraph.MARGIN)
                .linesTouched(map).stream()
                        .filter(line -> cutting.get(line.number))
                        .toList();
        return new Face(
                area,
                new Footing(sector, touched),
                key.movable().get(sector) || touched.stream().anyMatch(this::moves));
    }

    private static Spot inside(Polygon area) {
        Coordinate at = area.getInteriorPoint().getCoordinate();
        return new Spot(Fixed.nearest(at.x), Fixed.nearest(at.y));
    }

    private Geometry hexagonOf(Line line) {
        return swept(Segments.startOf(line), Segments.endOf(line), half);
    }

    private Geometry swept(Point start, Point end, double reach) {
        Coordinate[] corners = Stream.of(start, end)
                .flatMap(at -> Stream.of(
                        new Coordinate(at.x() - reach, at.y() - reach),
                        new Coordinate(at.x() + reach, at.y() - reach),
                        new Coordinate(at.x() + reach, at.y() + reach),
                        new Coordinate(at.x() - reach, at.y() + reach)))
                .toArray(Coordinate[]::new);
        return new ConvexHull(corners, factory).getConvexHull();
    }

    private static List<Polygon> polygonsOf(Geometry geometry) {
        return IntStream.range(0, geometry.getNumGeometries())
                .mapToObj(geometry::getGeometryN)
                .filter(part -> part instanceof Polygon && !part.isEmpty())
                .map(Polygon.class::cast)
                .toList();
    }
}
