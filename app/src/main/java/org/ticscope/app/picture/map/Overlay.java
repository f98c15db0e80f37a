package org.ticscope.app.picture.map;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** Something drawn on the map, in the window and by {@code render} alike. */
public interface Overlay {
    /** How the user turns it on. */
    enum Switch {
        /** On the toolbar and in the View menu. */
        TOOLBAR,
        MENU,
        /** It has no switch, and draws whenever it has something to show. */
        ALWAYS_ON
    }

    /** Its name for {@code --overlay} and in a view. */
    String name();

    String title();

    /** One sentence on what it shows. */
    String help();

    /** The first entry's ink and shape also mark its switch. */
    List<LegendEntry> legend();

    /**
     * Gathers what to draw. It runs on the session's thread for every frame, and again when the selection or a setting
     * changes, so it may keep a cache but must be quick. It must leave the session where it is.
     */
    Sketch prepare(Session session, Frame frame, View view);

    default Switch kind() {
        return Switch.TOOLBAR;
    }

    /** The panel that opens when its switch is turned on. */
    default @Nullable String panel() {
        return null;
    }

    default boolean isOn(View view) {
        return kind() == Switch.ALWAYS_ON || view.showsOverlay(name());
    }
}
