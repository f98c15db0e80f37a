package org.ticscope.app.shell.widget;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.view.Subject;

/**
 * Shows a diagram that pans and zooms rather than shrinking its text below {@link Theme#leastText}. Dragging and the arrow keys pan;
 * the wheel, + and - zoom; 0 fits it again. It follows the picture's focus whenever that moves.
 */
public final class ZoomPane extends StackPane {
    private static final double ZOOM_STEP = 1.2;
    private static final double PAN_STEP = 48;
    private static final double BAR = 4;
    private static final double USUAL_SMALLEST = 11;

    private final Theme theme;
    private final PaintedPane canvas;
    private final DiagramCamera camera = new DiagramCamera();
    private final Tooltip tooltip = Widgets.tooltip("");
    private DiagramPicture picture = DiagramPicture.note("");
    private double smallestText = USUAL_SMALLEST;
    private boolean following = true;
    private @Nullable Board board;
    private Board.@Nullable Spot hovered;
    private Consumer<@Nullable Subject> onHover = subject -> {};
    private Consumer<Subject> onSelect = subject -> {};
    private Consumer<Point2D> onClick = point -> {};
    private Handles handles = point -> null;
    private @Nullable Drag drag;
    private Point2D pointer = Point2D.ZERO;

    /** The parts of a diagram that can be dragged. Points are in the diagram's units. */
    @FunctionalInterface
    public interface Handles {
        /** What dragging from here would do, or null to pan. It is also asked on hover, so it must change nothing. */
        @Nullable
        Drag at(Point2D point);
    }

    /** One drag of a handle. */
    @FunctionalInterface
    public interface Drag {
        void moveTo(Point2D point, boolean released);
    }

