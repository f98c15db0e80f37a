package org.ticscope.app.shell.widget;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A list whose rows are made of small controls. A click on a row, or Enter, acts on it. */
public final class RowList<T> extends ListView<T> {
    public RowList(String name, String whenEmpty, Function<T, List<Node>> parts, Consumer<T> act) {
        setId(name);
        setPlaceholder(Widgets.emptyNote(whenEmpty));
        setMinSize(0, 0);
        setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                // A preferred width of 0 makes a long row shorten its text rather than scroll the list sideways.
                setPrefWidth(0);
                if (empty || item == null) {
                    setGraphic(null);
                    setOnMouseClicked(null);
                    return;
                }
                HBox row = Widgets.row(6, parts.apply(item).toArray(Node[]::new));
                setGraphic(row);
                setOnMouseClicked(event -> {
                    if (event.getButton() == MouseButton.PRIMARY) {
                        act.accept(item);
                    }
                });
            }
        });
        Widgets.onEnter(
                this,
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(act));
    }

    /** Shows these rows, leaving the list alone if it has them already. */
    public void show(List<T> rows) {
        if (!getItems().equals(rows)) {
            int selected = getSelectionModel().getSelectedIndex();
            getItems().setAll(rows);
            if (isFocused()) {
                getSelectionModel().select(Math.min(selected, rows.size() - 1));
            }
        }
    }
}
