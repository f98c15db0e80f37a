package org.ticscope.app.features.ghosts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.CrushRisk;
import org.ticscope.sim.debug.ghost.audit.FiringLine;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;

/** Draws what an audit found. */
final class RiskOverlay extends Overlay {
    static final String NAME = "ghost-risks";

    private final GhostResults discoveries;

    RiskOverlay(GhostResults discoveries) {
        super(
                NAME,
                "Ghost risks",
                "Where this map can crush a corpse or overflow a shot.",
                Switch.MENU,
                AuditPanel.NAME,
                List.of(
                        LegendEntry.of(Ink.CRUSHER, "Crushes a corpse"),
                        new LegendEntry(Ink.WARNING, Symbol.DASHES, "Shot past 128"),
                        new LegendEntry(Ink.GHOST, Symbol.LINE, "Shot that reaches 148")));
        this.discoveries = discoveries;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        return new Risks(discoveries.audit(frame).map(Audit::risks).orElse(List.of()));
    }

    private record Risks(List<Risk> risks) implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            for (Risk risk : risks) {
                Pen pen = map.pen(FindingStyles.of(risk), 2.5);
                if (risk instanceof CrushRisk crush) {
                    map.fillSector(crush.sector(), pen.colour().alpha(0.45));
                    map.outlineSector(crush.sector(), pen);
                } else {
                    FindingStyles.draw(
                            map,
                            risk.place(),
                            risk instanceof FiringLine line && line.allGhosts() ? pen : pen.dashed());
                }
            }
        }

        @Override
        public void draw(MapPainter map) {
            for (int i = 0; i < risks.size(); i++) {
                Stretch place = risks.get(i).place();
                map.badge(
                        Integer.toString(i + 1),
                        Fixed.toDouble(place.x1()),
                        Fixed.toDouble(place.y1()) + 18 / map.viewport().scale(),
                        FindingStyles.of(risks.get(i)));
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return risks.stream()
                    .filter(risk -> Math.hypot(
                                    Fixed.toDouble(risk.place().x1()) - x,
                                    Fixed.toDouble(risk.place().y1()) - y)
                            < 4 * reach)
                    .findFirst()
                    .map(risk -> risk.title() + ". " + risk.summary())
                    .orElse(null);
        }
    }
}
