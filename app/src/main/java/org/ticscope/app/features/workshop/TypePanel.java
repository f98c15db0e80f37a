package org.ticscope.app.features.workshop;

import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The class beside the inspector's instance: a type's fields, and the states that it can be in. */
final class TypePanel extends BorderPane implements Panel {
    private final Workbench bench;
    private final ComboBox<MobjType> chooser = Widgets.named("type-chooser", new ComboBox<>());
    private final Label about = Widgets.paragraph("", "muted", "fine");
    private final Label refusal = Widgets.named("type-refusal", Widgets.label("", "problem", "fine"));
    private final TypeFieldGrid fields;
    private final StateGrid states;
    private @Nullable Subject followed;

    TypePanel(Workbench bench) {
        this.bench = bench;
        fields = new TypeFieldGrid(bench, chooser::getValue, refusal::setText);
        states = new StateGrid(bench, refusal::setText);
        chooser.getItems().setAll(MobjType.ALL);
        chooser.setValue(MobjType.POSSESSED);
        chooser.setConverter(Widgets.wording(MobjType::title));
        chooser.setOnAction(event -> show(bench.world()));
        setTop(Widgets.bar(
                Widgets.rigid(Widgets.label("Every")),
                Widgets.rigid(chooser),
                about,
                Widgets.spacer(),
                Widgets.rigid(refusal),
                Widgets.rigid(Widgets.button("type-changes", "Changes and export", () -> bench.showPanel("patch")))));
        setCenter(new SplitPane(scrollingBothWays(fields.node()), scrollingBothWays(states)));
    }

    private static ScrollPane scrollingBothWays(Node grid) {
        ScrollPane pane = Widgets.scrolling(grid);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
        return pane;
    }

    @Override
    public void refresh(Frame frame, View view) {
        Mobj selected = bench.selectedMobj();
        if (selected != null && !Objects.equals(view.selection(), followed)) {
            chooser.setValue(selected.type);
        }
        followed = view.selection();
        show(frame.world());
    }

    private void show(World world) {
        MobjType type = chooser.getValue();
        Mobj selected = bench.selectedMobj();
        Mobj instance = selected != null && selected.type == type ? selected : null;
        about.setText(type.doomName() + " · DeHackEd thing " + type.dehackedNumber() + " · "
                + world.level.thinkers.count(mobj -> mobj.type == type) + " on the map"
                + (world.options.fastMonsters() ? " · shown before fast monsters are applied" : ""));
        fields.show(world, type, instance);
        states.show(world, type, instance);
    }
}
