package org.ticscope.app.features.decision;

import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Odds;

/** The reply to a question: its reasons, each with a link to its step, or the split of the odds. */
final class ReplyView extends VBox {
    private final Workbench bench;
    private final DecisionModel model;
    private final Label question = Widgets.rigid(Widgets.label("", "strong"));
    private final Label about = Widgets.growing(Widgets.label("", "muted"));
    private final VBox body = Widgets.styled(new VBox(), "reply-body");
    private final ScrollPane scroll = Widgets.scrolling(body);
    private final OddsView odds;

    ReplyView(Workbench bench, DecisionModel model) {
        this.model = model;
        this.bench = bench;
        odds = new OddsView(bench.theme());
        setId("decision-answer");
        scroll.setMinHeight(0);
        Widgets.tall(scroll);
        Node closer = Widgets.iconButton(
                "close-answer",
                Feather.X,
                "Back to the rule",
                () -> model.replyProperty().set(null));
        getChildren().addAll(Widgets.styled(new HBox(question, about, closer), "side-head"), scroll);
    }

    void show(DecisionModel.Reply reply) {
        question.setText(reply.question());
        about.setText(reply.about());
        scroll.setVvalue(0);
        body.getChildren().clear();
        if (reply.answer() != null) {
            reply.answer().reasons().forEach(this::addReason);
        } else if (reply.odds() != null) {
            Odds split = reply.odds();
            odds.show(split);
            body.getChildren().add(odds);
            if (split.outcomes().size() == 1) {
                var link =
                        Widgets.named("earlier-odds", new Hyperlink("Go back to one that could have gone otherwise"));
                link.setWrapText(true);
                link.setOnAction(event -> model.askEarlierOdds(split));
                odds.addNote(link);
            }
        } else {
            body.getChildren()
                    .add(
                            Widgets.paragraph(
                                    "It has made no decision that can be run again. A player's own are not a matter of chance."));
        }
    }

    private void addReason(Answer.Reason reason) {
        int number = body.getChildren().size() + 1;
        Label text = Widgets.growing(Widgets.paragraph(reason.text(), number == 1 ? "strong" : "reason"));
        var link = Widgets.named("answer-link-" + number, Widgets.rigid(new Hyperlink("Show")));
        link.setTooltip(Widgets.tooltip("Go to " + reason.link()));
        link.setOnAction(event -> bench.seek(reason.link()));
        link.setVisible(reason.link().isInside());
        body.getChildren().add(new HBox(6, text, link));
    }
}
