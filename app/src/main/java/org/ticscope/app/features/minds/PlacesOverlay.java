package org.ticscope.app.features.minds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.SceneNames;

/** The places and objects that a mind can ask for by name. A run with no minds shows nothing. */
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
                || view.setting("places", "on").equals("off")
                || Minds.in(frame.world()).designs().isEmpty()) {
            return Sketch.NOTHING;
        }
        Map<String, Point> places = new LinkedHashMap<>();
        cast.placeNames()
                .forEach(name ->
                        cast.place(name).ifPresent(place -> places.put(name, new Point(place.x(), place.y()))));
        // Creatures have labels of their own.
        frame.world().level.thinkers.mobjs().stream()
                .filter(mobj -> !mobj.isMonster() && !mobj.isPlayer())
                .forEach(mobj -> cast.nameOf(mobj)
                        .ifPresent(
                                name -> places.putIfAbsent(name, Spot.of(mobj).point())));
        return map -> places.forEach((name, place) -> {
            map.symbol(Symbol.DIAMOND, place.x(), place.y(), 5, map.colour(Ink.EXTENSION));
            map.label('"' + name + '"', place.x(), place.y(), Ink.EXTENSION);
        });
    }
}
