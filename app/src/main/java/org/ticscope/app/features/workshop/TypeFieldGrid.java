package org.ticscope.app.features.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** A type's fields, each saying whom a change reaches, with the selected mobj's own copy where it has one. */
final class TypeFieldGrid {
    private record Line(ValueBox box, Label own, @Nullable Field copy) {}

    private final GridPane grid = Grids.grid("Field", "Value", "Reaches", "Selected", "DeHackEd");
    private final List<Line> lines = new ArrayList<>();
    private @Nullable MobjInfo shown;

    TypeFieldGrid(Workbench bench, Supplier<MobjType> type, Consumer<String> refusal) {
        for (Field field : TableFields.TYPE) {
            String key = field.key();
            var box = new ValueBox(bench, "type-" + key, 9, () -> new TypeRow(type.get()), key, refusal);
            box.setAccessibleText(field.label());
            box.setTooltip(Widgets.tooltip(field.help() + "\nIn DeHackEd: " + field.doomName()));
            var line = new Line(
                    box,
                    Widgets.rigid(Widgets.named("own-" + key, Widgets.label(""))),
                    TableFields.copyInMobj(field).orElse(null));
            lines.add(line);
            Label reach = Widgets.rigid(Widgets.label(
                    field.group(), "chip", field.group().equals(TableFields.ALL_AT_ONCE) ? "reach-all" : "reach-new"));
            grid.addRow(
                    lines.size(),
                    Widgets.rigid(Widgets.label(field.label())),
                    box,
                    reach,
                    line.own,
                    Widgets.rigid(Widgets.label(field.doomName(), "muted", "fine")));
        }
    }

    GridPane node() {
        return grid;
    }

    void show(World world, MobjType type, @Nullable Mobj instance) {
        MobjInfo info = world.baseTables().info(type);
        for (Line line : lines) {
            if (info != shown) {
                line.box.show(world);
            }
            line.own.setText(
                    instance == null || line.copy == null ? "" : line.copy.display(world, Subject.mobj(instance.id)));
        }
        shown = info;
    }
}
