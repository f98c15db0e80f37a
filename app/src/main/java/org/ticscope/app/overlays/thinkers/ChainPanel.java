package org.ticscope.app.overlays.thinkers;

import javafx.scene.control.Label;
import org.ticscope.app.overlays.common.Diagram;
import org.ticscope.app.overlays.common.OverlayPanel;
import org.ticscope.app.overlays.common.Wording;
import org.ticscope.app.widget.Widgets;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** The thinker list as the linked list that it is. */
public final class ChainPanel extends OverlayPanel<Chain> {
    private final Label heading = Widgets.paragraph("", "strong");
    private final Label note = Widgets.paragraph("", "fine", "muted");
    private final Diagram diagram;

    public ChainPanel(Workbench bench, ThinkersOverlay overlay) {
        super(bench, overlay::prepare);
        diagram = new Diagram(bench, "chain-diagram");
        setSide(190, heading, note);
        root.setCenter(diagram);
    }

    @Override
    protected void show(Chain chain, View view) {
        heading.setText(chain.caption().text());
        note.setText(
                "Newcomers join at the tail. A removed thinker stays linked until the loop next reaches it (P_RunThinkers)."
                        + (chain.unlinked().isEmpty()
                                ? ""
                                : "\nThis tic unlinked "
                                        + Wording.count(chain.unlinked().size(), "thinker") + "."));
        diagram.show(
                chain.caption().text(), (board, width, height) -> new ChainDiagram(board, chain, width, height).draw());
    }
}
