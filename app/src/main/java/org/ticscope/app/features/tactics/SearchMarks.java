package org.ticscope.app.features.tactics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.mind.RoutePlan;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.calls.CallValues;
import org.ticscope.sim.extension.mind.tactics.LatestSearch;

/** A finished search, on the grid or the mesh. */
record SearchMarks(LatestSearch search) {
    static final List<LegendEntry> LEGEND = List.of(
            new LegendEntry(Ink.WARNING, Symbol.DOT, "Closed"),
            new LegendEntry(Ink.PATH, Symbol.RING, "Open"),
            new LegendEntry(Ink.PASS, Symbol.LINE, "Route"));

    /** The monster's latest search, if it was of this sort. */
    static @Nullable SearchMarks of(@Nullable Seat seat, boolean onMesh) {
        LatestSearch search = seat == null ? null : LatestSearch.of(seat);
        return search != null && search.onMesh() == onMesh ? new SearchMarks(search) : null;
    }

    void draw(MapPainter map) {
        var plot = new Plot(map);
        search.corridor().forEach(portal -> plot.line(portal.left(), portal.right(), map.dashed(Ink.PASS, 1.5)));
        plot.nodes(search.closed(), Symbol.DOT, 4, Ink.WARNING);
        plot.nodes(search.open(), Symbol.RING, 5, Ink.PATH);
        RoutePlan plan = search.plan();
        plot.path(plan.points(), plan.found() ? map.pen(Ink.PASS, 3) : map.dashed(Ink.FAIL, 2));
        plot.mark(search.goal(), plan.found() ? Symbol.STAR : Symbol.CROSS, 7, plan.found() ? Ink.PASS : Ink.FAIL);
    }

    @Nullable
    String explain(double x, double y, double reach) {
        if (Plot.isAnyNear(search.closed(), x, y, reach)) {
            return "Closed: the search looked at this node's neighbours.";
        }
        return Plot.isAnyNear(search.open(), x, y, reach)
                ? "Open: the search knew of this node, but finished before its turn."
                : null;
    }

    String outcome() {
        return CallValues.text(search.plan());
    }
}
