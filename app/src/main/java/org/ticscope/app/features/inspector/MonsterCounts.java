package org.ticscope.app.features.inspector;

import java.util.EnumMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** What the inspector shows with nothing selected: how many monsters are in each state group, which is also a key to the map. */
final class MonsterCounts extends VBox {
    private final Workbench bench;
    private final Label hint = Widgets.paragraph("", "muted");
    private final Map<StateGroup, Label> counts = new EnumMap<>(StateGroup.class);

    MonsterCounts(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("census");
        getChildren().addAll(hint, Widgets.label("MONSTERS NOW", "caption", "shortcut-group"));
        for (StateGroup group : StateGroup.LABELLED) {
            Label count = Widgets.label("");
            counts.put(group, count);
            HBox row = Widgets.row(
                    7,
                    new InkIcon(Ink.of(group)),
                    Widgets.label(group.title()),
                    Widgets.label(group.doing(), "muted", "fine"),
                    Widgets.spacer(),
                    count);
            getChildren().add(row);
        }
        getChildren()
                .addAll(
                        Widgets.label("PLAYER", "caption", "shortcut-group"),
                        Widgets.button(
                                "inspect-player",
                                "Invulnerability and weapons",
                                () -> bench.select(
                                        Subject.player(bench.world().options.viewedPlayer()))));
    }

    /** The subject, if there is one, is not in this world. */
    void refresh(World world, @Nullable Subject subject) {
        hint.setText(
                subject == null
                        ? "Click a monster, item, line or floor to see and edit its fields. Drag a mobj to move it, or right-click to spawn one."
                        : "There is no " + subject + " at this moment. It has been removed, or is yet to be made.");
        StateGroups groups = bench.scene().groups(world);
        var totals = new int[StateGroup.values().length];
        for (Thinker thinker : world.level.thinkers) {
            if (thinker instanceof Mobj mobj
                    && !mobj.removed
                    && mobj.type != MobjType.PLAYER
                    && mobj.info.seeState() != StateId.NULL) {
                totals[groups.of(mobj).ordinal()]++;
            }
        }
        counts.forEach((group, label) ->
                label.setText(totals[group.ordinal()] == 0 ? "–" : Integer.toString(totals[group.ordinal()])));
    }
}
