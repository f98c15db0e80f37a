package org.ticscope.app.features.compare;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.compare.Mismatch;
import org.ticscope.sim.debug.compare.Parting;
import org.ticscope.sim.debug.compare.RunComparison;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.English;

/** Chooses the other run, and tells where the two part. */
final class ComparePanel extends BorderPane implements Panel {
    private static final int MOST_LISTED = 100;

    private final Workbench bench;
    private final CompareModel model;
    private final Label names = Widgets.named("compare-names", Widgets.growing(Widgets.label("", "muted")));
    private final Button swap;

    private final VBox report = Widgets.named("compare-report", Widgets.styled(new VBox(), "padded"));
    private final ScrollPane scroll = Widgets.scrolling(report);
    private final Label empty =
            Widgets.emptyNote("Choose another version of the WAD or patch, another demo, or a switch. "
                    + "The two are played in step, up to the first tic at which they part.");

    ComparePanel(Workbench bench, CompareModel model, Rivals rivals) {
        this.bench = bench;
        this.model = model;
        swap = Widgets.withTooltip(
                Widgets.button("compare-swap", "", model::swap),
                "Opens the other run at this moment, in place of this one.");

        setTop(Widgets.bar(
                Widgets.button("compare-files", "Compare with a file…", rivals::chooseFiles, "accent"),
                Widgets.named("compare-with", Widgets.rigid(Dropdown.of("Or with", rivals::choices))),
                names,
                swap));
        model.compared.addListener((property, old, now) -> fill());

        fill();
    }

    @Override
    public void refresh(Frame frame, View view) {
        swap.setText(model.isA() ? "Open B" : "Open A");
    }

    private void fill() {
        Compared compared = model.compared.get();
        Widgets.show(swap, compared != null);
        setCenter(compared == null ? empty : scroll);
        names.setText(compared == null ? "" : "A: " + compared.one().game().name() + "    B: " + compared.otherName());
        report.getChildren().clear();
        if (compared == null) {
            return;
        }
        RunComparison result = compared.result();
        result.partings().forEach(parting -> report.getChildren().add(cardOf(parting)));
        if (!result.ending().isEmpty()) {
            report.getChildren().add(Widgets.paragraph(result.ending(), "strong"));
        }
        List<Mismatch> others = result.otherMismatches();
        if (!others.isEmpty()) {
            var list = new VBox(Widgets.label(
                    English.count(others.size(), "other difference")
                            + (others.size() > MOST_LISTED ? ": the first " + MOST_LISTED : ""),
                    "strong"));
            others.stream()
                    .limit(MOST_LISTED)
                    .forEach(other -> result.partings().stream()
                            .filter(parting -> parting.mismatches().contains(other))
                            .findFirst()
                            .ifPresent(parting -> list.getChildren().add(rowOf(parting, other))));
            report.getChildren().add(list);
        }
    }

    private Node cardOf(Parting parting) {
        var card = new VBox(1, Widgets.styled(link(parting.title(), () -> model.goTo(parting)), "strong", "parting"));
        parting.causes().forEach(cause -> card.getChildren().add(rowOf(parting, cause)));
        parting.sentences().forEach(sentence -> card.getChildren().add(Widgets.paragraph(sentence)));
        card.getChildren().stream().skip(1).forEach(row -> VBox.setMargin(row, new Insets(0, 0, 0, 14)));
        return card;
    }

    private Node rowOf(Parting parting, Mismatch mismatch) {
        Labeled row = PartingOverlay.placeOf(parting, mismatch, true).isPresent()
                ? link(mismatch.text(), () -> model.show(parting, mismatch))
                : Widgets.paragraph(mismatch.text());
        row.setGraphic(new InkIcon(Ink.WARNING));
        row.setOnMouseEntered(event -> {
            if (bench.world().level.map.name.equals(parting.map())) {
                bench.hover(mismatch.subjectIn(bench.world(), model.isA()).orElse(null));
            }
        });
        row.setOnMouseExited(event -> bench.hover(null));
        return row;
    }

    private static Hyperlink link(String text, Runnable action) {
        var link = new Hyperlink(text);
        link.setWrapText(true);
        link.setMnemonicParsing(false);
        link.setMinHeight(USE_PREF_SIZE);
        link.setStyle("-fx-padding: 0;");
        link.setOnAction(event -> {
            link.setVisited(false);
            action.run();
        });
        return link;
    }
}
