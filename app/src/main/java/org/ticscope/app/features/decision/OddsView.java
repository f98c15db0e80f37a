package org.ticscope.app.features.decision;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.debug.explain.ask.Odds;
import org.ticscope.sim.math.RandomTable;

/** The split of the odds as bars, beside the table's 256 positions. Those that lead to the outcome under the pointer are lit. */
final class OddsView extends HBox {
    private static final int SIDE = 16;
    private static final double CELL = 7;

    private final Theme theme;
    private final PaintedPane table;
    private final VBox bars = Widgets.growing(new VBox(2));
    private @Nullable Odds odds;
    private Odds.@Nullable Outcome lit;

    OddsView(Theme theme) {
        super(10);
        this.theme = theme;
        setId("decision-odds");
        table = new PaintedPane(theme, (painter, width, height) -> paintTable(painter));
        table.setMinSize(SIDE * CELL + 4, SIDE * CELL + 4);
        table.setMaxSize(SIDE * CELL + 4, SIDE * CELL + 4);
        Tooltip.install(
                table,
                Widgets.tooltip(
                        "The 256 positions in Doom's table of random numbers. The decision was run again from each. The lit ones lead to the marked outcome, and the ring is where the table really stood."));
        getChildren().addAll(table, bars);
    }

    void show(Odds split) {
        odds = split;
        bars.getChildren().setAll(Widgets.paragraph(split.summary(), "muted"));
        split.outcomes().forEach(outcome -> bars.getChildren().add(bar(outcome, split.actual())));
        light(split.actual());
    }

    void addNote(Node note) {
        bars.getChildren().add(note);
    }

    private Node bar(Odds.Outcome outcome, Odds.Outcome actual) {
        boolean happened = outcome.equals(actual);
        Label text = Widgets.growing(
                Widgets.paragraph(outcome.text() + (happened ? "  (happened)" : ""), happened ? "strong" : "reason"));
        Label count = Widgets.rigid(Widgets.label(
                outcome.count() + "  ·  " + Math.max(1, Math.round(100 * outcome.share())) + "%", "reason"));
        Region fill = Widgets.styled(new Region(), happened ? "odds-happened" : "odds-other");
        var bar = Widgets.styled(new StackPane(fill, Widgets.styled(new HBox(text, count), "odds-words")), "odds-bar");
        fill.maxWidthProperty().bind(bar.widthProperty().multiply(outcome.share()));
        bar.setAlignment(Pos.CENTER_LEFT);
        bar.setOnMouseEntered(event -> light(outcome));
        bar.setOnMouseExited(event -> light(actual));
        return bar;
    }

    private void light(Odds.Outcome outcome) {
        lit = outcome;
        table.repaint();
    }

    private void paintTable(Painter painter) {
        if (odds == null || lit == null) {
            return;
        }
        for (int index = 0; index < RandomTable.SIZE; index++) {
            painter.fillRect(
                    left(index),
                    top(index),
                    CELL - 1,
                    CELL - 1,
                    theme.palette().of(lit.indices().contains(index) ? Ink.RANDOM : Ink.BORDER));
        }
        painter.circle(
                left(odds.actualIndex()) + CELL / 2 - 0.5,
                top(odds.actualIndex()) + CELL / 2 - 0.5,
                CELL * 0.7,
                theme.palette().pen(Ink.SELECTION, 1.8));
    }

    private static double left(int index) {
        return 2 + (index % SIDE) * CELL;
    }

    private static double top(int index) {
        return 2 + Math.floorDiv(index, SIDE) * CELL;
    }
}
