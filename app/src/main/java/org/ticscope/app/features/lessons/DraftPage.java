package org.ticscope.app.features.lessons;

import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.run.FreeText;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PageQuestion;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.English;

/** The page of the step that is being written, with all that a student could come to see of it. */
final class DraftPage extends BorderPane implements Panel {
    private final LessonWriting writing;
    private final Shell shell;
    private final VBox body = Widgets.named("draft-page", Widgets.styled(new VBox(), "lesson-body"));
    private final Button run = Widgets.button("draft-watch", "", () -> {}, "accent");

    DraftPage(LessonWriting writing, Shell shell) {
        this.writing = writing;
        this.shell = shell;
        getStyleClass().add("lesson-panel");
        Widgets.addStylesheet(this, getClass(), "lessons.css");
        setMinSize(0, 0);
        setCenter(Widgets.scrolling(body));
        setBottom(Widgets.styled(
                new FlowPane(6, 6, Widgets.button("draft-show-step", "Show on the map", writing::showStep), run),
                "lesson-footer"));
        var timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                writing.room.projector.pulse(now);
            }
        };
        timer.start();
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> timer.stop());
        writing.onChange(this::rebuild);
        rebuild();
    }

    @Override
    public void refresh(Frame frame, View view) {
        // The page depends on the text alone.
    }

    private void rebuild() {
        LessonWriting.Checked checked = writing.checked();
        Page page = writing.page().orElse(null);
        Widgets.show(run, false);
        if (checked == null || page == null) {
            body.getChildren()
                    .setAll(Widgets.paragraph(
                            checked == null
                                    ? "The step that you are writing shows here."
                                    : "There is no page until the heading, the first scene and a step can be read.",
                            "muted"));
            return;
        }
        var links = new Links(writing.room, shell, checked::glossary, checked::lesson);
        body.getChildren()
                .setAll(
                        Widgets.label(
                                "Step " + (checked.pages().indexOf(page) + 1) + " of "
                                        + checked.pages().size(),
                                "muted",
                                "fine"),
                        Widgets.named(
                                "draft-step", Widgets.paragraph(page.step().title(), "lesson-title")),
                        ProseView.of(page.text(), links));
        PageQuestion question = page.question();
        if (question == null) {
            return;
        }
        VBox card = Cards.question(
                question instanceof Task ? "Task" : question instanceof Prediction ? "Predict" : "Write",
                question.ask(),
                links);
        body.getChildren().add(card);
        question.hints().forEach(hint -> card.getChildren().add(Widgets.styled(ProseView.of(hint, links), "quote")));
        if (question instanceof Prediction prediction) {
            prediction
                    .choices()
                    .forEach(choice ->
                            card.getChildren().add(Widgets.paragraph("○  " + Markdown.plainText(choice.markdown()))));
            VBox answer = Cards.result(true, "The answer: " + prediction.answerText());
            prediction
                    .allReasons()
                    .forEach(reason -> answer.getChildren().add(Widgets.styled(ProseView.of(reason, links), "quote")));
            body.getChildren().addAll(answer, ProseView.of(prediction.afterwards(), links));
            offer("Watch the answer", () -> writing.watch(prediction.revealed()));
        } else if (question instanceof Task) {
            Optional.ofNullable(checked.solutions().get(page.step().origin())).ifPresent(verdict -> {
                VBox result =
                        Cards.result(verdict.passed(), "The model solution " + (verdict.passed() ? "passes" : "fails"));
                Optional.ofNullable(verdict.refusal())
                        .ifPresent(why -> result.getChildren().add(Widgets.paragraph(why)));
                verdict.checks().stream()
                        .filter(check -> !check.passed())
                        .forEach(check -> result.getChildren()
                                .add(Widgets.paragraph(English.joined(
                                        ": ",
                                        check.title(),
                                        Markdown.plainText(check.reason().markdown())))));
                body.getChildren().addAll(result, ProseView.of(verdict.afterwards(), links));
                if (verdict.refusal() == null) {
                    offer("Watch the solution", () -> writing.watchSolution(verdict));
                }
            });
        } else if (question instanceof FreeText written) {
            body.getChildren().add(ProseView.of(written.afterwards(), links));
        }
    }

    private void offer(String text, Runnable action) {
        run.setText(text);
        run.setOnAction(event -> action.run());
        Widgets.show(run, true);
    }
}
