package org.ticscope.app.features.overlays;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Query;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** A panel that shows what its overlay prepares, whether or not the overlay is on the map. */
public abstract class OverlayPanel<S> extends BorderPane implements Panel {
    protected final Workbench bench;
    private final Preparer<S> preparer;
    private final Query<Runnable> query;

    /** Gathers what to show, on the session's thread. */
    @FunctionalInterface
    interface Preparer<S> {
        S prepare(Session session, Frame frame, View view);
    }

    protected OverlayPanel(Workbench bench, Preparer<S> preparer) {
        this.bench = bench;
        this.preparer = preparer;
        query = new Query<>(bench, Runnable::run);
        setMinSize(0, 0);
    }

    @Override
    public final void refresh(Frame frame, View view) {
        query.ask(session -> {
            S sketch = preparer.prepare(session, frame, view);
            return () -> show(sketch, bench.view());
        });
    }

    protected abstract void show(S sketch, View view);

    /** Puts controls and notes down the left side, where they take none of the dock's scarce height. */
    protected final void setSide(double width, Node... children) {
        ScrollPane side = Widgets.scrolling(Widgets.styled(new VBox(5, children), "padded"));
        side.setMinHeight(0);
        Runnable fit = () -> side.setPrefWidth(width * bench.theme().textScale());
        fit.run();
        bench.theme().onChange(fit);
        setLeft(side);
    }
}
