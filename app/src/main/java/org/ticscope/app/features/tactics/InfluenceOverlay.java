package org.ticscope.app.features.tactics;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.tactics.BySquad;
import org.ticscope.sim.extension.mind.tactics.InfluenceMap;
import org.ticscope.sim.extension.mind.tactics.Influences;
import org.ticscope.sim.extension.mind.tactics.Squads;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.text.Figures;

/** One of a squad's influence maps. A cell's size shows its value, and its shape the sign. */
final class InfluenceOverlay extends Overlay {
    private static final String NAME = "influence";

    /** The view's setting for which map: its name, or a count that goes round them in alphabetical order. */
    private static final String MAP = "influence.map";

    /** The setting for the value that fills a cell. Without it the strongest does, and so fading cannot be seen. */
    private static final String FULL = "influence.full";

    private static final double FAINTEST = 0.01;

    InfluenceOverlay() {
        super(
                NAME,
                "Influence",
                "One of the influence maps of a monster's squad.",
                Switch.MENU,
                List.of(
                        new LegendEntry(Ink.TARGET, Symbol.SQUARE, "Positive: larger is more"),
                        new LegendEntry(Ink.PLAYER, Symbol.DIAMOND, "Negative")));
    }

    static View showingNext(View view) {
        return view.showsOverlay(NAME)
                ? view.withSetting(MAP, Integer.toString(view.number(MAP, 0) + 1))
                : view.withOverlay(NAME, true);
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        BySquad<InfluenceMap> all = Influences.in(Minds.in(frame.world())).maps();
        Featured featured =
                Featured.in(frame, view, seat -> !all.of(Squads.nameOf(seat)).isEmpty());
        Seat seat = featured == null ? null : featured.seat();
        Map<String, InfluenceMap> maps = seat == null ? Map.of() : all.of(Squads.nameOf(seat));
        if (maps.isEmpty()) {
            return map -> new Plot(map)
                    .notes(Ink.TARGET, List.of("No influence map yet: a mind makes one with addInfluence"));
        }
        List<String> names = List.copyOf(maps.keySet());
        String wanted = view.setting(MAP, "");
        int index = names.contains(wanted) ? names.indexOf(wanted) : Math.floorMod(view.number(MAP, 0), names.size());
        InfluenceMap shown = List.copyOf(maps.values()).get(index);
        int time = frame.world().level.time;
        var range = new DoubleSummaryStatistics();
        range.accept(0);
        shown.forEach(time, (place, value) -> range.accept(value));
        String note = "“" + names.get(index) + "”, from " + Figures.decimal(range.getMin(), 2) + " to "
                + Figures.decimal(range.getMax(), 2)
                + (names.size() > 1 ? " (map " + (index + 1) + " of " + names.size() + ")" : "");
        return new Shading(
                shown, time, Math.max(view.number(FULL, 0), Math.max(range.getMax(), -range.getMin())), note);
    }

    private record Shading(InfluenceMap values, int time, double strongest, String note) implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            var plot = new Plot(map);
            values.forEach(time, (place, value) -> {
                double share = Math.abs(value) / strongest;
                double size = Math.sqrt(share);
                if (share >= FAINTEST && value > 0) {
                    plot.square(place, GridWays.SPACING * 0.92 * size, map.colour(Ink.TARGET, 0.2 + 0.3 * share));
                } else if (share >= FAINTEST) {
                    map.symbol(
                            Symbol.DIAMOND,
                            place.x(),
                            place.y(),
                            plot.spacing() / 2 * size,
                            map.colour(Ink.PLAYER, 0.3 + 0.3 * share));
                }
            });
        }

        @Override
        public void draw(MapPainter map) {}

        @Override
        public void drawOnTop(MapPainter map) {
            new Plot(map).notes(Ink.TARGET, List.of(note));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            boolean onAnyMap = Math.max(Math.abs(x), Math.abs(y)) < Short.MAX_VALUE;
            double value = onAnyMap ? values.at(Spot.of(new Point(x, y)), time) : 0;
            return value == 0 ? null : "The influence here is " + Figures.decimal(value, 3) + ".";
        }
    }
}
