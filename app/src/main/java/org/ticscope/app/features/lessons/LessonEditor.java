package org.ticscope.app.features.lessons;

import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.FileEditor;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.FileWatch;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Problem;

/** A lesson's Markdown, over the list of all its mistakes. */
final class LessonEditor extends BorderPane implements Panel {
    private static final Duration LOOK_EVERY = Duration.millis(600);

    private final LessonWriting writing;
    private final FileEditor source;
    private final VBox mistakes = Widgets.named("draft-mistakes", new VBox());
    private final ScrollPane list = Widgets.scrolling(mistakes);
    private final Label status =
            Widgets.named("draft-status", Widgets.growing(Widgets.label("Checking…", "code-status")));
    private LessonWriting.@Nullable Checked shown;
    private FileWatch used = new FileWatch(List.of());

    LessonEditor(LessonWriting writing, Shell shell) {
        this.writing = writing;
        source = new FileEditor(writing.document, "draft", writing::check);
        source.code.area.setWrapText(true);
        source.code.completeWith(new LessonSyntax(writing)::completions);
        source.code
                .area
                .currentParagraphProperty()
                .addListener((property, old, now) -> Platform.runLater(() -> writing.caretAt(source.code.caretLine())));
        source.takeKeysOf(this);
        setTop(Widgets.bar(
                Widgets.withTooltip(
                        Widgets.button("draft-add-step", "Add this view as a step", this::addStep),
                        "Adds a last step with the map's scene, your edits and driving, the tic, the camera, the overlays and the panels."),
                Widgets.spacer(),
                source.tools()));
        setCenter(source.code);
        list.setStyle("-fx-max-height: 11em;");
        setBottom(new VBox(
                source.statusBar(
                        status,
                        Widgets.withTooltip(
                                Widgets.button("draft-check-class", "Check 20 students", writing::checkAClass, "flat"),
                                "Plays the variants of 20 student ids, and stays with the first that has a mistake.")),
                list));
        Widgets.show(list, false);
        Widgets.addStylesheet(this, getClass(), "lessons.css");
        writing.onChange(this::showFindings);
        var looking = new Timeline(new KeyFrame(LOOK_EVERY, event -> {
            if (used.changed()) {
                source.checkSoon();
            }
        }));
        looking.setCycleCount(Animation.INDEFINITE);
        looking.play();
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> looking.stop());
    }

    private void addStep() {
        try {
            writing.addViewAsStep();
            int end = source.code.area.getParagraphs().size() - 1;
            source.code.goTo(end);
            source.code.area.selectLine();
            source.code.area.requestFollowCaret();
        } catch (BadInputException refusal) {
            writing.room.bench.notices().failure(refusal);
        }
    }

    private void showFindings() {
        LessonWriting.Checked checked = writing.checked();
        if (checked == null || checked == shown) {
            return;
        }
        shown = checked;
        Lesson lesson = checked.lesson();
        used = new FileWatch(() -> lesson == null ? List.of() : lesson.files().used());
        List<Problem> problems =
                checked.mistakes().stream().map(this::problemOf).toList();
        source.code.decorate(LessonSyntax.COLOURING, problems);
        mistakes.getChildren().setAll(problems.stream().map(this::row).toList());
        Widgets.show(list, !problems.isEmpty());
        status.setText(English.capital(English.countOrNo(problems.size(), "mistake"))
                + (checked.student().isEmpty() ? "" : " for the id " + checked.student()));
        status.getStyleClass().setAll("label", "code-status", problems.isEmpty() ? "muted" : "code-error");
    }

    /** A mistake in a scene's or a mind's own file has no line here. */
    private Problem problemOf(Mistake mistake) {
        return mistake.place().file().endsWith(Lesson.FILE_EXTENSION)
                ? new Problem(Problem.Severity.ERROR, mistake.place().line(), mistake.reason())
                : new Problem(Problem.Severity.ERROR, 0, String.valueOf(mistake.getMessage()));
    }

    private Node row(Problem problem) {
        return Widgets.styled(
                Cards.link(
                        "draft-mistake-" + problem.line(),
                        (problem.line() > 0 ? "Line " + problem.line() + ": " : "") + problem.text(),
                        () -> source.code.goTo(problem.line())),
                "draft-mistake");
    }

    @Override
    public void refresh(Frame frame, View view) {
        showFindings();
    }
}
