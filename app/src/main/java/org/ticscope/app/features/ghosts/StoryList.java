package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;

/** A list whose rows have a numbered heading and a paragraph. A click, or Enter, acts on a row. */
final class StoryList<T> extends ListView<T> {
    /** A list this tall has room for the link before the current one too. */
    private static final double TALL_LIST = 200;

    private static final double NARROWEST_ROW = 200;

    /** What a row says. */
    record Row(Ink ink, String heading, String aside, String text) {}

    StoryList(String name, Function<T, Row> describe, Consumer<T> act) {
        setId(name);
        setMinSize(0, 0);
        Widgets.tall(this);
        setCellFactory(list -> new ListCell<>() {
            {
                // The window's lists have rows of one line. A preferred width of 0 makes these wrap, not scroll.
                setStyle("-fx-cell-size: 0; -fx-padding: 0.3em 0.55em;");
                setPrefWidth(0);
                setMinHeight(USE_PREF_SIZE);
                setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(act));
            }

            /** The list measures rows that it has not shown yet, before their style is applied. */
            @Override
            protected double computePrefHeight(double width) {
                Node row = getGraphic();
                if (row == null) {
                    return super.computePrefHeight(width);
                }
                row.applyCss();
                return snappedTopInset() + row.prefHeight(-1) + snappedBottomInset();
            }

            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(
                        empty || item == null
                                ? null
                                : row(name + "-" + (getIndex() + 1), getIndex() + 1, describe.apply(item)));
            }
        });
        // Rows wrap, so a scroll that was made before the list had its width lands on another row.
        widthProperty().addListener((property, old, width) -> Platform.runLater(this::scrollToSelection));
        Widgets.onEnter(
                this,
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(act));
    }

    /** Selects a row and scrolls to it, with the one before it if there is room. */
    void reveal(int index) {
        getSelectionModel().clearAndSelect(index);
        scrollToSelection();
    }

    private void scrollToSelection() {
        int index = getSelectionModel().getSelectedIndex();
        scrollTo(Math.max(0, getHeight() > TALL_LIST ? index - 1 : index));
    }

    void show(List<T> rows) {
        if (!getItems().equals(rows)) {
            getItems().setAll(rows);
        }
    }

    private Node row(String id, int number, Row row) {
        HBox head = Widgets.row(
                6,
                new InkIcon(row.ink),
                Widgets.growing(Widgets.paragraph(number + ". " + row.heading, "strong")),
                Widgets.rigid(Widgets.label(row.aside, "muted", "fine")));
        var box = new VBox(1, head, Widgets.paragraph(row.text, "fine", "muted")) {
            /** The cell asks for the height at its own width, which is more than the text gets. */
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(getPrefWidth());
            }
        };
        box.prefWidthProperty().bind(Bindings.max(NARROWEST_ROW, widthProperty().subtract(32)));
        box.setMaxWidth(Region.USE_PREF_SIZE);
        return Widgets.named(id, box);
    }
}
