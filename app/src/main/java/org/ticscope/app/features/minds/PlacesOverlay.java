package org.ticscope.app.features.minds;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.SceneNames;

/** The places that a mind can ask for by name. A run with no minds shows nothing. */
final class PlacesOverlay extends Overlay {
    PlacesOverlay() {
        super(
                "places",
                "Named places",
                "The places of a scenario that a mind can name.",
                Switch.ALWAYS_ON,
                List.of(new LegendEntry(Ink.EXTENSION, Symbol.DIAMOND, "Named place")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        SceneNames cast = Scenario.castOf(frame.world()).orElse(null);
        if (cast == null
                || cast.placeNames().isEmpty()
                || Minds.in(frame.world()).designs().isEmpty()) {
            return Sketch.NOTHING;
        }
        return map -> cast.placeNames()
                .forEach(name -> cast.place(name).ifPresent(place -> {
                    map.symbol(Symbol.DIAMOND, place.x(), place.y(), 5, map.colour(Ink.EXTENSION));
                    map.label('"' + name + '"', place.x(), place.y(), Ink.EXTENSION);
                }));
    }
}
