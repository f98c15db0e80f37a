package org.ticscope.app.features.tactics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.tactics.Survey;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Cover and firing points: as a monster's mind last asked for them, or else against the player. */
final class CoverOverlay extends Overlay {
    private static final int WALK = 512;

    private final Atlases atlases;

    CoverOverlay(Atlases atlases) {
        super(
                "cover",
                "Cover and firing points",
                "Where a monster could hide from its enemy, and where it could fire from.",
                Switch.MENU,
                List.of(
                        new LegendEntry(Ink.PASS, Symbol.SQUARE, "Cover"),
                        new LegendEntry(Ink.MELEE, Symbol.DIAMOND, "Firing point beside cover"),
                        new LegendEntry(Ink.MUTED, Symbol.DOT, "Firing point in the open"),
                        new LegendEntry(Ink.TARGET, Symbol.RING, "Enemy")));
        this.atlases = atlases;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Featured featured = Featured.in(frame, view, seat -> Survey.of(seat) != null);
        Mobj player = world.viewedPlayer().mobj;
        if (featured == null || player == null) {
            return Sketch.NOTHING;
        }
        String whose = "Cover for " + OverlayPhrases.name(world, featured.mobj().id);
        Survey asked = featured.seat() == null ? null : Survey.of(featured.seat());
        return asked != null
                ? new Places(asked, whose + ", as its mind asked in tic " + asked.tic())
                : new Places(
                        Survey.take(
                                world.copy(),
                                atlases.of(world),
                                featured.mobj(),
                                Spot.of(player).point(),
                                WALK),
                        whose + " from the player, within a walk of " + WALK);
    }

    private record Places(Survey survey, String note) implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            var plot = new Plot(map);
            plot.nodes(survey.exposed(), Symbol.DOT, 2.5, Ink.MUTED);
            plot.nodes(survey.cover(), Symbol.SQUARE, 5, Ink.PASS);
            plot.nodes(survey.sheltered(), Symbol.DIAMOND, 6, Ink.MELEE);
        }

        @Override
        public void draw(MapPainter map) {
            var plot = new Plot(map);
            Point enemy = survey.enemy();
            map.circle(enemy.x(), enemy.y(), 24 + 4 / map.viewport().scale(), map.pen(Ink.TARGET, 2));
            Point chosen = survey.chosen();
            if (chosen != null) {
                plot.line(chosen, enemy, map.dashed(Ink.TARGET, 1.5));
                plot.mark(chosen, Symbol.STAR, 9, Ink.SELECTION);
                plot.label("chosen", chosen, Ink.TEXT);
            }
        }

        @Override
        public void drawOnTop(MapPainter map) {
            new Plot(map).notes(Ink.TARGET, List.of(note));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            if (Plot.isAnyNear(survey.cover(), x, y, reach)) {
                return "Cover: the enemy could see no corner of it here.";
            }
            if (Plot.isAnyNear(survey.sheltered(), x, y, reach)) {
                return "It could fire from here, with cover no more than two nodes away.";
            }
            return Plot.isAnyNear(survey.exposed(), x, y, reach)
                    ? "It could fire from here, but with no cover close by."
                    : null;
        }
    }
}
