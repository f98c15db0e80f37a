package org.ticscope.app.ghosts;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.timeline.Travel;
import org.ticscope.app.widget.PaintedPane;
import org.ticscope.app.widget.Widgets;
import org.ticscope.app.workbench.Panel;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Overrun;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** An overrun array and the variables after it, stepped through entry by entry. */
final class MemoryPanel implements Panel {
    static final String NAME = "ghost-memory";

    private final Workbench bench;
    private final GhostLab lab;
    private final Slider slider = Widgets.named("memory-entry", new Slider());
    private final Label caption = Widgets.named("memory-caption", Widgets.growing(Widgets.label("")));
    private final Label note =
            Widgets.emptyNote("Choose an overflow in the Ghosts panel to watch it overwrite memory.");
    private final PaintedPane picture;
    private final VBox content;
    private final StackPane root;
    private @Nullable Overrun overrun;
    private int written;
    private boolean showing;

    MemoryPanel(Workbench bench, GhostLab lab) {
        this.bench = bench;
        this.lab = lab;
        picture = new PaintedPane(bench.theme(), (painter, width, height) -> {
            if (overrun != null) {
                new MemoryView(painter, bench.theme().palette(), bench.theme().textScale(), overrun, written)
                        .draw(width, height);
            }
        });
        slider.setMin(1);
        slider.setBlockIncrement(1);
        slider.setPrefWidth(220);
        slider.setAccessibleText("Entry");
        slider.valueProperty().addListener((any, before, value) -> {
            if (!showing) {
                goTo((int) Math.round(value.doubleValue()));
            }
        });
        VBox.setVgrow(picture, Priority.ALWAYS);
        content = new VBox(
                Widgets.bar(
                        Widgets.named(
                                "memory-back",
                                Widgets.iconButton(Feather.CHEVRON_LEFT, "Back one entry", () -> goTo(written - 1))),
                        Widgets.rigid(slider),
                        Widgets.named(
                                "memory-next",
                                Widgets.iconButton(
                                        Feather.CHEVRON_RIGHT, "Write the next entry", () -> goTo(written + 1))),
                        caption),
                picture);
        root = new StackPane(content, note);
        root.setMinSize(0, 0);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame, View view) {
        lab.keepUp();
        Overrun now = lab.chosen().map(Finding::overrun).orElse(null);
        overrun = now;
        Widgets.show(content, now != null);
        Widgets.show(note, now == null);
        if (now == null) {
            return;
        }
        written = now.writtenBy(frame.cursor());
        if (!slider.isValueChanging()) {
            showing = true;
            slider.setMax(now.entries().size());
            slider.setValue(written);
            showing = false;
        }
        caption.setText(captionOf(now, written));
        picture.repaint();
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

    private void goTo(int entry) {
        if (overrun != null) {
            Travel.to(
                    bench,
                    overrun.entries()
                            .get(Math.max(1, Math.min(overrun.entries().size(), entry)) - 1)
                            .at(),
                    0);
        }
    }
}
