package org.ticscope.app.shell.workbench;

import javafx.scene.Node;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** The content of a tab or strip. It is built when first shown. */
public interface Panel {
    /** A panel extends the layout that it is made of, unless it says otherwise here. */
    default Node node() {
        return (Node) this;
    }

    /** Called when it comes into view and then, only while it is in view, when the frame, view or theme has changed. */
    void refresh(Frame frame, View view);
}
