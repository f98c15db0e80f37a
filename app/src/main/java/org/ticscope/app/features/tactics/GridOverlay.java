package org.ticscope.app.features.tactics;

import java.util.Arrays;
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
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.mind.GridNode;
import org.ticscope.mind.Neighbour;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.calls.CallValues;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/** The grid round one monster, and its mind's latest search on it. */
final class GridOverlay extends Overlay {
    private static final int WALK = 1536;
    private static final double PIXELS_FOR_MOVES = 22;

    /** The grid is worked out again when the monster enters another square of 128, or a floor or ceiling moves. */
    private record Patch(LevelMap map, int mobj, int radius, int column, int row, int heights) {}

    private final Atlases atlases;
    private @Nullable Patch patch;
    private List<GridNode> nodes = List.of();

    GridOverlay(Atlases atlases) {
        super(
                "grid",
                "Navigation grid",
                "The grid's nodes within a walk of 1,536 of a monster, and its mind's latest search.",
                Switch.MENU,
                Stream.concat(Stream.of(new LegendEntry(Ink.LEDGE, Symbol.SQUARE, "Node")), SearchMarks.LEGEND.stream())
                        .toList());
        this.atlases = atlases;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Featured featured = Featured.in(frame, view, seat -> SearchMarks.of(seat, false) != null);
        if (featured == null) {
            return Sketch.NOTHING;
        }
        Level level = frame.world().level;
        Mobj mobj = featured.mobj();
        int heights = Arrays.stream(level.sectors)
                .mapToInt(sector -> Fixed.whole(sector.floor) * 8191 + Fixed.whole(sector.ceiling))
                .reduce(0, (all, one) -> 31 * all + one);
        var now = new Patch(
                level.map, mobj.id, mobj.radius, mobj.x >> Blockmap.CELL_SHIFT, mobj.y >> Blockmap.CELL_SHIFT, heights);
        if (!now.equals(patch)) {
            nodes = new GridWays(level, atlases.of(frame.world()), mobj).around(Spot.of(mobj), WALK);
            patch = now;
        }
        return new Lattice(nodes, SearchMarks.of(featured.seat(), false), OverlayPhrases.name(frame.world(), mobj.id));
    }

    private record Lattice(List<GridNode> nodes, @Nullable SearchMarks search, String whose) implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            var plot = new Plot(map);
            Pen pen = map.pen(Ink.LEDGE, 1, 0.3);
            for (GridNode node : nodes) {
                Point at = node.place();
                if (!map.shows(at.x(), at.y())) {
                    continue;
                }
                plot.square(at, (plot.spacing() < 10 ? 1.5 : 3) / map.viewport().scale(), map.colour(Ink.LEDGE));
                for (Neighbour next : plot.spacing() < PIXELS_FOR_MOVES ? List.<Neighbour>of() : node.neighbours()) {
                    // Each move is listed from both of its ends.
                    if (next.place().x() > at.x()
                            || (next.place().x() == at.x() && next.place().y() > at.y())) {
                        plot.line(at, next.place(), pen);
                    }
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
            new Plot(map)
                    .notes(
                            Ink.PATH,
                            List.of("Grid for " + whose
                                    + (search == null
                                            ? ""
                                            : ". Tic " + search.search().tic() + ": " + search.outcome())));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            String searched = search == null ? null : search.explain(x, y, reach);
            return nodes.stream()
                    .filter(node -> node.place().distanceTo(new Point(x, y)) <= reach)
                    .findFirst()
                    .map(node -> "The node " + CallValues.text(node.place()) + " has "
                            + English.count(node.neighbours().size(), "neighbour") + "."
                            + (searched == null ? "" : " " + searched))
                    .orElse(searched);
        }
    }
}
