package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.sim.extension.path.ConvexPieces.Border;
import org.ticscope.sim.map.LevelMap;

/** Convex polygons that cover everywhere a box's centre could be, whatever its doors and lifts do. It never changes. */
final class NavMesh {
    /** A polygon with all its portals, open or not, and the face that it was cut from. */
    record Piece(MeshPolygon polygon, Footing footing, boolean changes) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final STRtree index = new STRtree();

    NavMesh(LevelMap map, MeshKey key) {
        List<List<Point>> outlines = new ArrayList<>();
        List<FreeSpace.Face> faces = new ArrayList<>();
        Map<Border, Integer> owners = new HashMap<>();
        for (FreeSpace.Face face : FreeSpace.facesOf(map, key)) {
            for (List<Point> corners : ConvexPieces.of(face.area())) {
                Border.allOf(corners).forEach(border -> owners.put(border, outlines.size()));
                outlines.add(corners);
                faces.add(face);
            }
        }
        for (int id = 0; id < outlines.size(); id++) {
            List<Point> corners = outlines.get(id);
            List<Portal> portals = new ArrayList<>();
            var bounds = new Envelope();
            for (Border border : Border.allOf(corners)) {
                bounds.expandToInclude(border.start().x(), border.start().y());
                Integer beyond = owners.get(border.reversed());
                if (beyond != null) {
                    portals.add(new Portal(beyond, border.end(), border.start(), 0));
                }
            }
            var polygon = new MeshPolygon(id, corners, Segments.middle(corners), List.copyOf(portals));
            pieces.add(new Piece(polygon, faces.get(id).footing(), faces.get(id).changes()));
            index.insert(bounds, pieces.get(id));
        }
        index.build();
    }

    int size() {
        return pieces.size();
    }

    Piece piece(int id) {
        return pieces.get(id);
    }

    /** Those whose bounds come within a distance of a place. */
    List<Piece> near(Point place, double distance) {
        List<Piece> near = new ArrayList<>();
        index.query(
                new Envelope(place.x() - distance, place.x() + distance, place.y() - distance, place.y() + distance),
                item -> near.add((Piece) item));
        return near;
    }

    /** The place itself if it is inside a polygon, and otherwise the nearest on its edge. */
    static Point nearestIn(MeshPolygon polygon, Point place) {
        List<Border> borders = Border.allOf(polygon.corners());
        if (borders.stream().allMatch(border -> Segments.side(border.start(), border.end(), place) >= 0)) {
            return place;
        }
        return borders.stream()
                .map(border -> Segments.nearest(border.start(), border.end(), place))
                .min(Comparator.comparingDouble(place::distanceTo))
                .orElseThrow();
    }
}
