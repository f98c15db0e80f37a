package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Values;

/** A prediction: the way to answer it, and then how the answer fared. */
final class PredictionCard {
    /** The directions' numbers as they lie on a compass, in reading order. */
    private static final int[] COMPASS = {3, 2, 1, 4, -1, 0, 5, 6, 7};

    private static final List<Feather> ARROWS = List.of(
            Feather.ARROW_RIGHT,
            Feather.ARROW_UP_RIGHT,
            Feather.ARROW_UP,
            Feather.ARROW_UP_LEFT,
            Feather.ARROW_LEFT,
            Feather.ARROW_DOWN_LEFT,
            Feather.ARROW_DOWN,
            Feather.ARROW_DOWN_RIGHT);

    private final PredictionVisit visit;
    private final Prediction prediction;
    private final Links links;
    private final @Nullable String response;
    private final boolean settled;

    PredictionCard(PredictionVisit visit, Prediction prediction, Links links, boolean watching) {
        this.visit = visit;
        this.prediction = prediction;
        this.links = links;
        this.response = visit.response();
        this.settled = response != null && !watching;
    }

    List<Node> nodes() {
        VBox card = Cards.question("Predict", prediction.ask(), links);
        card.getChildren()
                .add(
                        switch (prediction.form()) {
                            case CHOICE -> choices();
                            case NUMBER -> number();
                            case DIRECTION -> compass();
                            case CLICK -> click();
                            case PATH, ROOMS -> drawing();
                            case TIMELINE -> timeline();
                        });
        if (!prediction.rule().isEmpty() && (response == null || prediction.form() != Prediction.Form.NUMBER)) {
            card.getChildren().add(Widgets.paragraph(prediction.rule(), "muted", "fine"));
        }
        if (response == null) {
            Cards.addHints(card, visit, links);
        }
        if (!settled || response == null) {
            return List.of(card);
        }
        boolean right = prediction.isRight(response);
        boolean names = prediction.form() != Prediction.Form.CHOICE
                && prediction.form() != Prediction.Form.CLICK
                && prediction.drawn().isEmpty();
        VBox result = Cards.result(
                right,
                (right ? "Right" : "Not quite")
                        + (names
                                ? ": it is " + (response.strip().startsWith("0x") ? inHex() : prediction.answerText())
                                : ""));
        String given = response;
        prediction.drawn().ifPresent(truth -> result.getChildren().add(Widgets.paragraph(truth.comparedWith(given))));
        if (!right) {
            result.getChildren().add(ProseView.of(prediction.reasonAgainst(response), links));
        }
        result.getChildren()
                .add(Cards.link(
                        "lesson-deciding",
                        "Show the deciding step",
                        () -> visit.showDeciding(prediction.outcome(), prediction.deciding())));
        return List.of(card, result, ProseView.of(prediction.afterwards(), links));
    }

    private String inHex() {
        return String.format(
                Locale.ROOT, "0x%08X (%s)", (int) (long) Values.number(prediction.answer()), prediction.answerText());
    }

    private Node choices() {
        var box = new VBox(5);
        for (int i = 1; i <= prediction.choices().size(); i++) {
            Button button = option(
                    Integer.toString(i),
                    Markdown.plainText(prediction.choices().get(i - 1).markdown()));
            button.setGraphic(new FontIcon(
                    button.getStyleClass().contains("right")
                            ? Feather.CHECK_CIRCLE
                            : button.getStyleClass().contains("wrong")
                                    ? Feather.X_CIRCLE
                                    : button.getStyleClass().contains("chosen") ? Feather.DISC : Feather.CIRCLE));
            button.setWrapText(true);
            button.setMinSize(0, Region.USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setAlignment(Pos.CENTER_LEFT);
            box.getChildren().add(button);
        }
        return box;
    }

    private Node compass() {
        var grid = new GridPane(4, 4);
        grid.setAlignment(Pos.CENTER);
        for (int cell = 0; cell < COMPASS.length; cell++) {
            if (COMPASS[cell] >= 0) {
                String direction = WorldValues.DIRECTIONS.get(COMPASS[cell]);
                Button button = option(direction, "");
                button.setGraphic(new FontIcon(ARROWS.get(COMPASS[cell])));
                button.setTooltip(Widgets.tooltip(direction));
                button.setAccessibleText(direction);
                grid.add(button, cell % 3, cell / 3);
            }
        }
        return grid;
    }

    private Button option(String value, String text) {
        Button button = Widgets.button("lesson-answer-" + value, text, () -> visit.answer(value), "option");
        if (response != null) {
            boolean chosen = response.equals(value);
            button.getStyleClass()
                    .add(
                            settled && prediction.isRight(value)
                                    ? "right"
                                    : !chosen ? "passed-over" : settled ? "wrong" : "chosen");
            button.setMouseTransparent(true);
            button.setFocusTraversable(false);
        }
        return button;
    }

    private Node number() {
        if (response != null) {
            return Widgets.paragraph("You said " + prediction.withUnit(response) + ".", "muted");
        }
        TextField field = Widgets.named("lesson-number", Widgets.growing(new TextField()));
        field.setPrefColumnCount(5);
        field.setOnAction(event -> visit.answer(field.getText()));
        return Widgets.row(
                8,
                field,
                Widgets.label(prediction.unit(), "muted"),
                Widgets.button("lesson-submit", "Answer", () -> visit.answer(field.getText()), "accent"));
    }

    private Node drawing() {
        if (response != null) {
            return Widgets.paragraph("You answered on the map.", "muted");
        }
        MapDrawing drawing = visit.drawing();
        return new VBox(
                6,
                Cards.link(
                        "lesson-pick",
                        prediction.form() == Prediction.Form.PATH
                                ? "Drag along its path on the map, or click its corners"
                                : "Click rooms on the map to paint them, or to wipe them",
                        drawing::offer),
                new FlowPane(
                        6,
                        6,
                        Widgets.button("lesson-undo", "Undo", drawing::undo),
                        Widgets.button("lesson-clear", "Clear", drawing::clear),
                        Widgets.button("lesson-submit", "Answer", drawing::finish, "accent")));
    }

    private Node timeline() {
        var strip = new TicStrip(visit.bench.theme(), prediction.span().orElseThrow(), prediction.tolerance());
        if (response != null) {
            return strip.showing(
                    (int) Values.number(prediction.read(response)),
                    settled ? (int) Values.number(prediction.answer()) : null);
        }
        return new VBox(
                6,
                strip.choosing(visit.markedTic(), visit::markTic, visit::answerMarkedTic),
                Widgets.button("lesson-submit", "Answer", visit::answerMarkedTic, "accent"));
    }

    private Node click() {
        return response != null
                ? Widgets.paragraph("You answered on the map.", "muted")
                : Cards.link("lesson-pick", "Click your answer on the map", visit::offerTheMap);
    }
}
