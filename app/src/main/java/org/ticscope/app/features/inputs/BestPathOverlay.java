package org.ticscope.app.features.inputs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;

/** Draws where a search's best sequence so far takes the player, beside where the run's own commands do. */
final class BestPathOverlay extends Overlay {
    record Paths(PlayerPath original, PlayerPath best, String label) {}

    private volatile @Nullable Paths paths;

    BestPathOverlay() {
        super(
                "best-path",
                "Best sequence",
                "Where a search's best commands so far take the player.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.PASS, Symbol.LINE, "The best sequence"),
                        new LegendEntry(Ink.PLAYER, Symbol.DOTS, "The run's own commands")));
    }

    /** Any thread may call this. */
    void show(@Nullable Paths shown) {
        paths = shown;
    }

    @Override
    public boolean isOn(View view) {
        return view.activePanels().contains(InputsFeature.SEARCH);
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Paths shown = paths;
        if (shown == null || shown.best().level() != frame.world().level.serial) {
            return Sketch.NOTHING;
        }
        double radius = Fixed.toDouble(frame.world().viewedPlayer().body().radius);
        double x = shown.best().x(shown.best().lastTic());
        double y = shown.best().y(shown.best().lastTic());
        return map -> {
            map.path(shown.original().points(), false, map.dotted(Ink.PLAYER, 2));
            int end = shown.original().lastTic();
            map.label("As it was", shown.original().x(end), shown.original().y(end), Ink.PLAYER);
            map.path(shown.best().points(), false, map.pen(Ink.PASS, 2.5));
            map.box(Box.around(x, y, radius), map.pen(Ink.PASS, 1.5));
            map.label(shown.label(), x + radius, y + radius, Ink.PASS);
        };
    }
}
