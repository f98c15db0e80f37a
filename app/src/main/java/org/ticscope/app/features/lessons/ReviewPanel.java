package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.HandedFile;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.results.Remarks;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.text.English;

/** The Marks panel: one student's questions and checks, each of which goes to the moment that decided it. */
final class ReviewPanel extends VBox implements Panel {
    private final Review review;
    private final Shell shell;
    private final VBox body = Widgets.styled(new VBox(), "lesson-body");
    private final ComboBox<HandedFile> files = Widgets.named("review-file", Widgets.growing(new ComboBox<>()));

    ReviewPanel(Review review, Shell shell) {
        this.review = review;
        this.shell = shell;
        getStyleClass().add("lesson-panel");
        Widgets.addStylesheet(this, getClass(), "lessons.css");
        setMinSize(0, 0);
        files.setConverter(Widgets.wording(HandedFile::name));
        files.setPrefWidth(0);
        files.setAccessibleText("The submission");
        listFiles();
        files.valueProperty().bindBidirectional(review.chosen);
        Label onShow = Widgets.named("review-on-show", Widgets.paragraph("", "caption"));
        onShow.textProperty().bind(review.onShow.map(text -> text.isEmpty() ? "" : "On the map: " + text));
        onShow.setStyle("-fx-padding: 0.3em 1em;");
        getChildren()
                .addAll(
                        Widgets.bar(
                                files,
                                Widgets.iconButton(
                                        "review-previous",
                                        Feather.CHEVRON_LEFT,
                                        "The previous file",
                                        files.getSelectionModel()::selectPrevious),
                                Widgets.iconButton(
                                        "review-next",
                                        Feather.CHEVRON_RIGHT,
                                        "The next file",
                                        files.getSelectionModel()::selectNext)),
                        Widgets.tall(Widgets.scrolling(body)),
                        onShow);
        review.pile.addListener((property, old, now) -> listFiles());
        review.marked.addListener((property, old, now) -> rebuild());
        rebuild();
    }

    @Override
    public void refresh(Frame frame, View view) {
        // Marks do not depend on where the window stands.
    }

    private void listFiles() {
        ReviewPile pile = review.pile.get();
        files.getItems().setAll(pile == null ? List.of() : pile.files());
        rebuild();
    }

    private void rebuild() {
        ReviewPile pile = review.pile.get();
        Review.Marked marked = review.marked.get();
        List<Node> parts = body.getChildren();
        parts.clear();
        if (pile == null || marked == null) {
            parts.add(
                    pile == null
                            ? Widgets.button("Review submissions…", review::chooseFile)
                            : Widgets.paragraph("Marking…"));
            return;
        }
        Score score = marked.score();
        parts.add(Widgets.named(
                "review-total",
                Widgets.paragraph(English.joined(": ", score.student(), score.inWords()), "lesson-title")));
        if (!score.programs().isEmpty() && !pile.programs().runsPrograms()) {
            parts.add(Widgets.button("review-run", "Run programs in a sandbox", review::runPrograms, "accent"));
        }
        score.problems().forEach(problem -> parts.add(Widgets.paragraph(problem, "strong")));
        for (Lesson lesson : marked.grader().lessons()) {
            List<QuestionMark> questions = score.in(lesson.id());
            if (questions.stream().anyMatch(QuestionMark::isAnswered)) {
                parts.add(Widgets.paragraph(lesson.title() + ": " + Score.inWords(questions), "strong"));
                questions.forEach(question -> parts.add(cardOf(question, marked)));
            }
        }
        score.notes().forEach(note -> parts.add(Widgets.paragraph(note, "caption")));
    }

    private VBox cardOf(QuestionMark question, Review.Marked marked) {
        VBox card = Widgets.styled(new VBox(), "lesson-card");
        List<Node> parts = card.getChildren();
        if (question.isMissed() || question.result() == QuestionMark.Result.RIGHT) {
            card.getStyleClass().add(question.isMissed() ? "wrong" : "right");
        }
        parts.add(
                question.isAnswered()
                        ? Cards.link(
                                "review-" + question.step(),
                                question.title(),
                                () -> review.show(question, Review.firstFailedIn(question)))
                        : Widgets.paragraph(question.title()));
        parts.add(Widgets.paragraph(Remarks.outcome(question), "strong"));
        Stream.of(question.given().isEmpty() ? "" : "“" + question.given() + "”", question.remark())
                .filter(line -> !line.isEmpty())
                .forEach(line -> parts.add(Widgets.paragraph(line)));
        for (int i = 0; i < question.checks().size(); i++) {
            int check = i;
            parts.add(Cards.link(
                    "review-" + question.step() + "-" + (i + 1),
                    Remarks.headline(question.checks().get(i)),
                    () -> review.show(question, check)));
            if (!question.checks().get(i).passed()) {
                parts.add(Widgets.paragraph(question.checks().get(i).reason()));
            }
        }
        marked.programsFor(question)
                .forEach(
                        program -> parts.add(Cards.link("review-code", "Read " + program.name(), () -> read(program))));
        return card;
    }

    /** With its helpers, and even if it does not compile. */
    private void read(MindSource program) {
        var text = new StringBuilder(program.text());
        program.helpers()
                .forEach((name, lines) -> text.append("\n──── ")
                        .append(name)
                        .append(" ────\n")
                        .append(String.join("\n", lines))
                        .append('\n'));
        var area = new TextArea(text.toString());
        area.setEditable(false);
        area.setStyle("-fx-font-family: monospace; -fx-pref-width: 56em; -fx-pref-height: 32em;");
        shell.showSheet(program.name(), area);
    }
}
