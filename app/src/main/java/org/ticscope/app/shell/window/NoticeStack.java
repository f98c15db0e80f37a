package org.ticscope.app.shell.window;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Workbench;

/** Notices and running jobs, in a corner of the map. */
final class NoticeStack extends VBox {
    /** Work that is over sooner than this is not worth a flicker. */
    private static final long QUIET_MILLIS = 250;

    private final Workbench bench;
    private final Map<Notices.Message, HBox> messages = new HashMap<>();
    private final Map<Job, JobRow> jobs = new HashMap<>();

    private record JobRow(HBox row, ProgressBar bar) {}

    NoticeStack(Workbench bench) {
        super(6);
        this.bench = bench;
        setId("notices");
        setPickOnBounds(false);
        setFillWidth(false);
        setAlignment(Pos.BOTTOM_RIGHT);
        bench.notices().shown().forEach(this::add);
        bench.notices().shown().addListener((ListChangeListener<Notices.Message>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(message -> getChildren().remove(messages.remove(message)));
                change.getAddedSubList().forEach(this::add);
            }
        });
    }

    void pulse() {
        List<Job> running = bench.jobs().running().stream()
                .filter(job -> !job.isCancelled() && job.elapsedMillis() > QUIET_MILLIS)
                .toList();
        jobs.entrySet()
                .removeIf(entry -> !running.contains(entry.getKey())
                        && getChildren().remove(entry.getValue().row()));
        running.forEach(job -> jobs.computeIfAbsent(job, this::rowOf).bar().setProgress(job.progress()));
    }

    private JobRow rowOf(Job job) {
        var bar = Widgets.styled(new ProgressBar(), "small");
        HBox row = Widgets.styled(
                new HBox(Widgets.label(job.title()), bar, Widgets.button("Cancel", job::cancel)), "floating", "notice");
        getChildren().add(row);
        return new JobRow(row, bar);
    }

    private void add(Notices.Message message) {
        Runnable dismiss = () -> bench.notices().shown().removeIf(shown -> shown == message);
        FontIcon icon = switch (message.level()) {
            case INFO -> Widgets.styled(new FontIcon(Feather.INFO), Ink.ACCENT.styleClass());
            case WARNING -> Widgets.styled(new FontIcon(Feather.ALERT_TRIANGLE), Ink.WARNING.styleClass());
            case PROBLEM -> Widgets.styled(new FontIcon(Feather.ALERT_OCTAGON), Ink.FAIL.styleClass());
        };
        var text = Widgets.paragraph(message.text());
        text.setMaxWidth(380 * bench.theme().textScale());
        HBox row = Widgets.styled(new HBox(icon, text), "floating", "notice");
        Command action = message.action();
        if (action != null) {
            row.getChildren().add(Widgets.button(action.name(), action.title(), () -> {
                dismiss.run();
                action.run();
            }));
        }
        row.getChildren().add(Widgets.iconButton(Feather.X, "Dismiss", dismiss));
        messages.put(message, row);
        getChildren().add(row);
        if (message.level() != Notices.Level.PROBLEM && action == null) {
            var timer = new PauseTransition(Duration.seconds(4 + message.text().length() / 18.0));
            timer.setOnFinished(event -> dismiss.run());
            timer.play();
        }
    }
}
