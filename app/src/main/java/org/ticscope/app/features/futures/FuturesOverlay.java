package org.ticscope.app.features.futures;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** Where everything is about to go, and what will befall it. */
public final class FuturesOverlay extends Overlay {
    /** The run under the pointer in the grid, which the map picks out. */
    static final String LIT = "futures.lit";

    /** A quick future then comes in the same frame as the drag that bent it. */
    private static final long PATIENCE_MILLIS = 8;

    private volatile @Nullable Forecaster forecaster;
    private volatile boolean playing;

    public FuturesOverlay() {
        super(
                Futures.OVERLAY,
                "Futures",
                "Where each mover will go in the next few seconds, and where it will wake, attack or die.",
                Switch.TOOLBAR,
                FuturesFeature.PANEL,
                Stream.concat(
                                Stream.of(new LegendEntry(Ink.BRANCH, Symbol.DOTS, "Will go")),
                                FateStyle.ALL.stream()
                                        .map(style -> new LegendEntry(
                                                style.ink(), style.symbol(), "Will " + style.infinitive())))
                        .toList());
    }

    /** Without one, as in {@code render}, every future is played before the picture is drawn. */
    void playWith(Forecaster background) {
        forecaster = background;
    }

    void setPlaying(boolean now) {
        playing = now;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        var futures = new Futures(frame, view);
        Forecaster background = forecaster;
        Outlook outlook = background == null
                ? Outlook.begun(futures, () -> true).upTo(futures.plan().runs(), () -> true)
                : background.ask(futures, playing ? 0 : PATIENCE_MILLIS);
        return outlook == null
                ? Sketch.NOTHING
                : new FuturesSketch(
                        outlook, frame.world(), frame.cursor().ticsDone(), view.number(LIT, -1), background == null);
    }
}
