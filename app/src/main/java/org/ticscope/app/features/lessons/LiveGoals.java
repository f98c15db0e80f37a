package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.history.Inputs;

/** A task's goals, judged again in the background as the student's work changes. Nothing is recorded until Check. */
final class LiveGoals extends VBox {
    private final Workbench bench;
    private final Task task;
    private final Links links;
    private final List<String> titles;
    private Inputs wanted = Inputs.NONE;
    private boolean judging;

    LiveGoals(Workbench bench, Task task, Links links) {
        super(4);
        this.bench = bench;
        this.task = task;
        this.links = links;
        titles = task.checkTitles().isEmpty() ? List.of("The goal") : task.checkTitles();
        setId("lesson-goals");
        show(null);
    }

    /** One attempt is judged at a time, and then only the latest of those that came meanwhile. */
    void follow(Inputs attempt) {
        if (!attempt.equals(wanted)) {
            wanted = attempt;
            judgeLatest();
        }
    }

    private void judgeLatest() {
        Inputs attempt = wanted;
        if (judging) {
            return;
        }
        if (attempt.equals(Inputs.NONE)) {
            show(null);
            return;
        }
        judging = true;
        // A fault in the lesson is for Check to report.
        bench.startJob("Trying the goals", job -> task.judge(attempt), this::show, fault -> show(null))
                .whenEnded(ending -> {
                    judging = false;
                    if (!attempt.equals(wanted)) {
                        judgeLatest();
                    }
                });
    }

    private void show(@Nullable Verdict verdict) {
        List<Verdict.Check> checks = verdict == null ? List.of() : verdict.checks();
        List<Node> rows = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            boolean judged = i < checks.size();
            boolean met = judged && checks.get(i).passed();
            String ink = met ? "ink-pass" : "muted";
            Label state = Widgets.named(
                    "lesson-goal-" + (i + 1),
                    Widgets.label(
                            met ? "met" : judged ? "not yet" : verdict == null ? "not tried" : "", ink, "strong"));
            rows.add(Widgets.row(
                    6,
                    Widgets.styled(new FontIcon(met ? Feather.CHECK : Feather.FLAG), ink),
                    Widgets.growing(Widgets.paragraph(titles.get(i), ink)),
                    Widgets.rigid(state)));
            if (judged && !met && checks.subList(0, i).stream().allMatch(Verdict.Check::passed)) {
                rows.add(Widgets.styled(new VBox(ProseView.of(checks.get(i).reason(), links)), "check-reason"));
            }
        }
        String refusal = verdict == null ? null : verdict.refusal();
        if (refusal != null) {
            rows.add(Widgets.paragraph(refusal, "muted", "fine"));
        }
        getChildren().setAll(rows);
    }
}
