package org.ticscope.app.shell.widget;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;

/** Grids with headings, and the columns of tables. */
public final class Grids {
    private static final double CELL_MARGINS = 26;

    private Grids() {}

    /** Makes each column as wide as its heading and its longest words in these rows, so a narrow dock scrolls and shortens nothing. */
    public static <R> void fitColumns(TableView<R> table, List<R> rows, Theme theme) {
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        TextStyle style = theme.palette().bold(Ink.TEXT, 13 * theme.textScale());
        for (TableColumn<R, ?> column : table.getColumns()) {
            double widest = rows.stream()
                    .mapToDouble(row -> column.getCellData(row) instanceof String text ? style.widthOf(text) : 0)
                    .max()
                    .orElse(0);
            column.setPrefWidth(Math.max(widest, style.widthOf(column.getText())) + CELL_MARGINS * theme.textScale());
        }
    }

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
