package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Prose;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.input.BadInputException;

/** A task: its controls, the Check button, and how the last attempt went. */
final class TaskCard {
    private final OpenCourse room;
    private final TaskVisit visit;
    private final Task task;
    private final Links links;
    private final PermitControls controls;
    private final LiveGoals goals;

    TaskCard(OpenCourse room, Shell shell, TaskVisit visit, Task task, Links links) {
        this.room = room;
        this.visit = visit;
        this.task = task;
        this.links = links;
        this.controls = new PermitControls(room.bench, shell, visit);
        this.goals = new LiveGoals(room.bench, task, links);
    }

    List<Node> nodes(boolean watching) {
        Verdict verdict = watching ? null : visit.verdict();
        VBox card = Cards.question("Try it", task.ask(), links);
        task.permits().forEach(permit -> controls.of(permit).ifPresent(card.getChildren()::add));
        if (verdict == null || !verdict.passed()) {
            Cards.addHints(card, visit, links);
        }
        Button check = Widgets.button("lesson-check", visit.isChecking() ? "Checking…" : "Check", this::check);
        check.setMaxWidth(Double.MAX_VALUE);
        check.setDisable(visit.isChecking() || watching);
        card.getChildren().add(verdict == null ? Widgets.styled(check, "accent") : check);
        if (verdict == null) {
            if (visit.canRestore()) {
                card.getChildren().add(Cards.link("lesson-restore", "Bring back my last attempt", visit::restore));
            }
            card.getChildren().add(goals);
            return List.of(card);
        }
        // The verdict speaks for the work as it was checked, so the goals come back with the next change.
        Widgets.show(goals, false);
        card.getChildren().add(goals);
        return List.of(card, result(verdict), ProseView.of(verdict.afterwards(), links));
    }

    void refresh() {
        controls.refresh(visit.worldOfAttempt());
        Workbench bench = room.bench;
        if (bench.showsPreview()) {
            Widgets.show(goals, true);
        }
        if (goals.isVisible() && !bench.isPlaying() && !room.projector.isBusy()) {
            visit.attemptIn(bench.frame().run()).ifPresent(goals::follow);
        }
    }

    private VBox result(Verdict verdict) {
        String refusal = verdict.refusal();
        long passed = verdict.checks().stream().filter(Verdict.Check::passed).count();
        VBox result = Cards.result(
                verdict.passed(),
                verdict.passed()
                        ? "Done"
                        : refusal != null
                                ? "That does not count"
                                : task.checkTitles().isEmpty()
                                        ? "Not yet"
                                        : passed + " of " + verdict.checks().size() + " checks pass");
        if (refusal != null) {
            result.getChildren().add(ProseView.of(Prose.plain(refusal), links));
        }
        int number = 0;
        for (Verdict.Check check : verdict.checks()) {
            number++;
            if (!check.title().isEmpty()) {
                result.getChildren()
                        .add(checkRow(
                                check.passed() ? Feather.CHECK : Feather.X,
                                check.passed() ? "ink-pass" : "ink-fail",
                                Widgets.styled(
                                        Cards.link("lesson-watch-" + number, check.title(), () -> visit.watch(check)),
                                        "strong")));
            }
            if (!check.passed()) {
                var why = new VBox(
                        4,
                        ProseView.of(check.reason(), links),
                        Cards.link(
                                "lesson-deciding",
                                check.deciding().isInside() ? "Show the deciding step" : "Show how it ended",
                                () -> visit.showDeciding(check.replay(), check.deciding())));
                result.getChildren().add(check.title().isEmpty() ? why : Widgets.styled(why, "check-reason"));
            }
        }
        if (!verdict.passed()) {
            result.getChildren().add(Widgets.button("lesson-again", "Try again", visit::tryAgain));
        }
        return result;
    }

    private static Node checkRow(Feather icon, String style, Region title) {
        return Widgets.row(6, Widgets.styled(new FontIcon(icon), style), title);
    }

    /** What is in the editor counts, whether or not it has been applied. */
    private void check() {
        Optional<String> typed = room.typedText();
        if (typed.isPresent()) {
            Change change = task.applying(typed.get());
            try {
                change.apply(room.bench.world().copy());
            } catch (BadInputException mistake) {
                visit.complain(Notices.sentence(mistake).replaceFirst("(?i)^(lists|[^:]+\\.mind):", "Line "));
                return;
            }
            visit.edit(change);
        }
        visit.check();
    }
}
