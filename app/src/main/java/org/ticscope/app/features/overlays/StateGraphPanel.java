package org.ticscope.app.features.overlays;

import java.util.Optional;
import javafx.scene.control.Label;
import org.ticscope.app.picture.overlays.states.GroupDiagram;
import org.ticscope.app.picture.overlays.states.MobjInGraph;
import org.ticscope.app.picture.overlays.states.StatesOverlay;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** The state machine of the selected mobj's type, grouped or in full. */
final class StateGraphPanel extends OverlayPanel<Optional<MobjInGraph>> {
    private static final double SIDE = 158;

    private final Label title = Widgets.label("", "strong");
    private final Label last = Widgets.named("last-transition", Widgets.paragraph("", "fine", "ink-accent"));
    private final Label counts = Widgets.paragraph("", "fine", "muted");
    private final Options mode = new Options("states-mode", value -> bench.changeSetting(StatesOverlay.MODE, value))
            .with(
                    "grouped",
                    "Groups",
                    "One box for each label. Dashed arrows are jumps that code makes; solid ones are the table's own links.")
            .with("full", "All states", "Every state with its tics and action");
    private final Options count = new Options("states-count", value -> bench.changeSetting(StatesOverlay.COUNT, value))
            .with("one", "This one", "Count this mobj's own transitions")
            .with("type", "Its type", "Count the transitions of all its kind");
    private final Diagram diagram;

    StateGraphPanel(Workbench bench, StatesOverlay overlay) {
        super(bench, overlay::machine);
        diagram = new Diagram(bench, "state-diagram");
        var scroller = Widgets.scrolling(diagram);
        scroller.setFitToHeight(true);
        arrange(false);
        widthProperty().addListener((property, old, width) -> {
            boolean narrow = width.doubleValue() < SIDE * bench.theme().textScale() + GroupDiagram.WIDTH * 0.92;
            if (narrow != (getTop() != null)) {
                arrange(narrow);
            }
        });
        setCenter(scroller);
    }

    /** In a narrow dock, as beside a lesson, the graph needs the whole width. */
    private void arrange(boolean narrow) {
        setLeft(null);
        setTop(narrow ? Widgets.bar(Widgets.rigid(title), mode, count, last, counts) : null);
        last.setWrapText(!narrow);
        counts.setWrapText(!narrow);
        if (!narrow) {
            setSide(SIDE, title, mode, last, count, counts);
        }
    }

    @Override
    protected void show(Optional<MobjInGraph> found, View view) {
        MobjInGraph machine = found.orElse(null);
        if (machine == null) {
            diagram.showNote("Select a mobj to see its state machine.");
            return;
        }
        title.setText(machine.title());
        last.setText(machine.lastNote());
        counts.setText(machine.countsNote());
        mode.show(machine.full() ? "full" : "grouped");
        count.show(machine.wholeType() ? "type" : "one");
        diagram.needs(machine.width(), machine.height());
        diagram.show(machine.title() + " is in " + machine.mobj().state.name(), machine::draw);
    }
}
