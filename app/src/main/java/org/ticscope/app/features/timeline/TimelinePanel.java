package org.ticscope.app.features.timeline;

import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;

/** The strip along the bottom: the bar, with the branch in use and how far the demo has been read. */
final class TimelinePanel extends HBox implements Panel {
    private final Workbench bench;
    private final TimelineBar bar;
    private final Button branch;
    private final Label status = Widgets.named("timeline-status", Widgets.label("", "muted", "fine"));
    private final Button stopReading =
            Widgets.iconButton("stop-reading", Feather.X, "Stop reading ahead", () -> readAhead(false));
    private final Button goOnReading = Widgets.iconButton(
            "read-ahead", Feather.FAST_FORWARD, "Read the rest, for its marks and levels", () -> readAhead(true));
    private final Button levels;
    private final VBox side;
    private boolean reading = true;

    TimelinePanel(Workbench bench, Shell shell, HistoryCommands history) {
        this.bench = bench;
        bar = Widgets.named("timeline-bar", Widgets.growing(new TimelineBar(bench)));
        branch = menuButton("timeline-branch", Feather.GIT_BRANCH, "The branch in use", history::branchMenu);
        branch.setMinWidth(0);
        levels = menuButton(
                "timeline-levels", Feather.LIST, "Go to a level", () -> List.of(TravelCommands.levels(bench)));
        var first = new HBox(
                branch,
                Widgets.spacer(),
                Menus.button(history.bookmark, ""),
                Menus.button(history.showPanel, ""),
                Menus.button(shell.command("show-breakpoints").orElseThrow(), ""));
        HBox second = Widgets.row(0, status, Widgets.spacer(), levels, stopReading, goOnReading);
        status.setPadding(new Insets(5, 0, 5, 7));
        side = new VBox(first, second);
        side.setAlignment(Pos.CENTER_LEFT);
        side.setPadding(new Insets(0, 0, 0, 6));
        getChildren().addAll(side, bar);
        bench.onOpened(() -> bench.query(Session::readsAhead, allowed -> {
            reading = allowed;
            refresh(bench.frame(), bench.view());
        }));
    }

    @Override
    public void refresh(Frame frame, View view) {
        Branch shown = frame.branch();
        double width = 200 * bench.theme().textScale();
        side.setMinWidth(width);
        side.setPrefWidth(width);
        branch.setText(shown.name());
        // An edit has the last second or two read again, which is over too soon to be worth a mention.
        boolean unread = !bench.showsPreview() && shown.end() - shown.reached() > 2 * TimeScale.TICS_A_SECOND;
        status.setText(
                unread
                        ? (reading ? "Reading… " : "Read ") + 100L * shown.reached() / shown.end() + "%"
                        : TimeScale.clock(frame.cursor().tic()) + " of " + TimeScale.clock(shown.end()));
        Widgets.show(stopReading, unread && reading);
        Widgets.show(goOnReading, unread && !reading);
        Widgets.show(levels, shown.levels().size() > 1 && !unread);
        bar.refresh();
    }

    private void readAhead(boolean on) {
        reading = on;
        bench.run(session -> session.allowReadingAhead(on));
    }

    private static Button menuButton(String name, Feather icon, String help, Supplier<List<List<Command>>> groups) {
        Button button = Widgets.iconButton(name, icon, help, () -> {});
        button.setOnAction(event -> Menus.show(button, Side.TOP, groups.get()));
        return button;
    }
}
