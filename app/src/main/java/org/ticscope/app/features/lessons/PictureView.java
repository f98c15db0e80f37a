package org.ticscope.app.features.lessons;

import java.io.ByteArrayInputStream;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.effect.ColorAdjust;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonImage;
import org.ticscope.lessons.run.Typeset;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Figures;

/** A picture or a formula in a line of text. It shrinks to fit the column. */
final class PictureView extends Region {
    private static final ColorAdjust ON_DARK = new ColorAdjust(0, 0, 0.9, 0);

    private final ImageView view = new ImageView();
    private final byte[] bytes;
    private final double shape;
    /** The share of its height that lies above the line. */
    private final double ascent;

    private PictureView(byte[] bytes, String width, double shape, double ascent, String words) {
        this.bytes = bytes;
        this.shape = shape;
        this.ascent = ascent;
        setStyle("-fx-pref-width: " + width + ";");
        getStyleClass().add("lesson-picture");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(words);
        getChildren().add(view);
        parentProperty().addListener((property, old, line) -> {
            if (line instanceof TextFlow flow) {
                flow.widthProperty().addListener((changed, before, now) -> Platform.runLater(this::requestLayout));
                maxWidthProperty()
                        .bind(flow.widthProperty()
                                .map(room -> room.doubleValue() > 0 ? room.doubleValue() : Double.MAX_VALUE));
            }
        });
    }

    /** What cannot be shown leaves its words, and the lesson's check says why. */
    static Node of(String destination, String words, @Nullable Lesson lesson, Theme theme) {
        Optional<String> source = Typeset.sourceIn(destination);
        try {
            if (source.isPresent()) {
                Typeset formula = Typeset.of(source.get());
                var shown = new PictureView(
                        formula.png(),
                        Figures.decimal(formula.width(), 3) + "em",
                        formula.height() / formula.width(),
                        1 - formula.depth() / formula.height(),
                        source.get());
                shown.view
                        .effectProperty()
                        .bind(Bindings.createObjectBinding(
                                () -> theme.palette() == Palette.DARK ? ON_DARK : new ColorAdjust(),
                                theme.paletteProperty()));
                return shown;
            }
            if (lesson != null) {
                LessonImage image = lesson.files().image(destination);
                return new PictureView(
                        image.bytes(), image.width() + "px", (double) image.height() / image.width(), 1, words);
            }
        } catch (BadInputException reportedByTheCheck) {
            // Its words stand in for it.
        }
        return Widgets.styled(new Text(source.orElse(words)), "words", "slanted");
    }

    private double fittedWidth() {
        return getMaxWidth() > 0 ? Math.min(getPrefWidth(), getMaxWidth()) : getPrefWidth();
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(0, fittedWidth()) * shape;
    }

    @Override
    public double getBaselineOffset() {
        return computePrefHeight(0) * ascent;
    }

    /** It is decoded at the size that it has on the screen, which is sharper than scaling it as it is drawn. */
    @Override
    protected void layoutChildren() {
        double width = Math.floor(Math.min(getWidth(), fittedWidth()));
        if (width >= 1 && width != view.getFitWidth()) {
            double scale = getScene() == null || getScene().getWindow() == null
                    ? 1
                    : getScene().getWindow().getOutputScaleX();
            view.setImage(new Image(new ByteArrayInputStream(bytes), width * scale, 0, true, true));
            view.setPreserveRatio(true);
            view.setFitWidth(width);
        }
    }
}
