package org.ticscope.app.features.overlays;

import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.states.LaneLayout;
import org.ticscope.app.picture.overlays.states.MobjInGraph;
import org.ticscope.app.picture.overlays.states.Rewiring;
import org.ticscope.app.picture.overlays.states.StatesOverlay;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.State;

/** The state machine of the selected mobj's type, grouped or in full. In full, its next-state arrows can be dragged. */
final class StateGraphPanel extends OverlayPanel<Optional<MobjInGraph>> {

    private static final double SIDE = 170;
    /** In a dock wider than this, and low, the controls go down the side. */
    private static final double WIDE = 1120;

    private static final double LOW = 300;

    private final Label title = Widgets.label("", "strong");
    private final Label last = Widgets.named("last-transition", Widgets.label("", "ink-accent"));
    private final Label counts = Widgets.label("", "muted");
    private final Options mode = new Options("states-mode", value -> bench.changeSetting(StatesOverlay.MODE, value))
            .with(
                    "grouped",
                    "Groups",
                    "One box for each label. Dashed arrows are jumps that code makes; solid ones are the table's own links.")
            .with(
                    "full",
                    "All states",
                    "Every state with its tics, action and next. Drag a next on to another row to rewire it.");
    private final Options count = new Options("states-count", value -> bench.changeSetting(StatesOverlay.COUNT, value))
            .with("one", "This one", "Count this mobj's own transitions")
            .with("type", "Its type", "Count the transitions of all its kind");
    private final ZoomPane diagram;
    private @Nullable MobjInGraph machine;
    private @Nullable LaneLayout layout;
    private @Nullable Rewiring rewiring;

    StateGraphPanel(Workbench bench, StatesOverlay overlay) {
        super(bench, overlay::machine);
        diagram = new ZoomPane(bench.theme(), "state-diagram");
        diagram.setHandles(this::handleAt);
        Widgets.explain(last, () -> last.getText() + "\n" + counts.getText());
        arrange(false);
        layoutBoundsProperty().addListener((property, old, room) -> {
            double scale = bench.theme().textScale();
            boolean aside = room.getWidth() >= WIDE * scale && room.getHeight() < LOW * scale;
            if (aside != (getTop() == null)) {
                arrange(aside);
            }
        });
        setCenter(diagram);
    }

    private void arrange(boolean aside) {
        setLeft(null);
        setTop(aside ? null : Widgets.bar(Widgets.rigid(title), Widgets.rigid(mode), Widgets.rigid(count), last));
        last.setWrapText(aside);
        if (aside) {
            setSide(SIDE, title, mode, last, count, counts);
        }
    }

    @Override
    protected void show(Optional<MobjInGraph> found, View view) {
        machine = found.orElse(null);
        title.setText(found.map(MobjInGraph::title).orElse(""));
        last.setText(found.map(MobjInGraph::lastNote).orElse(""));
        counts.setText(found.map(MobjInGraph::countsNote).orElse(""));
        mode.show(view.setting(StatesOverlay.MODE, "grouped"));
        count.show(view.setting(StatesOverlay.COUNT, "one"));
        draw();
    }

    private void draw() {
        layout = null;
        diagram.show(machine == null ? StatesOverlay.NO_MOBJ : machine.picture(rewiring, drawn -> layout = drawn));
    }

    /** Where a state's row has been drawn, in pixels of the screen: at its name, or at the handle of its arrow. */
    Point2D onScreen(State state, boolean handle) {
        Box row = Objects.requireNonNull(layout).boxOf(state);
        return diagram.localToScreen(diagram.pixelOf(handle ? row.right() - 12 : row.left() + 40, row.middleY()));
    }

    private ZoomPane.@Nullable Drag handleAt(Point2D start) {
        State state = layout == null
                ? null
                : layout.handleAt(start.getX(), start.getY()).orElse(null);
        return state == null ? null : (point, released) -> drag(state, point, released);
    }

    /** Letting go anywhere but on a row, or back on the handle, changes nothing. */
    private void drag(State state, Point2D point, boolean released) {
        if (released
                && rewiring != null
                && layout != null
                && !layout.handleAt(point.getX(), point.getY()).equals(Optional.of(state))) {
            layout.stateAt(point.getX(), point.getY())
                    .filter(target -> target.number() != state.next())
                    .ifPresent(target ->
                            bench.edit(new SetStateField(state.number(), SetStateField.Part.NEXT, target.number())));
        }
        rewiring = released ? null : new Rewiring(state.number(), point.getX(), point.getY());
        draw();
    }
}
