package org.ticscope.app.workshop;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.widget.Widgets;
import org.ticscope.app.workbench.SaveChooser;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.save.AtomicFile;

/** The grids, tables and file choosers that the workshop's panels share. */
public final class Sheets {
    private Sheets() {}

    public static <T extends Parent> T dressed(T root) {
        root.getStylesheets()
                .add(Objects.requireNonNull(Sheets.class.getResource("workshop.css"))
                        .toExternalForm());
        return root;
    }

    static GridPane grid(String... headings) {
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

    /** Asks where to save, and writes the file there atomically. */
    public static void save(Workbench bench, Shell shell, String suggestedName, Function<Path, byte[]> content) {
        new SaveChooser(bench, shell)
                .choose("Save " + suggestedName, suggestedName)
                .ifPresent(file -> bench.jobs()
                        .start(
                                "Saving " + file.getFileName(),
                                job -> {
                                    AtomicFile.write(file, content.apply(file));
                                    return file;
                                },
                                saved -> bench.notices().info("Saved " + saved + ".")));
    }
}
