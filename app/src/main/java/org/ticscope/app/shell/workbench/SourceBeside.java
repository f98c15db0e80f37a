package org.ticscope.app.shell.workbench;

import javafx.scene.Node;
import org.ticscope.sim.debug.explain.Step;

/** Shows the user's own source beside a decision, in place of one of our rules. */
public interface SourceBeside {
    /** It is built when first asked for. */
    Node node();

    /** False if the decision has no such source, and then nothing is shown. */
    boolean show(Step decision, Step marked);
}