    public ZoomPane(Theme theme, String name) {
        this.theme = theme;
        canvas = new PaintedPane(theme, this::paint);
        getChildren().add(canvas);
        setId(name);
        setMinSize(0, 0);
        setFocusTraversable(true);
        focusVisibleProperty().addListener((property, old, now) -> repaint());
        setOnMouseMoved(this::hover);
        setOnMouseExited(event -> showSpot(null));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::dragTo);
        setOnMouseReleased(this::release);
        setOnScroll(event -> {
            camera.panBy(-event.getDeltaX(), 0);
            zoom(Math.pow(ZOOM_STEP, event.getDeltaY() / 40), event.getX(), event.getY());
            event.consume();
        });
        setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
        setOnKeyPressed(this::pressKey);
        setOnKeyTyped(this::typeKey);
    }

    public void show(DiagramPicture next) {
        following |= drag == null && !Objects.equals(next.focus(), picture.focus());
        picture = next;
        setAccessibleText(next.description());
        repaint();
    }

    public void repaint() {
        int passes = 0;
        // Drawing is what tells how small the text is, and so how far it must be magnified.
        for (double assumed = 0; assumed != smallestText && passes < 2; passes++) {
            assumed = smallestText;
            canvas.repaint();
        }
    }

    /** Tells of the subjects of the spots that are pointed at and clicked. Pass the workbench's {@code hover} and {@code select}. */
    public void onSubjects(Consumer<@Nullable Subject> hover, Consumer<Subject> select) {
        onHover = hover;
        onSelect = select;
    }

    /** Tells of each click that was not a drag, in the diagram's units. */
    public void onClick(Consumer<Point2D> action) {
        onClick = action;
    }

    public void setHandles(Handles parts) {
        handles = parts;
    }

    /** Whether a typed character is one that zooms a diagram with the focus, and so must not zoom the map. */
    public static boolean takes(KeyEvent event) {
        return List.of("+", "=", "-", "0").contains(event.getCharacter());
    }

    /** Pixels to a unit of the diagram. */
    public double scale() {
        return camera.scale();
    }

    /** Where a point of the diagram lies in this pane. */
    public Point2D pixelOf(double x, double y) {
        return new Point2D(x * scale() - camera.left(), y * scale() - camera.top());
    }

    @Override
    protected void layoutChildren() {
        boolean resized = canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight();
        super.layoutChildren();
        if (resized) {
            following = true;
            canvas.layout();
            repaint();
        }
    }

    private void paint(Painter painter, double width, double height) {
        camera.setPane(width, height);
        double least = theme.leastText() / smallestText;
        DiagramPicture laidOut = picture.inRoom(width / least, height / least);
        camera.setDiagram(laidOut.width(), laidOut.height(), least);
        if (following && drag == null) {
            camera.reveal(laidOut.focus());
        }
        var drawn = new Board(painter, theme.palette(), -camera.left(), -camera.top(), scale());
        laidOut.drawing().draw(drawn, camera.width(), camera.height());
        board = drawn;
        smallestText = Math.min(smallestText, drawn.smallestText());
        drawBars(painter, width, height);
        if (isFocusVisible()) {
            painter.rect(1, 1, width - 2, height - 2, drawn.pen(Ink.ACCENT, 2));
        }
    }

    /** A bar along an edge says that there is more to see, and where. */
    private void drawBars(Painter painter, double width, double height) {
        var colour = theme.palette().of(Ink.MUTED);
        double across = width / (camera.width() * scale());
        double down = height / (camera.height() * scale());
        if (across < 0.995) {
            painter.fillRoundRect(camera.left() * across, height - BAR - 1, width * across, BAR, BAR / 2, colour);
        }
        if (down < 0.995) {
            painter.fillRoundRect(width - BAR - 1, camera.top() * down, BAR, height * down, BAR / 2, colour);
        }
    }

    private Point2D unitsOf(MouseEvent event) {
        return new Point2D(camera.unitX(event.getX()), camera.unitY(event.getY()));
    }

    private void hover(MouseEvent event) {
        setCursor(handles.at(unitsOf(event)) == null ? null : Cursor.OPEN_HAND);
        showSpot(board == null ? null : board.spotAt(event.getX(), event.getY()));
    }

    private void showSpot(Board.@Nullable Spot spot) {
        if (!Objects.equals(spot, hovered)) {
            hovered = spot;
            onHover.accept(spot == null ? null : spot.subject());
            Tooltip.uninstall(this, tooltip);
            if (spot != null && !spot.help().isEmpty()) {
                tooltip.setText(spot.help());
                Tooltip.install(this, tooltip);
            }
        }
    }

    private void press(MouseEvent event) {
        requestFocus();
        pointer = new Point2D(event.getX(), event.getY());
        drag = event.getButton() == MouseButton.PRIMARY ? handles.at(unitsOf(event)) : null;
    }

    private void dragTo(MouseEvent event) {
        Drag held = drag;
        if (held == null) {
            pan(pointer.getX() - event.getX(), pointer.getY() - event.getY());
            pointer = new Point2D(event.getX(), event.getY());
        } else {
            // Dragging past an edge brings the rest of the diagram in.
            following = false;
            camera.panBy(beyond(event.getX(), getWidth()), beyond(event.getY(), getHeight()));
            held.moveTo(unitsOf(event), false);
        }
    }

    private static double beyond(double at, double size) {
        return at < 0 ? at : Math.max(0, at - size);
    }

    private void release(MouseEvent event) {
        Drag held = drag;
        drag = null;
        if (held != null) {
            held.moveTo(unitsOf(event), true);
        }
        if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            Board.Spot spot = board == null ? null : board.spotAt(event.getX(), event.getY());
            if (spot != null && spot.subject() != null) {
                onSelect.accept(spot.subject());
            }
            onClick.accept(unitsOf(event));
        }
    }

    private void pressKey(KeyEvent event) {
        if (!event.getCode().isArrowKey() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT, KP_LEFT -> pan(-PAN_STEP, 0);
            case RIGHT, KP_RIGHT -> pan(PAN_STEP, 0);
            case UP, KP_UP -> pan(0, -PAN_STEP);
            default -> pan(0, PAN_STEP);
        }
        event.consume();
    }

    /** These go by the character, so they work on any layout. */
    private void typeKey(KeyEvent event) {
        switch (event.getCharacter()) {
            case "+", "=" -> zoom(ZOOM_STEP, getWidth() / 2, getHeight() / 2);
            case "-" -> zoom(1 / ZOOM_STEP, getWidth() / 2, getHeight() / 2);
            case "0" -> {
                camera.reset();
                following = true;
                repaint();
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void pan(double right, double down) {
        following = false;
        camera.panBy(right, down);
        repaint();
    }

    private void zoom(double factor, double x, double y) {
        following = false;
        camera.zoomBy(factor, x, y);
        repaint();
    }
}
