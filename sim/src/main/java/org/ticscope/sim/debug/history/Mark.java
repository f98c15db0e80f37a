package org.ticscope.sim.debug.history;

import java.util.List;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.Topic;

/**
 * Something worth showing on the timeline.
 *
 * @param mobj whom it happened to; for a level, the episode
 * @param other the target, killer or arch-vile; for an overflow, the entries; for a level, the map's number
 */
public record Mark(int tic, Kind kind, int mobj, int other) {
    /** What happened. */
    public enum Kind {
        WOKE,
        ATTACKED,
        DIED,
        RAISED,
        GHOST,
        OVERFLOW,
        LEVEL,
        /** A plug-in's event: see {@link #notable}. */
        NOTABLE
    }

    /** A plug-in's topic that is pinned on the timeline. The topic's {@code isMark} must hold. */
    public record Notable(Topic topic, boolean warns, String label, String text) implements Plugin.Part {}

    static final List<Notable> NOTABLES = Plugins.parts(Notable.class);

    /** What a mark of the kind {@code NOTABLE} stands for. */
    public Notable notable() {
        return NOTABLES.get(other);
    }
}
