package org.ticscope.app.shell.workbench;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Inputs;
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

    /** With the minds of some {@code WHO=FILE} words. */
    public static Opened of(Game game, List<String> minds) {
        return new Opened(new Session(game, new Inputs(BrainFile.giving(game, minds), null)), null);
    }
}
