package org.ticscope.app.shell.widget;

import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;

/** An idea's shape in its colour, as the map draws it, for lists, tables and text. */
public final class InkIcon extends StackPane {
    private static final double RADIUS = 5;
    private static final double SIDE = 14;

    private final SVGPath path = new SVGPath();
    private @Nullable Ink ink;
    private @Nullable Symbol symbol;

    public InkIcon(Ink ink) {
        this(ink, ink.symbol());
    }

    public InkIcon(Ink ink, Symbol symbol) {
        getChildren().add(path);
        setMinSize(SIDE, SIDE);
        setPrefSize(SIDE, SIDE);
        setMaxSize(SIDE, SIDE);
        show(ink, symbol);
    }

    public void show(Ink newInk, Symbol newSymbol) {
        if (newInk != ink) {
            ink = newInk;
            path.getStyleClass().setAll(newInk.styleClass());
        }
        if (newSymbol != symbol) {
            symbol = newSymbol;
            path.setContent(newSymbol.pathData(RADIUS));
        }
    }
}
