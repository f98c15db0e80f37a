package org.ticscope.app.features.ghosts;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.NearbyMemory;
import org.ticscope.sim.debug.ghost.Overread;
import org.ticscope.sim.debug.ghost.Overrun;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** The memory after an array or a table, stepped through write by write or read by read. */
final class MemoryPanel extends StackPane implements Panel {
    static final String NAME = "ghost-memory";

    private final Workbench bench;
    private final GhostsModel lab;
    private final Slider slider = Widgets.named("memory-entry", new Slider());
    private final Label caption = Widgets.named("memory-caption", Widgets.growing(Widgets.paragraph("")));
    private final Label note =
            Widgets.emptyNote("Choose an overflow in the Ghosts panel to watch it overwrite memory.");
    private final ZoomPane picture;
    private final VBox content;
    private @Nullable NearbyMemory memory;
    private int done;
    private boolean showing;

    MemoryPanel(Workbench bench, GhostsModel lab) {
        this.bench = bench;
        this.lab = lab;
        picture = new ZoomPane(bench.theme(), "memory-picture");
        slider.setMin(1);
        slider.setBlockIncrement(1);
        slider.setPrefWidth(220);
        slider.setAccessibleText("Entry");
        slider.valueProperty().addListener((any, before, value) -> {
            if (!showing) {
                goTo((int) Math.round(value.doubleValue()));
            }
        });
        Widgets.tall(picture);
        content = new VBox(
                Widgets.bar(
                        Widgets.iconButton("memory-back", Feather.CHEVRON_LEFT, "Back one", () -> goTo(done - 1)),
                        Widgets.rigid(slider),
                        Widgets.iconButton(
                                "memory-next", Feather.CHEVRON_RIGHT, "On to the next", () -> goTo(done + 1)),
                        caption),
                picture);
        getChildren().addAll(content, note);
        setMinSize(0, 0);
    }

    @Override
    public void refresh(Frame frame, View view) {
        lab.keepUp();
        NearbyMemory now = lab.chosen().map(Finding::memory).orElse(null);
        memory = now;
        Widgets.show(content, now != null);
        Widgets.show(note, now == null);
        if (now == null) {
            return;
        }
        done = now.doneBy(frame.cursor());
        Widgets.show(slider, now.moments().size() > 1);
        if (!slider.isValueChanging()) {
            showing = true;
            slider.setMax(now.moments().size());
            slider.setValue(done);
            showing = false;
        }
        DiagramPicture drawn = pictureOf(now, done);
        caption.setText(drawn.description());
        picture.show(drawn);
    }

    /** The memory after this many writes or reads. */
    static DiagramPicture pictureOf(NearbyMemory memory, int done) {
        if (memory instanceof Overrun overrun) {
            return OverrunView.picture(captionOf(overrun, done), overrun, done);
        }
        var overread = (Overread) memory;
        Overread.Read read = done == 0 ? null : overread.reads().get(done - 1);
        return new DiagramPicture(
                captionOf(overread, done),
                720,
                28 + 18.0 * overread.words().size(),
                (board, width, height) -> new OverreadView(board, board.palette(), overread, read).draw(width, height));
    }

    private static String captionOf(Overrun overrun, int written) {
        if (written == 0) {
            return "Nothing is written yet. Step forward to go to the first of "
                    + overrun.entries().size() + " entries.";
        }
        Overrun.Entry entry = overrun.entries().get(written - 1);
        return "Entry " + written + " of " + overrun.entries().size() + ": " + entry.holds() + ". "
                + (written <= overrun.capacity()
                        ? "It fits in the array."
                        : entry.writes().isEmpty()
                                ? "It is past the end, and changes nothing that play reads."
                                : entry.writes().get(0).effect());
    }

    private static String captionOf(Overread overread, int done) {
        if (done == 0) {
            return "No sight check has been refused yet. Step forward to go to the first.";
        }
        Overread.Read read = overread.reads().get(done - 1);
        return "Looking from sector " + read.fromSector() + " into sector " + read.toSector() + " reads bit "
                + read.bit() + " past the lump's end. It is 1, so there is no sight.";
    }

    private void goTo(int number) {
        if (memory != null) {
            List<Cursor> moments = memory.moments();
            Travel.to(bench, moments.get(Math.max(1, Math.min(moments.size(), number)) - 1), 0);
        }
    }
}
