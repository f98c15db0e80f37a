package org.ticscope.app.features.ghosts;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** Draws what an audit found. */
final class RiskOverlay extends Overlay {
    static final String NAME = "ghost-risks";

    private final GhostResults discoveries;

    RiskOverlay(GhostResults discoveries) {
        super(
                NAME,
                "Ghost risks",
                "Where this map can crush a corpse, overflow a shot or trap a monster.",
                Switch.MENU,
                AuditPanel.NAME,
                List.of(
                        LegendEntry.of(Ink.CRUSHER, "Crushes a corpse"),
                        new LegendEntry(Ink.WARNING, Symbol.DASHES, "Shot past 128"),
                        new LegendEntry(Ink.GHOST, Symbol.LINE, "Shot that reaches 148"),
                        new LegendEntry(Ink.SOUND, Symbol.RING, "Trapped monster")));
        this.discoveries = discoveries;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        return new AuditSketch(discoveries.audit(frame).map(Audit::entries).orElse(List.of()), 1, false);
    }
}
