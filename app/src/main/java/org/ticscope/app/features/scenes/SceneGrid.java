package org.ticscope.app.features.scenes;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.scenario.ScenarioText;
import org.ticscope.sim.scenario.Tile;

/** The drawing as cells to paint, with the pointer or the keyboard. A whole stroke is one change to the text. */
final class SceneGrid extends StackPane {
    /** Spare cells to the north and east, into which the drawing can grow. */
    private static final int SPARE = 2;

    private static final double LEAST_CELL = 16;
    private static final double LARGEST_CELL = 44;

    private final Theme theme;
    private final Supplier<Character> brush;
    private final Consumer<ScenarioText> painted;
    private final IntConsumer onLine;
    private final PaintedPane canvas;

    private ScenarioText text = new ScenarioText("");
    /** The text with the stroke that is being made. */
    private ScenarioText shown = text;

    private int columns = SPARE;
    private int rows = SPARE;
    private Cell cursor = new Cell(0, 0);
    /** The cell in the south-west corner of the picture, where a large drawing does not fit. */
    private Cell corner = new Cell(0, 0);

    private @Nullable Cell pressed;

    private record Cell(int x, int y) {}

    /** {@code onLine} is told the line of the text that holds the row under the cursor. */
    SceneGrid(Theme theme, Supplier<Character> brush, Consumer<ScenarioText> painted, IntConsumer onLine) {
        this.theme = theme;
        this.brush = brush;
        this.painted = painted;
        this.onLine = onLine;
        canvas = new PaintedPane(theme, this::draw);
        getChildren().add(canvas);
        setId("scene-grid");
        setMinSize(0, 0);
        setFocusTraversable(true);
        // Like a text area, it gets plain keys before the window's commands do.
        getStyleClass().add(Widgets.TAKES_TYPING);
        setAccessibleText("The scene's grid. Arrows move, Enter paints, and a character paints itself.");
        setOnMouseMoved(event -> moveTo(cellAt(event)));
        setOnMousePressed(event -> {
            requestFocus();
            pressed = cellAt(event);
            cursor = pressed;
            stroke(event);
        });
        setOnMouseDragged(this::stroke);
        setOnMouseReleased(event -> finish());
        setOnScroll(event -> pan(2 * (int) Math.signum(-event.getDeltaX()), 2 * (int) Math.signum(event.getDeltaY())));
        addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        setOnKeyTyped(key -> {
            if (key.getCharacter().length() == 1
                    && (!key.isShortcutDown() || key.isAltDown())
                    && !key.getCharacter().isBlank()) {
                paintCursor(key.getCharacter().charAt(0));
            }
        });
    }

    void show(ScenarioText now) {
        text = now;
        shown = now;
        columns = now.width() + SPARE;
        rows = now.height() + SPARE;
        pan(0, 0);
    }

    /** The middle of a cell, in this node's pixels. */
    Point2D middleOf(int x, int y) {
        return new Point2D(leftOf(x + 0.5), bottomOf(y + 0.5));
    }

    private double cell() {
        return Math.floor(
                Math.max(LEAST_CELL, Math.min(LARGEST_CELL, Math.min(getWidth() / columns, getHeight() / rows))));
    }

    private double leftOf(double x) {
        return Math.floor(Math.max(0, getWidth() - columns * cell()) / 2) + (x - corner.x) * cell();
    }

    private double bottomOf(double y) {
        return Math.floor(getHeight() - Math.max(0, getHeight() - rows * cell()) / 2) - (y - corner.y) * cell();
    }

    private Cell cellAt(MouseEvent event) {
        return within((int) Math.floor((event.getX() - leftOf(0)) / cell()), (int)
                Math.floor((bottomOf(0) - event.getY()) / cell()));
    }

    private Cell within(int x, int y) {
        return new Cell(Math.max(0, Math.min(columns - 1, x)), Math.max(0, Math.min(rows - 1, y)));
    }

