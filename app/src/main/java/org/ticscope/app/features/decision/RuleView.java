package org.ticscope.app.features.decision;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.shell.widget.CodeView;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.debug.explain.JavaPlace;
import org.ticscope.sim.debug.explain.RuleListing;

/**
 * A routine's rule, or at a switch its Java. Lines of the rule that did not run are faint, the current one is marked, and a
 * click goes to a line's first step.
 */
final class RuleView extends VBox {
    private final Label title = Widgets.paragraph("", "strong");
    private final Label doomName = Widgets.rigid(Widgets.label("", "doom-name"));
    private final VBox lines = new VBox();
    private final ScrollPane scroll = Widgets.scrolling(lines);
    private final StackPane body = new StackPane(scroll);
    private final ToggleButton java = Widgets.named("decision-show-java", Widgets.rigid(new ToggleButton("Java")));
    private final IntConsumer goTo;
    private @Nullable CodeView code;
    private @Nullable RuleListing shown;
    private @Nullable Node lineToReveal;

    RuleView(IntConsumer goTo) {
        this.goTo = goTo;
        setId("decision-rule");
        scroll.setMinHeight(0);

        body.setMinHeight(0);

        scroll.visibleProperty().bind(java.selectedProperty().not());
        java.setTooltip(Widgets.tooltip("Show the Java that ran, in place of its rule"));
        java.selectedProperty().addListener((property, old, selected) -> showCode());
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(title, doomName, Widgets.spacer(), java), "side-head"),
                        Widgets.tall(body));
    }

    BooleanProperty showsJavaProperty() {
        return java.selectedProperty();
    }

    private void showCode() {
        if (shown != null) {
            JavaPlace place = shown.java();
            title.setText(java.isSelected() ? place.method() : shown.title());
            if (java.isSelected()) {
                code().show(place.file().text(), place.line());
            }
        }
    }

    /** Made when it is first wanted, since its library is slow to load. */
    private CodeView code() {
        if (code == null) {
            code = new CodeView("decision-java", "The routine's Java");
            code.visibleProperty().bind(java.selectedProperty());
            body.getChildren().add(code);
        }
        return code;
    }

    void show(RuleListing listing) {
        if (listing.equals(shown)) {
            return;
        }
        shown = listing;
        showCode();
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
