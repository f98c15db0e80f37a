package org.ticscope.app.features.tactics;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.tactics.LatestSearch;
import org.ticscope.sim.extension.path.MeshSearch;
import org.ticscope.sim.extension.path.MeshWays;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** The navigation mesh for one monster's size, with its mind's latest search, or else one from it to the player. */
final class MeshOverlay extends Overlay {
    private final Atlases atlases;

    MeshOverlay(Atlases atlases) {
        super(
                "mesh",
                "Navigation mesh",
                "Where a monster's centre can go, as convex polygons, and the latest search over them.",
                Switch.MENU,
                Stream.concat(
                                Stream.of(
                                        new LegendEntry(Ink.BLOCKMAP, Symbol.FRAME, "Polygon"),
                                        new LegendEntry(Ink.FAIL, Symbol.CROSS, "Shut off for now"),
                                        new LegendEntry(Ink.PASS, Symbol.DASHES, "Portal on the route")),
                                SearchMarks.LEGEND.stream())
                        .toList());
        this.atlases = atlases;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Featured featured = Featured.in(frame, view, seat -> SearchMarks.of(seat, true) != null);
        if (featured == null) {
            return Sketch.NOTHING;
        }
        World world = frame.world();
        var mesh = new MeshWays(world.level, atlases.of(world), featured.mobj());
        String note = English.count(mesh.size(), "polygon") + " for " + OverlayPhrases.name(world, featured.mobj().id);
        SearchMarks search = SearchMarks.of(featured.seat(), true);
        Mobj player = world.viewedPlayer().mobj;
        if (search != null) {
            note += ". Tic " + search.search().tic() + ": " + search.outcome();
        } else if (player != null) {
            Point goal = Spot.of(player).point();
            search = new SearchMarks(
                    LatestSearch.onMesh(world.tic, new MeshSearch(mesh, featured.place(), goal, 1), goal, true));
            note += ". To the player: " + search.outcome();
        }
        return new Polygons(mesh, search, note);
    }

    private record Polygons(MeshWays mesh, @Nullable SearchMarks search, String note) implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            Viewport port = map.viewport();
            Pen edge = map.pen(Ink.BLOCKMAP, 1, 0.55);
            for (MeshPolygon polygon : mesh.outlinesNear(
                    new Point(port.x(), port.y()), Math.max(port.width(), port.height()) / 2 / port.scale())) {
                double[] corners = Plot.flat(polygon.corners());
                boolean open = mesh.isOpen(polygon.id());
                map.fill(corners, map.colour(open ? Ink.BLOCKMAP : Ink.FAIL, 0.14));
                map.path(corners, true, open ? edge : map.pen(Ink.FAIL, 1, 0.5));
                if (!open && port.scale() > 0.4) {
                    new Plot(map).mark(polygon.centre(), Symbol.CROSS, 3, Ink.FAIL);
                }
            }
            if (search != null) {
                search.draw(map);
            }
        }

        @Override
        public void draw(MapPainter map) {}

        @Override
        public void drawOnTop(MapPainter map) {
            new Plot(map).notes(Ink.BLOCKMAP, List.of(note));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            String searched = search == null ? null : search.explain(x, y, reach);
            MeshPolygon under = mesh.outlineUnder(new Point(x, y));
            if (searched != null || under == null) {
                return searched;
            }
            List<Integer> beyond = mesh.polygon(under.id()).portals().stream()
                    .map(Portal::to)
                    .distinct()
                    .toList();
            return "Polygon " + under.id()
                    + (!mesh.isOpen(under.id())
                            ? " is shut off until a floor or ceiling moves."
                            : beyond.isEmpty()
                                    ? " has no way out."
                                    : " leads to " + English.listed(beyond, "and") + ".");
        }
    }
}