    private void pan(int east, int north) {
        corner = new Cell(
                Math.max(0, Math.min(columns - (int) (getWidth() / cell()), corner.x + east)),
                Math.max(0, Math.min(rows - (int) (getHeight() / cell()), corner.y + north)));
        canvas.repaint();
    }

    private void moveTo(Cell cell) {
        if (!cell.equals(cursor)) {
            cursor = cell;
            onLine.accept(text.lineOf(cell.y));
            canvas.repaint();
        }
    }

    /** The other button paints plain floor, and Shift fills a rectangle. */
    private void stroke(MouseEvent event) {
        Cell from = pressed;
        if (from == null) {
            return;
        }
        Cell to = cellAt(event);
        char character = event.getButton() == MouseButton.SECONDARY ? '.' : brush.get();
        if (isPlayer(character)) {
            shown = text.painted(to.x, to.y, to.x, to.y, character);
        } else if (event.isShiftDown()) {
            shown = text.painted(
                    Math.min(from.x, to.x),
                    Math.min(from.y, to.y),
                    Math.max(from.x, to.x),
                    Math.max(from.y, to.y),
                    character);
        } else {
            // A quick pointer skips cells. The way between goes side to side, so that a passage can be walked.
            int x = cursor.x;
            int y = cursor.y;
            shown = shown.painted(x, y, x, y, character);
            while (x != to.x || y != to.y) {
                if (Math.abs(to.x - x) > Math.abs(to.y - y)) {
                    x += Integer.signum(to.x - x);
                } else {
                    y += Integer.signum(to.y - y);
                }
                shown = shown.painted(x, y, x, y, character);
            }
        }
        cursor = to;
        canvas.repaint();
    }

    private boolean isPlayer(char character) {
        Tile tile = text.tiles().get(character);
        return tile != null && tile.thing() == MobjType.PLAYER;
    }

    private void finish() {
        pressed = null;
        if (shown != text) {
            painted.accept(shown);
        }
    }

    private void keyPressed(KeyEvent key) {
        switch (key.getCode()) {
            case LEFT -> step(-1, 0);
            case RIGHT -> step(1, 0);
            case UP -> step(0, 1);
            case DOWN -> step(0, -1);
            case ENTER, SPACE -> paintCursor(brush.get());
            case DELETE, BACK_SPACE -> paintCursor('.');
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void step(int east, int north) {
        moveTo(within(cursor.x + east, cursor.y + north));
        if (!getLayoutBounds().contains(middleOf(cursor.x + east, cursor.y + north))) {
            pan(east, north);
        }
    }

    private void paintCursor(char character) {
        if (text.tiles().containsKey(character)) {
            painted.accept(text.painted(cursor.x, cursor.y, cursor.x, cursor.y, character));
        }
    }

    private void draw(Painter painter, double width, double height) {
        var cells = new TilePainter(painter, theme.palette(), cell());
        for (int y = corner.y; y < rows && bottomOf(y) > 0; y++) {
            for (int x = corner.x; x < columns && leftOf(x) < width; x++) {
                cells.draw(shown.tiles().get(shown.at(x, y)), shown.at(x, y), leftOf(x), bottomOf(y + 1));
                if (x >= shown.width() || y >= shown.height()) {
                    painter.fillRect(
                            leftOf(x),
                            bottomOf(y + 1),
                            cell(),
                            cell(),
                            theme.palette().of(Ink.PAPER).alpha(0.7));
                }
            }
        }
        double units = shown.cellSize();
        for (ScenarioText.Loose thing : shown.looseThings()) {
            cells.thing(
                    thing.type(),
                    shown.tiles().values().stream()
                            .filter(tile -> tile.thing() == thing.type())
                            .map(Tile::character)
                            .findFirst()
                            .orElse('•'),
                    leftOf(thing.at().x() / units),
                    bottomOf(thing.at().y() / units));
        }
        painter.rect(
                leftOf(cursor.x),
                bottomOf(cursor.y + 1),
                cell(),
                cell(),
                Pen.of(theme.palette().of(Ink.ACCENT), 2));
    }
}
