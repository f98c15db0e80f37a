package org.ticscope.app.features.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.workshop.TypeField;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** A type's fields, each saying whom a change reaches, with the selected mobj's own copy where it has one. */
final class TypeFieldGrid {
    private record Line(TypeField field, ValueBox box, Label own) {}

    private final GridPane grid = Grids.grid("Field", "Value", "Reaches", "Selected", "DeHackEd");
    private final List<Line> lines = new ArrayList<>();
    private @Nullable MobjInfo shown;

    TypeFieldGrid(Workbench bench, Supplier<MobjType> type, Consumer<String> refusal) {
        for (TypeField field : TypeField.ALL) {
            String key = field.field().name().toLowerCase(Locale.ROOT).replace('_', '-');
            var box = new ValueBox(
                    bench, "type-" + key, 9, text -> field.parse(bench.world(), type.get(), text), refusal);
            box.setAccessibleText(field.label());
            box.setTooltip(Widgets.tooltip(
                    field.help() + "\nIn DeHackEd: " + field.field().dehackedName()));
            var line = new Line(field, box, Widgets.rigid(Widgets.named("own-" + key, Widgets.label(""))));
            lines.add(line);
            Label reach = Widgets.rigid(Widgets.label(
                    field.reach().title(),
                    "chip",
                    field.reach() == TypeField.Reach.ALL_AT_ONCE ? "reach-all" : "reach-new"));
            grid.addRow(
                    lines.size(),
                    Widgets.rigid(Widgets.label(field.label())),
                    box,
                    reach,
                    line.own,
                    Widgets.label(field.field().dehackedName(), "muted", "fine"));
        }
    }

    GridPane node() {
        return grid;
    }

    void show(World world, MobjType type, @Nullable Mobj instance) {
        MobjInfo info = world.baseTables().info(type);
        for (Line line : lines) {
            MobjField column = line.field.field();
            if (info != shown) {
                line.box.show(
                        line.field.display(world, info),
                        info.get(column) != Tables.STOCK.info(type).get(column));
            }
            line.own.setText(
                    instance == null || line.field.instanceField().isEmpty()
                            ? ""
                            : ownCopy(world, instance, line.field));
        }
        shown = info;
    }

    private static String ownCopy(World world, Mobj instance, TypeField field) {
        Field own = Fields.find(Fields.MOBJ, field.instanceField()).orElseThrow();
        return own.display(world, own.get(world, Subject.mobj(instance.id)));
    }
}
