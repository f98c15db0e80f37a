package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.AttackOutcome;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Extension;

/** A ghost's box from the side at each stage, and what can hurt it. */
final class BoxPanel extends StackPane implements Panel {
    static final String NAME = "ghost-box";

    private static final double SIDE_VIEW_WIDTH = 330;

    private final Workbench bench;
    private final GhostsModel lab;
    private final PaintedPane side;
    private final GridPane table = Widgets.named("ghost-trials", new GridPane(12, 3));
    private final Label note =
            Widgets.emptyNote("Choose a ghost monster in the Ghosts panel to see its box from the side.");
    private final HBox content;
    private @Nullable Finding shown;
    private int reached;

    BoxPanel(Workbench bench, GhostsModel lab) {
        this.bench = bench;
        this.lab = lab;
        side = Widgets.growing(new PaintedPane(bench.theme(), (painter, width, height) -> {
            if (shown != null) {
                new BoxSideView(painter, bench.theme().palette(), bench.theme().pictureScale())
                        .draw(shown, reached, width, height);
            }
        }));
        table.setAlignment(Pos.CENTER_LEFT);
        content = new HBox(side, Widgets.rigid(Widgets.scrolling(Widgets.styled(table, "padded"))));
        getChildren().addAll(content, note);
        setMinSize(0, 0);
    }

    static boolean suits(Finding finding) {
        return finding.kind().bug() == Extension.Bug.GHOST_MONSTERS;
    }

    @Override
    public void refresh(Frame frame, View view) {
        lab.keepUp();
        Finding finding = lab.chosen().filter(BoxPanel::suits).orElse(null);
        Widgets.show(content, finding != null);
        Widgets.show(note, finding == null);
        if (finding != null && !finding.equals(shown)) {
            table.getChildren().clear();
            bench.startJob(
                    "Trying each attack",
                    job -> AttackOutcome.on(frame.run().worldAt(finding.at()), finding.mobj()),
                    trials -> {
                        if (finding.equals(shown)) {
                            fill(trials);
                        }
                    });
        }
        shown = finding;
        reached = finding == null ? -1 : finding.linkAt(frame.cursor());
        side.setMinWidth(SIDE_VIEW_WIDTH * bench.theme().pictureScale());
        side.repaint();
    }

    private void fill(List<AttackOutcome> trials) {
        table.getChildren().clear();
        table.addRow(
                0,
                Stream.of("TRIED ON A COPY", "AS IT ROSE", "PROPER SIZE")
                        .map(text -> Widgets.rigid(Widgets.label(text, "caption")))
                        .toArray(Node[]::new));
        for (AttackOutcome trial : trials) {
            table.addRow(
                    table.getRowCount(),
                    Widgets.rigid(Widgets.label(trial.attack().title())),
                    result(trial, trial.damage()),
                    result(trial, trial.control()));
            table.add(Widgets.paragraph(trial.attack().rule(), "muted", "fine"), 0, table.getRowCount(), 3, 1);
        }
    }

    private static Label result(AttackOutcome trial, int damage) {
        Label label = Widgets.rigid(
                Widgets.label(trial.control() == 0 ? "no room to try" : damage > 0 ? damage + " damage" : "misses"));
        label.setGraphic(trial.control() == 0 ? null : new InkIcon(damage > 0 ? Ink.PASS : Ink.FAIL));
        return label;
    }
}
