package org.ticscope.app.features.timeline;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.RowList;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** Branches, edits and bookmarks, side by side. */
final class HistoryPanel extends HBox implements Panel {
    private final HistoryCommands commands;
    private final RowList<HistoryRows.BranchRow> branches;
    private final RowList<HistoryRows.EditRow> edits;
    private final RowList<HistoryRows.BookmarkRow> bookmarks;
    private final List<ButtonBase> buttons = new ArrayList<>();

    HistoryPanel(HistoryCommands commands) {
        this.commands = commands;
        branches = new RowList<>("branch-list", "", this::partsOf, row -> {
            if (!row.current()) {
                commands.switchTo(row.id());
            }
        });
        edits = new RowList<>(
                "edit-list",
                "Drag a monster or change a field. An edit in the past begins a branch, and the old one is kept.",
                HistoryPanel::partsOf,
                row -> commands.visit(row.edit()));
        bookmarks = new RowList<>(
                "bookmark-list",
                "Press B to name a moment and come back to it.",
                this::partsOf,
                row -> commands.visit(row.bookmark().branch(), row.bookmark().cursor()));
        getChildren()
                .addAll(
                        column("BRANCHES", 340, branches, button(commands.firstDifference, "First difference")),
                        column("EDITS", 360, edits, button(commands.undo, "Undo"), button(commands.redo, "Redo")),
                        column(
                                "BOOKMARKS",
                                240,
                                bookmarks,
                                Widgets.named("add-bookmark", button(commands.bookmark, "Add"))));
    }

    @Override
    public void refresh(Frame frame, View view) {
        branches.show(HistoryRows.branches(frame, commands.comparedId()));
        edits.show(HistoryRows.edits(frame));
        bookmarks.show(HistoryRows.bookmarks(frame));
        buttons.forEach(Menus::sync);
    }

    private List<Node> partsOf(HistoryRows.BranchRow row) {
        List<Node> parts = new ArrayList<>(List.of(
                row.current()
                        ? new InkIcon(Ink.ACCENT, Symbol.DOT)
                        : row.compared() ? new InkIcon(Ink.BRANCH) : new InkIcon(Ink.MUTED, Symbol.RING),
                row.current() ? Widgets.label(row.name(), "strong") : Widgets.label(row.name()),
                Widgets.growing(Widgets.label(row.origin(), "muted", "fine"))));
        if (!row.current()) {
            parts.add(Widgets.iconButton(
                    "compare-" + row.id(),
                    row.compared() ? Feather.EYE_OFF : Feather.EYE,
                    row.compared() ? "Take this branch off the map" : "Compare: draw this branch on the map too",
                    () -> commands.toggleComparison(row.id())));
        }
        parts.add(Widgets.iconButton(Feather.EDIT_2, "Rename", () -> commands.rename(row.id(), row.name())));
        if (!row.alone()) {
            parts.add(Widgets.iconButton(Feather.TRASH_2, "Delete", () -> commands.delete(row.id(), row.name())));
        }
        return parts;
    }

    private static List<Node> partsOf(HistoryRows.EditRow row) {
        Edit edit = row.edit();
        Label text = row.ahead() ? Widgets.label(edit.text(), "muted") : Widgets.label(edit.text());
        text.setTooltip(Widgets.tooltip(edit.text()
                + (edit.before() == Edit.AFTER_TIC
                        ? "\nAfter tic "
                        : "\nBefore the turn of thinker " + edit.before() + " in tic ")
                + edit.tic()));
        return List.of(
                new InkIcon(Ink.EDIT, row.ahead() ? Symbol.FRAME : Ink.EDIT.symbol()), ticLabel(edit.tic()), text);
    }

    private List<Node> partsOf(HistoryRows.BookmarkRow row) {
        Bookmark bookmark = row.bookmark();
        return List.of(
                new InkIcon(Ink.ACCENT, Symbol.DOWN),
                ticLabel(bookmark.cursor().tic()),
                Widgets.label(bookmark.name()),
                Widgets.growing(Widgets.label(row.branch(), "muted", "fine")),
                Widgets.iconButton(Feather.X, "Delete", () -> commands.delete(bookmark)));
    }

    private static Label ticLabel(int tic) {
        return Widgets.rigid(Widgets.label("tic " + tic, "muted", "fine"));
    }

    private ButtonBase button(Command command, String text) {
        ButtonBase button = Menus.button(command, text);
        buttons.add(button);
        return button;
    }

    private static VBox column(String title, double width, ListView<?> list, Node... tools) {
        HBox head = Widgets.bar(Widgets.label(title, "caption"), Widgets.spacer());
        head.getChildren().addAll(tools);
        VBox column = Widgets.growing(new VBox(head, Widgets.tall(list)));
        column.setPrefWidth(width);
        column.setMinWidth(0);
        column.setStyle("-fx-border-color: -color-border-muted; -fx-border-width: 0 1 0 0;");
        return column;
    }
}
