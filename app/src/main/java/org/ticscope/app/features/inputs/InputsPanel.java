package org.ticscope.app.features.inputs;

import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.search.CommandEdits;
import org.ticscope.sim.debug.search.CommandPart;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** The viewed player's commands, a tic to a row, in a demo's own units. */
final class InputsPanel extends BorderPane implements Panel {
    private static final String HINT = "Type over cells. Click a tic to go there.";
    /** Idle rows after the last command, in which to go on writing. */
    private static final int SPARE_ROWS = 35;

    private static final int ROWS_ABOVE_CURSOR = 4;

    private final Workbench bench;
    private final CommandEditor editor;
    private final TableView<Integer> table =
            Widgets.named("inputs-table", Widgets.styled(new TableView<>(), Widgets.TAKES_TYPING));
    private final Label note = Widgets.named("inputs-note", Widgets.paragraph(HINT, "fine", "muted", "padded"));
    private final Button undo;
    private final IntegerProperty now = new SimpleIntegerProperty(-1);
    private Run run;
    private int turnUnit;

    /** The numbers from 1, without storing them: a demo can have a million tics. */
    private static final class Tics extends ObservableListBase<Integer> {
        private final int size;

        Tics(int size) {
            this.size = size;
        }

        @Override
        public Integer get(int index) {
            return Objects.checkIndex(index, size) + 1;
        }

        @Override
        public int size() {
            return size;
        }
    }

    InputsPanel(Workbench bench, CommandEditor editor) {
        this.bench = bench;
        this.editor = editor;
        run = bench.frame().run();
        turnUnit = CommandPart.turnUnitOf(run.game());
        undo = Widgets.iconButton(
                "undo-commands", Feather.CORNER_UP_LEFT, "Undo the last change of commands", editor::undo);
        setTop(Widgets.bar(
                Widgets.withTooltip(
                        Widgets.button("insert-tics", "Insert", this::insert),
                        "Repeats the selected tics. Later commands come later."),
                Widgets.withTooltip(
                        Widgets.button("delete-tics", "Delete", this::delete),
                        "Takes out the selected tics. Later commands come sooner."),
                undo,
                Widgets.spacer(),
                Widgets.button("Search…", () -> bench.showPanel(InputsFeature.SEARCH))));
        buildTable();
        setCenter(table);
        setBottom(note);
    }

