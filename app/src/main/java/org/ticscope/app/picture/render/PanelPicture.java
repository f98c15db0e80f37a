package org.ticscope.app.picture.render;

import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/**
 * A panel's picture, drawn with no window for {@code render --panel} and for export.
 *
 * @param name the panel's own name
 */
public record PanelPicture(String name, Source source) {
    /** Gathers what to draw. It runs on the session's thread, and must leave the session where it is. */
    @FunctionalInterface
    public interface Source {
        DiagramPicture prepare(Session session, Frame frame, View view);
    }
}
