package org.ticscope.app.picture.map;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** Something drawn on the map, in the window and by {@code render} alike. */
public abstract class Overlay {
    /** How the user turns it on. */
    public enum Switch {
        /** On the toolbar and in the View menu. */
        TOOLBAR,
        MENU,
        /** It has no switch, and draws whenever it has something to show. */
        ALWAYS_ON
    }

    private final String name;
    private final String title;
    private final String help;
    private final Switch kind;
    private final @Nullable String panel;
    private final List<LegendEntry> legend;

    /**
     * Describes the overlay.
     *
     * @param name its name for {@code --overlay} and in a view
     * @param help one sentence on what it shows
     * @param panel the panel that opens when its switch is turned on
     * @param legend the first entry's ink and shape also mark its switch
     */
    protected Overlay(
            String name, String title, String help, Switch kind, @Nullable String panel, List<LegendEntry> legend) {
        this.name = name;
        this.title = title;
        this.help = help;
        this.kind = kind;
        this.panel = panel;
        this.legend = legend;
    }

    protected Overlay(String name, String title, String help, Switch kind, List<LegendEntry> legend) {
        this(name, title, help, kind, null, legend);
    }

    /**
     * Gathers what to draw. It runs on the session's thread for every frame, and again when the selection or a setting
     * changes, so it may keep a cache but must be quick. It must leave the session where it is.
     */
    public abstract Sketch prepare(Session session, Frame frame, View view);

    public boolean isOn(View view) {
        return kind == Switch.ALWAYS_ON || view.showsOverlay(name);
    }

    public final String name() {
        return name;
    }

    public final String title() {
        return title;
    }

    public final String help() {
        return help;
    }

    public final Switch kind() {
        return kind;
    }

    public final @Nullable String panel() {
        return panel;
    }

    public final List<LegendEntry> legend() {
        return legend;
    }
}