    private void buildTable() {
        Grids.column(table, "Tic", 64, tic -> tic).setEditable(false);
        for (CommandPart part : CommandPart.values()) {
            TableColumn<Integer, String> column = Grids.column(
                    table,
                    English.capital(English.words(part)),
                    part == CommandPart.BUTTONS
                            ? 84
                            : part == CommandPart.FORWARD ? 72 : part == CommandPart.STRAFE ? 58 : 50,
                    tic -> part.text(run.viewedCommandIn(tic), turnUnit));
            column.setCellFactory(TextFieldTableCell.forTableColumn());
            column.setOnEditCommit(event -> set(part, event.getRowValue(), event.getNewValue()));
        }
        table.getColumns().forEach(column -> {
            column.setSortable(false);
            column.setReorderable(false);
        });
        Widgets.addStylesheet(table, InputsPanel.class, "inputs.css");
        table.setEditable(true);
        table.setMinSize(0, 0);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setRowFactory(any -> {
            var row = new TableRow<Integer>();
            row.styleProperty()
                    .bind(Bindings.createStringBinding(() -> styleOf(row.getIndex() + 1), now, row.indexProperty()));
            return row;
        });
        table.setOnMouseClicked(event -> {
            if (event.getTarget() instanceof Node clicked && !event.isShiftDown() && isInRow(clicked)) {
                goToFocusedTic();
            }
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        table.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    private static boolean isInRow(@Nullable Node node) {
        return node != null && (node instanceof TableRow || isInRow(node.getParent()));
    }

    private String styleOf(int tic) {
        return (tic == now.get() ? "-fx-font-weight: bold; -color-cell-bg: -color-accent-subtle;" : "")
                + (tic > run.lastCommandTic() ? "-color-cell-fg: -ink-muted;" : "");
    }

    @Override
    public void refresh(Frame frame, View view) {
        Run before = run;
        run = frame.run();
        undo.setDisable(!editor.canUndo(frame.branch()));
        turnUnit = run.game() == before.game() ? turnUnit : CommandPart.turnUnitOf(run.game());
        int tic = frame.cursor().tic();
        int rows = (Math.max(run.lastCommandTic(), tic) / SPARE_ROWS + 2) * SPARE_ROWS;
        if (rows > table.getItems().size() || run.game() != before.game()) {
            TablePosition<?, ?> focus = table.getFocusModel().getFocusedCell();
            boolean selected = !table.getSelectionModel().isEmpty();
            table.setItems(new Tics(rows));
            if (selected) {
                table.getSelectionModel().clearAndSelect(focus.getRow(), table.getVisibleLeafColumn(focus.getColumn()));
            }
        } else if (run.inputs().takeover() != before.inputs().takeover()) {
            table.refresh();
        }
        if (tic != now.get()) {
            now.set(tic);
            if (table.getEditingCell() == null && !shows(tic)) {
                table.scrollTo(Math.max(0, tic - 1 - ROWS_ABOVE_CURSOR));
            }
        }
    }

    private boolean shows(int tic) {
        return table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getFirstVisibleCell().getIndex() < Math.max(1, tic)
                && tic <= flow.getLastVisibleCell().getIndex();
    }

    private void pressed(KeyEvent event) {
        if (event.getTarget() != table) {
            return;
        }
        KeyCode key = event.getCode();
        if (key == KeyCode.INSERT) {
            insert();
        } else if (key == KeyCode.DELETE) {
            delete();
        } else if (key == KeyCode.SPACE) {
            bench.playingProperty().set(!bench.isPlaying());
        } else if (key == KeyCode.Z && event.isShortcutDown()) {
            editor.undo();
        } else if (key != KeyCode.ENTER || !goToFocusedTic()) {
            return;
        }
        event.consume();
    }

    /** Typing starts an edit, as in a spreadsheet. */
    private void typed(KeyEvent event) {
        TablePosition<?, ?> focus = table.getFocusModel().getFocusedCell();
        if (event.getTarget() == table
                && focus.getColumn() > 0
                && !event.isShortcutDown()
                && event.getCharacter().matches("[-\\w]")) {
            bench.pause();
            table.edit(focus.getRow(), table.getVisibleLeafColumn(focus.getColumn()));
            if (table.getScene().getFocusOwner() instanceof TextField field) {
                field.setText(event.getCharacter());
                field.end();
            }
            event.consume();
        }
    }

    private boolean goToFocusedTic() {
        TablePosition<?, ?> focus = table.getFocusModel().getFocusedCell();
        if (focus.getColumn() == 0) {
            Travel.to(bench, Cursor.after(focus.getRow() + 1), 0);
        }
        return focus.getColumn() == 0;
    }

    private SortedSet<Integer> selectedTics() {
        SortedSet<Integer> tics = new TreeSet<>();
        table.getSelectionModel().getSelectedIndices().forEach(row -> tics.add(row + 1));
        if (tics.isEmpty()) {
            tics.add(Math.max(1, now.get()));
        }
        return tics;
    }

    private void set(CommandPart part, int editedTic, String text) {
        SortedSet<Integer> selected = selectedTics();
        SortedSet<Integer> tics = selected.contains(editedTic) ? selected : new TreeSet<>(Set.of(editedTic));
        int unit = turnUnit;
        try {
            int value = part.read(text, unit);
            say(HINT, "muted");
            editor.change(
                    tics.first(),
                    tics.last(),
                    old -> CommandEdits.replacing(
                            old,
                            tics.first(),
                            IntStream.rangeClosed(tics.first(), tics.last())
                                    .mapToObj(tic -> tics.contains(tic)
                                            ? part.set(old.viewedCommandIn(tic), value, unit)
                                            : old.viewedCommandIn(tic))
                                    .toList()));
        } catch (BadInputException refusal) {
            say(Notices.sentence(refusal), "problem");
        }
        // The cell shows what was typed until it is made again, and the run may have kept its old value.
        table.refresh();
        table.requestFocus();
    }

    private void insert() {
        SortedSet<Integer> tics = selectedTics();
        editor.change(
                tics.first(),
                tics.first(),
                old -> CommandEdits.inserting(
                        old,
                        tics.first(),
                        tics.stream().map(old::viewedCommandIn).toList()));
    }

    private void delete() {
        SortedSet<Integer> tics = selectedTics();
        if (tics.first() > run.lastCommandTic()) {
            say("There is no command to delete: the last is in tic " + run.lastCommandTic() + ".", "problem");
            return;
        }
        editor.change(tics.first(), tics.first() - 1, old -> CommandEdits.deleting(old, tics));
    }

    private void say(String text, String style) {
        note.setText(text);
        note.getStyleClass().removeAll("muted", "problem");
        note.getStyleClass().add(style);
    }
}
