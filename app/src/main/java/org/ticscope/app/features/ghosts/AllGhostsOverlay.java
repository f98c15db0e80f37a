package org.ticscope.app.features.ghosts;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** Says so whenever the blockmap has been wrecked, since without the blockmap overlay nothing looks any different. */
final class AllGhostsOverlay extends Overlay {
    AllGhostsOverlay() {
        super(
                "all-ghosts",
                "All-ghosts",
                "Warns when an overflow has overwritten the blockmap's width.",
                Switch.ALWAYS_ON,
                List.of());
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        int believed = frame.world().level.grid.width;
        int proper = frame.world().level.map.blockmap.width();
        return believed == proper || view.showsOverlay("blockmap")
                ? Sketch.NOTHING
                : map -> FindingStyles.card(
                        map,
                        Ink.GHOST,
                        "All-ghosts",
                        "The blockmap is " + proper + " cells wide, and Doom now believes it is " + believed + ".",
                        true);
    }
}
