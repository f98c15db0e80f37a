package org.ticscope.app.features.futures;

import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.future.Futures;

/** Tells tests and benchmarks what the futures overlay is showing. */
public final class ShownFutures {
    private ShownFutures() {}

    /** Whether the futures on the map are those of the frame on show, rather than of an earlier one. */
    public static boolean areCurrent(Workbench bench) {
        Outlook outlook = of(bench);
        return outlook != null && outlook.futures().asksTheSameAs(new Futures(bench.frame(), bench.view()));
    }

    static Outlook of(Workbench bench) {
        return bench.sketchesProperty().get().get(Futures.OVERLAY) instanceof FuturesSketch sketch
                ? sketch.outlook()
                : null;
    }
}
