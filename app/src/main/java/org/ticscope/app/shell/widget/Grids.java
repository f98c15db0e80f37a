package org.ticscope.app.shell.widget;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** Grids with headings, and the columns of tables. */
public final class Grids {
    private Grids() {}

    public static GridPane grid(String... headings) {
        GridPane grid = Widgets.styled(new GridPane(), "sheet-grid");
        grid.addRow(
                0,
                Arrays.stream(headings)
                        .map(heading -> Widgets.rigid(Widgets.label(heading.toUpperCase(Locale.ROOT), "caption")))
                        .toArray(Node[]::new));
        return grid;
    }

    public static <R, V> TableColumn<R, V> column(
            TableView<R> table, String title, double width, Function<R, @Nullable V> value) {
        var column = new TableColumn<R, V>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        table.getColumns().add(column);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        return column;
    }
}
