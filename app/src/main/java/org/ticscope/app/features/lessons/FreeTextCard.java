package org.ticscope.app.features.lessons;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.run.FreeText;

/** A question that the student answers in their own words. The text is kept as it is typed. */
final class FreeTextCard {
    private FreeTextCard() {}

    static List<Node> nodes(OpenCourse room, WritingVisit visit, FreeText question, Links links) {
        String step = visit.page.step().id();
        TextArea text = Widgets.named("lesson-text", new TextArea(visit.written()));
        text.setWrapText(true);
        text.setPrefRowCount(6);
        text.setPrefColumnCount(10);
        text.setAccessibleText("Your answer");
        text.setTextFormatter(new TextFormatter<String>(
                change -> change.getControlNewText().length() <= FreeText.MAX_LENGTH ? change : null));
        var pause = new PauseTransition(Duration.seconds(1));
        pause.setOnFinished(event -> {
            if (visit.equals(room.visit())) {
                visit.keepDraft();
            }
        });
        text.textProperty().addListener((property, old, now) -> {
            visit.type(now);
            pause.playFromStart();
        });
        VBox card = Cards.question("In your own words", question.ask(), links);
        card.getChildren()
                .addAll(
                        text,
                        Widgets.row(
                                8,
                                Widgets.growing(Widgets.paragraph(
                                        "Your lecturer reads this. You can change it until you hand in.",
                                        "muted",
                                        "fine")),
                                Widgets.rigid(Widgets.button(
                                        "lesson-submit",
                                        "Done",
                                        () -> {
                                            visit.keepDraft();
                                            room.changed();
                                        },
                                        "accent"))));
        Cards.addHints(card, visit, links);
        return room.entry().work().answers().containsKey(step)
                ? List.of(card, ProseView.of(question.afterwards(), links))
                : List.of(card);
    }
}
