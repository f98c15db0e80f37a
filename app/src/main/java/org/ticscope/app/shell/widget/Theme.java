package org.ticscope.app.shell.widget;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Parent;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.draw.Palette;

/** Light or dark, and usual or large type. */
public final class Theme {
    private static final double LARGE_SCALE = 17.0 / 13;
    private static final double LEAST_TEXT = 11;
    private static final String LARGE_CLASS = "large-type";

    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.DARK);
    private final BooleanProperty largeType = new SimpleBooleanProperty();

    public ObjectProperty<Palette> paletteProperty() {
        return palette;
    }

    public Palette palette() {
        return palette.get();
    }

    public BooleanProperty largeTypeProperty() {
        return largeType;
    }

    /** What to multiply fixed sizes by, to keep in step with the type of controls. */
    public double textScale() {
        return largeType.get() ? LARGE_SCALE : 1;
    }

    /** No text may be smaller than this many pixels. */
    public double leastText() {
        return largeType.get() ? 16 : LEAST_TEXT;
    }

    /** What to magnify a painted picture by, so that its smallest text, of 11 units, is no smaller than it may be. */
    public double pictureScale() {
        return leastText() / LEAST_TEXT;
    }

    /** Runs this whenever the theme changes. */
    public void onChange(Runnable action) {
        palette.addListener((property, old, now) -> action.run());
        largeType.addListener((property, old, now) -> action.run());
    }

    /** Styles the root of a scene, dialog or pop-over as the theme stands now. */
    public void dress(Parent root) {
        useBase(palette());
        String inks = "data:text/css;base64,"
                + Base64.getEncoder().encodeToString(palette().stylesheet().getBytes(StandardCharsets.UTF_8));
        List<String> sheets = List.of(
                Objects.requireNonNull(Theme.class.getResource("ticscope.css")).toExternalForm(), inks);
        // Menus and tooltips inherit their owner's scene's sheets.
        var worn = root.getScene() != null && root.getScene().getRoot() == root
                ? root.getScene().getStylesheets()
                : root.getStylesheets();
        if (!worn.equals(sheets)) {
            worn.setAll(sheets);
        }
        if (!root.getStyleClass().contains("root")) {
            root.getStyleClass().add("root");
        }
        root.getStyleClass().remove(LARGE_CLASS);
        if (largeType.get()) {
            root.getStyleClass().add(LARGE_CLASS);
        }
    }

    /** Loads the fonts and the base theme. Done before the first control is made, it saves JavaFX loading a theme of its own. */
    public static void prepare(Palette first) {
        FxPainter.loadFonts();
        useBase(first);
    }

    private static void useBase(Palette palette) {
        String base = (palette == Palette.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }
}
