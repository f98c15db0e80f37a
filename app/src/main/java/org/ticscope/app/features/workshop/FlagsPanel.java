package org.ticscope.app.features.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.flags.FlagEntry;
import org.ticscope.sim.extension.flags.RavenFlag;
import org.ticscope.sim.extension.flags.RavenFlags;
import org.ticscope.sim.extension.flags.SetMobjFlag;
import org.ticscope.sim.extension.flags.SetTypeFlag;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.play.Mobj;

/** The flags of all three games, with switches for the selected mobj and for its type. */
final class FlagsPanel extends BorderPane implements Panel {

    private final Workbench bench;
    private final TextField search = Widgets.named("flag-search", new TextField());
    private final ChoiceBox<String> game = new ChoiceBox<>();
    private final ChoiceBox<String> word = new ChoiceBox<>();
    private final Label note = Widgets.named("flag-note", Widgets.paragraph("", "muted", "fine"));
    private final Label detail = Widgets.paragraph("", "padded");
    private final TableView<FlagEntry> table = Widgets.named("flag-table", new TableView<>());
    private final TableColumn<FlagEntry, FlagEntry> instanceColumn;
    private final List<Switch> switches = new ArrayList<>();
    private String searchNote = "";

    FlagsPanel(Workbench bench) {
        setCenter(table);
        this.bench = bench;
        search.setPromptText("Search, or paste a number");
        search.setPrefColumnCount(16);
        game.getItems().setAll("All games", "Doom", "Heretic", "Hexen");
        word.getItems().setAll("as flags", "as flags2");
        game.getSelectionModel().selectFirst();
        word.getSelectionModel().selectFirst();
        instanceColumn = switchColumn("This mobj", false);
        switchColumn("New ones", true);
        Grids.column(table, "Flag", 180, FlagEntry::name);
        Grids.column(table, "Bit", 50, FlagEntry::bits);
        Grids.column(table, "Value", 105, entry -> Unit.BITS.plain(entry.mask()));
        Grids.column(table, "Games", 105, FlagEntry::gameTitles);
        Grids.column(
                table,
                "Same bit as",
                150,
                entry -> entry.rivals().stream().map(FlagEntry::name).collect(Collectors.joining(", ")));
        Grids.column(table, "Here", 125, FlagEntry::effectHere);
        Grids.column(table, "Meaning", 330, FlagEntry::meaning);

        table.setPlaceholder(Widgets.emptyNote("No flag matches."));
        table.getSelectionModel().selectedItemProperty().addListener((property, old, entry) -> {
            detail.setText(
                    entry == null
                            ? ""
                            : entry.name() + " (" + Integer.toUnsignedString(entry.mask()) + "): " + entry.meaning());
            setBottom(entry == null ? null : detail);
        });
        setTop(Widgets.bar(Widgets.rigid(search), Widgets.rigid(word), Widgets.rigid(game), note));
        search.textProperty().addListener(change -> list());
        game.setOnAction(event -> list());
        word.setOnAction(event -> list());
        list();
        List<FlagEntry> all = List.copyOf(table.getItems());
        Grids.fitColumns(table, all, bench.theme());
        bench.theme().onChange(() -> Grids.fitColumns(table, all, bench.theme()));
    }

    private TableColumn<FlagEntry, FlagEntry> switchColumn(String title, boolean forType) {
        TableColumn<FlagEntry, FlagEntry> column = Grids.column(table, title, 86, entry -> entry);
        column.setSortable(false);
        column.setCellFactory(any -> {
            var cell = new Switch(forType);
            switches.add(cell);
            return cell;
        });
        return column;
    }

    private void list() {
        int chosen = game.getSelectionModel().getSelectedIndex();
        FlagSearch found = FlagSearch.of(
                search.getText(),
                chosen < 1 ? null : FlagEntry.Origin.values()[chosen - 1],
                word.getSelectionModel().getSelectedIndex() + 1);
        table.getItems().setAll(found.entries());
        searchNote = found.note();
        Widgets.show(word, !searchNote.isEmpty());
        refresh(bench.frame(), bench.view());
    }

    @Override
    public void refresh(Frame frame, View view) {
        Mobj mobj = bench.selectedMobj();
        String hint = mobj == null
                ? "Select a mobj to switch its flags."
                : "The switches are for " + Subject.mobj(mobj.id).title(frame.world())
                        + ", and for those of its type that spawn later.";
        note.setText(searchNote.isEmpty() ? hint : searchNote);
        instanceColumn.setText(mobj == null ? "This mobj" : "Mobj " + mobj.id);
        switches.forEach(Switch::show);
    }

    /** A check box that reads and edits one flag. */
    private final class Switch extends TableCell<FlagEntry, FlagEntry> {
        private final CheckBox box = new CheckBox();
        private final boolean forType;

        Switch(boolean forType) {
            this.forType = forType;
            box.setOnAction(event -> {
                Mobj mobj = bench.selectedMobj();
                if (mobj != null) {
                    bench.edit(change(mobj, getItem(), box.isSelected()));
                }
            });
        }

        @Override
        protected void updateItem(@Nullable FlagEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            show();
        }

        void show() {
            FlagEntry entry = getItem();
            Mobj mobj = bench.selectedMobj();
            boolean status = entry != null
                    && entry.raven() != null
                    && entry.raven().support() == RavenFlag.Support.STATUS
                    && !forType;
            setGraphic(entry != null && (entry.acts() || status) ? box : null);
            if (entry != null) {
                box.setId((forType ? "type-flag-" : "mobj-flag-") + entry.name());
                box.setAccessibleText(entry.name());
                box.setDisable(mobj == null || status);
                box.setSelected(mobj != null && isOn(mobj, entry));
            }
        }

        private boolean isOn(Mobj mobj, FlagEntry entry) {
            RavenFlag raven = entry.raven();
            if (raven == null) {
                return ((forType ? mobj.info.flags() : mobj.flags) & entry.mask()) != 0;
            }
            return forType
                    ? RavenFlags.isOn(bench.world(), mobj.type, raven)
                    : RavenFlags.isOn(bench.world(), mobj, raven);
        }

        private Change change(Mobj mobj, FlagEntry entry, boolean on) {
            RavenFlag raven = entry.raven();
            if (raven != null) {
                return forType ? new SetTypeFlag(mobj.type, raven, on) : new SetMobjFlag(mobj.id, raven, on);
            }
            int flags = on ? mobj.info.flags() | entry.mask() : mobj.info.flags() & ~entry.mask();
            return forType
                    ? new SetTypeField(mobj.type, MobjField.FLAGS, flags)
                    : new SetField(Subject.mobj(mobj.id), entry.name(), on ? 1 : 0);
        }
    }
}
