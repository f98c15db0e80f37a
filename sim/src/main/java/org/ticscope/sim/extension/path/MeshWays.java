package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;

/** The navigation mesh as one mobj can walk it now. It only reads the world. */
public final class MeshWays {
    private final NavMesh mesh;
    private final Walkability terrain;
    private final double snap;

    /** The first for a map and a size builds the mesh. */
    public MeshWays(Level level, MapGraphs atlas, Mobj mobj) {
        this.mesh = atlas.mesh(level, mobj);
        this.terrain = new Walkability(level, mobj);
        this.snap = Fixed.toDouble(mobj.radius + NavGraph.SPACING);
    }

    /** Ids run from 0 up to this. */
    public int size() {
        return mesh.size();
    }

    /** Whether the mobj could be in a polygon now, if need be after opening a door. */
    public boolean isOpen(int id) {
        NavMesh.Piece piece = mesh.piece(id);
        return toll(piece, piece) != Walkability.IMPASSABLE;
    }

    /** With only the portals that can be crossed now. */
    public MeshPolygon polygon(int id) {
        NavMesh.Piece piece = mesh.piece(id);
        List<Portal> open = new ArrayList<>();
        for (Portal portal : piece.polygon().portals()) {
            int toll = toll(piece, mesh.piece(portal.to()));
            if (toll != Walkability.IMPASSABLE) {
                open.add(
                        toll == 0
                                ? portal
                                : new Portal(portal.to(), portal.left(), portal.right(), Fixed.toDouble(toll)));
            }
        }
        return new MeshPolygon(id, piece.polygon().corners(), piece.polygon().centre(), open);
    }

    private int toll(NavMesh.Piece from, NavMesh.Piece to) {
        return to.changes() ? terrain.surcharge(from.footing(), List.of(to.footing())) : 0;
    }

    /** Those whose bounds come within a distance of a place, open or not, with all their portals. */
    public List<MeshPolygon> outlinesNear(Point place, double distance) {
        return mesh.near(place, distance).stream().map(NavMesh.Piece::polygon).toList();
    }

    /** The one of those that a place is in. */
    public @Nullable MeshPolygon outlineUnder(Point place) {
        return outlinesNear(place, 0).stream()
                .filter(polygon -> NavMesh.nearestIn(polygon, place).equals(place))
                .findFirst()
                .orElse(null);
    }

    /** A place against a wall is just off the mesh, so the nearest polygon will do. */
    public @Nullable MeshPolygon polygonAt(Point place) {
        ToDoubleFunction<MeshPolygon> away =
                polygon -> NavMesh.nearestIn(polygon, place).distanceTo(place);
        return outlinesNear(place, snap).stream()
                .filter(polygon -> away.applyAsDouble(polygon) <= snap && isOpen(polygon.id()))
                .sorted(Comparator.comparingDouble(away).thenComparingInt(MeshPolygon::id))
                .filter(polygon -> away.applyAsDouble(polygon) == 0
                        || terrain.isNothingBetween(Spot.of(place), Spot.of(NavMesh.nearestIn(polygon, place))))
                .findFirst()
                .map(polygon -> polygon(polygon.id()))
                .orElse(null);
    }

    /** Breadth first, through the portals that come within a distance of a place. */
    public List<MeshPolygon> around(Point place, double distance) {
        MeshPolygon first = polygonAt(place);
        if (first == null) {
            return List.of();
        }
        List<MeshPolygon> found = new ArrayList<>(List.of(first));
        var seen = new BitSet();
        seen.set(first.id());
        for (int i = 0; i < found.size(); i++) {
            for (Portal portal : found.get(i).portals()) {
                if (!seen.get(portal.to())
                        && Segments.nearest(portal.left(), portal.right(), place)
                                        .distanceTo(place)
                                <= distance) {
                    seen.set(portal.to());
                    found.add(polygon(portal.to()));
                }
            }
        }
        return found;
    }
}
