package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;

/**
 * A session that is ready for the window.
 *
 * @param view null to keep the window's overlays and panels, and look at the whole map
 */
public record Opened(Session session, @Nullable View view) {
    public static Opened of(Game game) {
        return new Opened(new Session(game), null);
    }
}
