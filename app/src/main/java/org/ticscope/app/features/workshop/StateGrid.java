package org.ticscope.app.features.workshop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.edit.SetStateField.Part;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.FieldOwner.StateRow;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** The states that a type can reach, by group. A state is shared, so a change reaches every mobj that next enters it. */
final class StateGrid extends StackPane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private record Line(int state, Label name, List<ValueBox> boxes) {}

    private record Entry(StateGroup group, int state) {}

    private final Workbench bench;
    private final Consumer<String> refusal;
    private final List<Line> lines = new ArrayList<>();
    private List<Entry> entries = List.of();
    private @Nullable Tables shownTables;

    StateGrid(Workbench bench, Consumer<String> refusal) {
        this.bench = bench;
        this.refusal = refusal;
    }

    void show(World world, MobjType type, @Nullable Mobj instance) {
        StateGroups groups = bench.scene().groups(world);
        List<Entry> wanted = Arrays.stream(StateGroup.values())
                .flatMap(group -> groups.statesOf(type, group).stream().map(state -> new Entry(group, state.number())))
                .toList();
        Tables tables = world.baseTables();
        if (!wanted.equals(entries)) {
            build(wanted, tables);
        }
        for (Line line : lines) {
            line.name.pseudoClassStateChanged(CURRENT, instance != null && instance.state.number() == line.state);
            if (tables != shownTables) {
                line.boxes.forEach(box -> box.show(world));
            }
        }
        shownTables = tables;
    }

    private void build(List<Entry> wanted, Tables tables) {
        entries = wanted;
        shownTables = null;
        lines.clear();
        GridPane grid = Grids.grid("Group", "Frame", "State", "Tics", "Action", "Next");
        StateGroup last = null;
        for (Entry entry : wanted) {
            Label group = Widgets.rigid(Widgets.label(entry.group == last ? "" : entry.group.title(), "fine"));
            group.setGraphic(entry.group == last ? null : new InkIcon(Ink.of(entry.group)));
            last = entry.group;
            var line = new Line(
                    entry.state,
                    Widgets.rigid(Widgets.label(tables.state(entry.state).name(), "fine", "state-name")),
                    new ArrayList<>());
            lines.add(line);
            grid.addRow(
                    lines.size(),
                    group,
                    Widgets.rigid(Widgets.label(Integer.toString(entry.state), "muted", "fine")),
                    line.name,
                    box(line, Part.TICS, 3),
                    box(line, Part.ACTION, 9),
                    box(line, Part.NEXT, 9.5));
        }
        getChildren().setAll(grid);
    }

    private ValueBox box(Line line, Part part, double ems) {
        String key = English.hyphenated(part);
        var box = new ValueBox(
                bench, "state-" + line.state + "-" + key, ems, () -> new StateRow(line.state), key, refusal);
        box.setAccessibleText(line.name.getText() + " " + key);
        if (part == Part.ACTION) {
            var menu = new ContextMenu(new MenuItem());
            menu.setOnShowing(event -> menu.getItems().setAll(Menus.items(List.of(actions(line.state)))));
            box.setContextMenu(menu);
            box.setTooltip(Widgets.tooltip("Type an action's name, or - for none. Right-click to choose one."));
        }
        line.boxes.add(box);
        return box;
    }

    private List<Command> actions(int state) {
        return Action.ALL.stream()
                .filter(action -> !action.forWeapon())
                .map(action -> Command.of(
                        action == Action.NONE ? "None" : action.doomName(),
                        () -> bench.edit(new SetStateField(state, Part.ACTION, action.ordinal()), refusal)))
                .toList();
    }
}
