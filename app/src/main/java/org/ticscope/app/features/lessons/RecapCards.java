package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.Recap;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Prose;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.text.English;

/** A lesson's last screen: what the student missed and why, each with a fresh variant to try. */
final class RecapCards {
    private final RecapVisit visit;
    private final Recap recap;

    RecapCards(RecapVisit visit, Recap recap) {
        this.visit = visit;
        this.recap = recap;
    }

    List<Node> nodes() {
        List<Node> nodes = new ArrayList<>();
        nodes.add(Widgets.named("lesson-step", Widgets.paragraph("Recap", "lesson-title")));
        nodes.add(Widgets.named("lesson-tally", Widgets.paragraph(tally())));
        recap.questions(Recap.Standing.MISSED).forEach(page -> nodes.add(miss(page)));
        List<Page> skipped = recap.questions(Recap.Standing.OPEN);
        if (!skipped.isEmpty()) {
            VBox list = new VBox(4, Widgets.label("NOT ANSWERED YET", "caption"));
            skipped.forEach(
                    page -> list.getChildren().add(linkTo(page, page.step().title())));
            nodes.add(list);
        }
        Course course = Objects.requireNonNull(visit.room.course());
        course.lessons().stream()
                .dropWhile(each -> !each.id().equals(recap.lesson().lesson().id()))
                .skip(1)
                .findFirst()
                .ifPresent(next -> nodes.add(Cards.link(
                        "lesson-go-on", "Go on to " + FrontPage.numbered(next), () -> visit.room.open(next))));
        return nodes;
    }

    private String tally() {
        int done = recap.questions(Recap.Standing.DONE).size();
        int missed = recap.questions(Recap.Standing.MISSED).size();
        int all = done + missed + recap.questions(Recap.Standing.OPEN).size();
        if (all == 0) {
            return "That is the end of this lesson.";
        }
        return "You got " + done + " of " + English.count(all, "question") + "."
                + (missed > 0 ? " Try what you missed in a fresh variant: your marks stay as they are." : "");
    }

    private Node miss(Page page) {
        int index = recap.lesson().pages().indexOf(page);
        VBox card = Widgets.styled(
                new VBox(
                        Widgets.paragraph(page.step().title(), "strong"),
                        words(Objects.requireNonNull(page.question()).ask())),
                "lesson-card");
        if (page.question() instanceof Prediction prediction) {
            String given = Objects.requireNonNull(
                    recap.entry().work().answers().get(page.step().id()));
            card.getChildren()
                    .addAll(
                            Widgets.paragraph(comparison(prediction, given), "ink-fail"),
                            Widgets.styled(new VBox(words(prediction.reasonAgainst(given))), "quote"));
        } else {
            card.getChildren()
                    .add(Widgets.paragraph("Not solved yet. It still counts if you solve it on its page.", "ink-fail"));
        }
        Recap.Standing practised = visit.practised(page);
        if (practised != Recap.Standing.OPEN) {
            boolean right = practised == Recap.Standing.DONE;
            card.getChildren()
                    .add(Widgets.named(
                            "lesson-practised-" + (index + 1),
                            Widgets.paragraph(
                                    right ? "You got it in practice." : "You missed it in practice too.",
                                    right ? "ink-pass" : "muted",
                                    "strong")));
        }
        var actions = new FlowPane(
                12,
                6,
                Widgets.button(
                        "lesson-practise-" + (index + 1), "Try a fresh variant", () -> visit.practise(index), "accent"),
                linkTo(page, "See its page"));
        card.getChildren().add(actions);
        return card;
    }

    private static String comparison(Prediction prediction, String given) {
        return switch (prediction.form()) {
            case PATH, ROOMS -> prediction.drawn().orElseThrow().comparedWith(given);
            case CLICK -> "You clicked something else.";
            case CHOICE ->
                "You chose “"
                        + Markdown.plainText(prediction
                                .choices()
                                .get((int) Values.number(prediction.read(given)) - 1)
                                .markdown())
                        + "”. It was “" + Markdown.plainText(prediction.answerText()) + "”.";
            case TIMELINE -> "You marked tic " + given + ". It was " + prediction.answerText() + ".";
            case NUMBER, DIRECTION ->
                "You said " + prediction.withUnit(given) + ". It was " + prediction.answerText() + ".";
        };
    }

    /** Without its links, which point into a scene that is no longer on show. */
    private static Node words(Prose prose) {
        return Widgets.paragraph(Markdown.plainText(prose.markdown()));
    }

    private Node linkTo(Page page, String text) {
        int index = recap.lesson().pages().indexOf(page);
        return Cards.link("lesson-revisit-" + (index + 1), text, () -> visit.room.goTo(index));
    }
}
