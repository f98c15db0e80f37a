package org.ticscope.app.features.breakpoints;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.RowList;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Hit;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;

/** The form for a new breakpoint, above the list of those that are set. */
final class BreakpointsPanel extends VBox implements Panel {
    /** It has a note when play has stopped at it, or when it belongs to another map. */
    private record Row(Breakpoint breakpoint, boolean hit, String note) {}

    private final Workbench bench;
    private final BreakpointForm form;
    private final RowList<Row> list;
    private final List<ButtonBase> buttons;

    BreakpointsPanel(Workbench bench, BreakpointCommands commands) {
        this.bench = bench;
        form = Widgets.growing(new BreakpointForm(bench, commands::add));
        list = new RowList<>(
                "breakpoint-list",
                "Play stops at the very event, inside its tic. Previous runs the same search backwards.",
                this::partsOf,
                this::toggle);
        buttons = List.of(Menus.button(commands.previous, "Previous"), Menus.button(commands.next, "Next"));
        getChildren().addAll(Widgets.bar(form, buttons.get(0), buttons.get(1)), Widgets.tall(list));
    }

    @Override
    public void refresh(Frame frame, View view) {
        form.refresh();
        list.show(frame.notes().breakpoints().stream()
                .map(breakpoint -> rowOf(breakpoint, frame))
                .toList());
        buttons.forEach(Menus::sync);
    }

    private static Row rowOf(Breakpoint breakpoint, Frame frame) {
        Hit hit = frame.hit();
        if (hit != null && hit.breakpoint().equals(breakpoint)) {
            boolean names = hit.mobj() > 0 && !breakpoint.trigger().namesSomething();
            return new Row(
                    breakpoint,
                    true,
                    "stopped here, in tic " + hit.cursor().tic()
                            + (names ? ": " + Subject.mobj(hit.mobj()).title(frame.world()) : ""));
        }
        return new Row(
                breakpoint, false, breakpoint.appliesIn(frame.world()) ? "" : "on " + breakpoint.map() + " only");
    }

    private List<Node> partsOf(Row row) {
        Breakpoint breakpoint = row.breakpoint();
        var enabled = new CheckBox();
        enabled.setSelected(breakpoint.enabled());
        enabled.setAccessibleText(breakpoint.text());
        enabled.setOnAction(event -> toggle(row));
        return List.of(
                enabled,
                Widgets.label(breakpoint.text(), row.hit() ? "strong" : breakpoint.enabled() ? "label" : "muted"),
                Widgets.growing(Widgets.label(row.note(), row.hit() ? Ink.ACCENT.styleClass() : "muted", "fine")),
                Widgets.iconButton(Feather.X, "Delete", () -> bench.changeNotes(notes -> notes.minus(breakpoint))));
    }

    private void toggle(Row row) {
        bench.changeNotes(
                notes -> notes.enabling(row.breakpoint(), !row.breakpoint().enabled()));
    }
}
