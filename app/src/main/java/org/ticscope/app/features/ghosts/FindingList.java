package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.text.English;

/** How many findings a run has, and then the list of them, which can be narrowed by kind and by words. */
final class FindingList extends VBox {
    private static final int MOST_ROWS = 3;
    private static final double ROW_HEIGHT = 22;

    /** One kind, or all of them. */
    private record Filter(Finding.@Nullable Kind kind, long count) {
        @Override
        public String toString() {
            return (kind == null ? "All" : English.capital(English.words(kind))) + " (" + count + ")";
        }
    }

    private final Workbench bench;
    private final Label tally = Widgets.named("ghost-tally", Widgets.paragraph("", "strong"));
    private final ChoiceBox<Filter> kind = Widgets.named("ghost-kind", new ChoiceBox<>());
    private final TextField words = Widgets.named("ghost-filter", Widgets.growing(new TextField()));
    private final HBox filters = Widgets.row(6, kind, words);
    private final ListView<Finding> list = Widgets.named("ghost-findings", new ListView<>());
    private List<Finding> all = List.of();
    private boolean severalLevels;
    private @Nullable Finding chosen;

    FindingList(Workbench bench, Consumer<Finding> choose) {
        super(4);
        this.bench = bench;
        words.setPromptText("Filter");
        words.setPrefColumnCount(4);
        words.setAccessibleText("Filter the findings by title or map");
        kind.setAccessibleText("Kind of finding");
        kind.valueProperty().addListener(any -> narrow());
        words.textProperty().addListener(any -> narrow());
        list.setCellFactory(any -> new FindingCell());
        list.setPlaceholder(Widgets.label("None of these.", "muted"));
        list.getSelectionModel().selectedItemProperty().addListener((property, old, picked) -> {
            if (picked != null && !picked.equals(chosen)) {
                chosen = picked;
                choose.accept(picked);
            }
        });
        getStyleClass().add("padded");
        getChildren().addAll(tally, filters, list);
    }

    void show(Findings findings, @Nullable Finding shown) {
        tally.setText(English.capital(findings.tally())
                + (findings.all().isEmpty() ? " in " + English.count(findings.tics(), "tic") : ""));
        boolean changed = !Objects.equals(chosen, shown);
        chosen = shown;
        if (!all.equals(findings.all())) {
            all = findings.all();
            severalLevels = all.stream().anyMatch(finding -> finding.level() > 1);
            kind.getItems().setAll(new Filter(null, all.size()));
            Stream.of(Finding.Kind.values())
                    .map(each -> new Filter(
                            each,
                            all.stream()
                                    .filter(finding -> finding.kind() == each)
                                    .count()))
                    .filter(filter -> filter.count > 0)
                    .forEach(kind.getItems()::add);
            kind.getSelectionModel().selectFirst();
            narrow();
        } else if (changed) {
            mark();
        }
        double row = Math.round(ROW_HEIGHT * bench.theme().textScale());
        list.setFixedCellSize(row);
        list.setMinHeight(Math.min(MOST_ROWS, all.size()) * row + 4);
        list.setPrefHeight(list.getMinHeight());
        Widgets.show(list, !all.isEmpty());
        Widgets.show(filters, all.size() > 1);
    }

    private void narrow() {
        Finding.Kind wanted = kind.getValue() == null ? null : kind.getValue().kind;
        String typed = words.getText().strip().toLowerCase(Locale.ROOT);
        list.getSelectionModel().clearSelection();
        list.getItems()
                .setAll(all.stream()
                        .filter(finding -> (wanted == null || finding.kind() == wanted)
                                && titleOf(finding).toLowerCase(Locale.ROOT).contains(typed))
                        .toList());
        mark();
    }

    private void mark() {
        int index = list.getItems().indexOf(chosen);
        list.getSelectionModel().clearAndSelect(index);
        list.scrollTo(Math.max(0, index - 1));
    }

    private String titleOf(Finding finding) {
        return (severalLevels ? finding.map() + " · " : "") + finding.title() + " · tic " + finding.tic();
    }

    private final class FindingCell extends ListCell<Finding> {
        FindingCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            setText(finding == null ? null : titleOf(finding));
            setGraphic(finding == null ? null : new InkIcon(FindingStyles.of(finding)));
        }
    }
}
