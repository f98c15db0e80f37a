package org.ticscope.app.features.workshop;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchWriter;
import org.ticscope.sim.info.patch.TableChange;
import org.ticscope.sim.input.BadInputException;

/** Every way in which the tables in force differ from Doom's, by loaded patch or by edit. */
final class PatchPanel extends BorderPane implements Panel {
    private record Entry(String source, TableChange difference) {}

    private final TableView<Entry> table = Widgets.named("patch-table", new TableView<>());
    private final Label summary = Widgets.label("", "muted");
    private @Nullable Tables shown;

    PatchPanel(Workbench bench, Shell shell) {
        setCenter(table);
        Grids.column(table, "From", 110, Entry::source);
        Grids.column(table, "What", 230, entry -> entry.difference.subject());
        Grids.column(table, "Field", 160, entry -> entry.difference.fieldName());
        Grids.column(table, "Was", 190, entry -> entry.difference.beforeText());
        Grids.column(table, "Is", 190, entry -> entry.difference.afterText());
        Grids.column(
                table,
                "Export",
                200,
                entry -> PatchWriter.obstacleTo(entry.difference).orElse(""));
        table.setPlaceholder(Widgets.emptyNote(
                "The tables are Doom's own. Edit a type, or open a DeHackEd patch, and the differences appear here."));
        setTop(Widgets.bar(
                summary,
                Widgets.spacer(),
                Widgets.button("patch-export", "Export as .deh…", () -> export(bench, shell))));
    }

    /** The patch holds the loaded differences too, so it stands alone. */
    static void export(Workbench bench, Shell shell) {
        try {
            byte[] patch =
                    PatchWriter.write(Tables.STOCK, bench.world().baseTables()).getBytes(StandardCharsets.US_ASCII);
            new SaveChooser(bench, shell).save("changes.deh", file -> patch);
        } catch (BadInputException e) {
            bench.notices().failure(e);
        }
    }

    @Override
    public void refresh(Frame frame, View view) {
        Tables tables = frame.world().baseTables();
        if (tables == shown) {
            return;
        }
        shown = tables;
        Tables loaded = frame.world().content.tables();
        List<TableChange> edits = TableChange.between(loaded, tables);
        List<TableChange> patched = TableChange.between(Tables.STOCK, loaded);
        table.getItems()
                .setAll(Stream.concat(
                                edits.stream().map(each -> new Entry("Your edit", each)),
                                patched.stream().map(each -> new Entry("Loaded patch", each)))
                        .toList());
        summary.setText("Differences from Doom 1.9: " + edits.size() + " by your edits, " + patched.size()
                + " by loaded patches.");
    }
}
