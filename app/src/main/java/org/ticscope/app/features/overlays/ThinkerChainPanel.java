package org.ticscope.app.features.overlays;

import javafx.scene.control.Label;
import org.ticscope.app.picture.overlays.thinkers.Chain;
import org.ticscope.app.picture.overlays.thinkers.ChainDiagram;
import org.ticscope.app.picture.overlays.thinkers.ThinkersOverlay;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.English;

/** The thinker list as the linked list that it is. */
final class ThinkerChainPanel extends OverlayPanel<Chain> {
    private final Label heading = Widgets.paragraph("", "strong");
    private final Label note = Widgets.paragraph("", "fine", "muted");
    private final Diagram diagram;

    ThinkerChainPanel(Workbench bench, ThinkersOverlay overlay) {
        super(bench, overlay::prepare);
        diagram = new Diagram(bench, "chain-diagram");
        setSide(190, heading, note);
        setCenter(diagram);
    }

    @Override
    protected void show(Chain chain, View view) {
        heading.setText(chain.caption().text());
        note.setText((chain.chosen() >= 0
                        ? chain.neighbours() + " Newcomers join at the tail."
                        : "Newcomers join at the tail. A removed thinker stays linked until the loop next reaches it (P_RunThinkers).")
                + (chain.unlinked().isEmpty()
                        ? ""
                        : "\nThis tic unlinked "
                                + English.count(chain.unlinked().size(), "thinker") + "."));
        diagram.show(
                chain.caption().text(), (board, width, height) -> new ChainDiagram(board, chain, width, height).draw());
    }
}
