package org.ticscope.app.features.decision;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.debug.explain.RuleListing;

/** A routine's pseudocode. Lines that did not run are faint, the current one is marked, and a click goes to a line's first step. */
final class RuleView extends VBox {
    private final Label title = Widgets.label("", "strong");
    private final Label doomName = Widgets.rigid(Widgets.label("", "doom-name"));
    private final VBox lines = new VBox();
    private final ScrollPane scroll = Widgets.scrolling(lines);
    private final IntConsumer goTo;
    private @Nullable RuleListing shown;
    private @Nullable Node lineToReveal;

    RuleView(IntConsumer goTo) {
        this.goTo = goTo;
        setId("decision-rule");
        scroll.setFitToWidth(true);
        scroll.setMinHeight(0);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new HBox(title, doomName), "side-head"), scroll);
    }

    void show(RuleListing listing) {
        if (listing.equals(shown)) {
            return;
        }
        shown = listing;
        title.setText(listing.title());
        doomName.setText(listing.doomName());
        lines.getChildren()
                .setAll(IntStream.range(0, listing.lines().size())
                        .mapToObj(index -> line(listing.lines().get(index), index == listing.current()))
                        .toList());
        lineToReveal = lines.getChildren().get(Math.max(0, listing.current()));
    }

    private Label line(RuleListing.Line line, boolean current) {
        Label label = Widgets.paragraph(
                line.text().replace("  ", "\u2003"),
                "rule-line",
                current ? "current" : line.reached() ? "reached" : "unreached");
        var pointer = new InkIcon(Ink.ACCENT, Symbol.PLAY);
        pointer.setVisible(current);
        label.setGraphic(pointer);
        label.setMaxWidth(Double.MAX_VALUE);
        if (!line.steps().isEmpty()) {
            label.getStyleClass().add("linked");
            label.setOnMouseClicked(event -> goTo.accept(line.steps().get(0)));
        }
        return label;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (lineToReveal != null) {
            scroll.layout();
            double view = scroll.getViewportBounds().getHeight();
            double spare = lines.getHeight() - view;
            scroll.setVvalue(
                    spare <= 0
                            ? 0
                            : Math.max(
                                    0,
                                    Math.min(
                                            1, (lineToReveal.getBoundsInParent().getMaxY() - view * 0.8) / spare)));
            lineToReveal = null;
        }
    }
}
