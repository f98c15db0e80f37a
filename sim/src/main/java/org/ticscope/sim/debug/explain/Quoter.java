package org.ticscope.sim.debug.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.probe.Event;

/** Gives a plug-in's wording the text that its events, which carry only numbers, stand for. */
public interface Quoter extends Plugin.Part {
    /** Fills a gap such as {@code {command:source}}, or gives null if the style or the event is not its own. */
    @FunctionalInterface
    interface Quotes {
        @Nullable
        String quote(String style, Event event, int value);
    }

    /**
     * The quotes for one tic. They are asked for later, on any thread, so they must not keep a world.
     *
     * @param worlds latest first; two if an edit may have swapped the text as the tic ran
     */
    Quotes quotesIn(List<World> worlds);
}
