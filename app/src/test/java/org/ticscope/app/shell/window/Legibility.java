package org.ticscope.app.shell.window;

import java.util.Map;
import java.util.TreeMap;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.sim.text.Figures;

/** Finds the text in a window that is too small to read, or that is cut off with no way to scroll to it. */
public final class Legibility {
    /** Rounding, in pixels. */
    private static final double SLACK = 2;

    private final double least;
    private final Map<String, String> faults = new TreeMap<>();

    private Legibility(double least) {
        this.least = least;
    }

    /** Each sort of fault in each place, with one text that has it. */
    public static Map<String, String> faultsIn(Scene scene, double leastSize) {
        var check = new Legibility(leastSize);
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        check.visit(scene.getRoot(), new BoundingBox(0, 0, scene.getWidth(), scene.getHeight()));
        return check.faults;
    }

    private void visit(Node node, Bounds outer) {
        if (!node.isVisible() || node.getOpacity() == 0) {
            return;
        }
        Bounds room = roomIn(node, outer);
        if (node instanceof Text text
                && text.getText() != null
                && !text.getText().isBlank()) {
            check(text, room);
        } else if (node instanceof Canvas canvas) {
            FxPainter.smallestTextOn(canvas).ifPresent(painted -> checkSize(canvas, painted.text(), painted.size()));
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> visit(child, room));
        }
    }

    /** What can be scrolled to is not cut off, and a table's headings scroll with its rows. */
    private static Bounds roomIn(Node node, Bounds outer) {
        double far = 1e6;
        if (node.getParent() instanceof ScrollPane pane && pane.getHbarPolicy() == ScrollPane.ScrollBarPolicy.NEVER) {
            Bounds box = pane.localToScene(pane.getLayoutBounds());
            return new BoundingBox(box.getMinX(), -far, box.getWidth(), 2 * far);
        }
        if (node.getParent() instanceof ScrollPane
                || node instanceof TextInputControl
                || node.getStyleClass().contains("virtual-flow")
                || node.getStyleClass().contains("column-header-background")) {
            return new BoundingBox(-far, -far, 2 * far, 2 * far);
        }
        if (node.getClip() == null || outer.getHeight() > far) {
            return outer;
        }
        return node.localToScene(node.getClip().getBoundsInParent());
    }

    private void check(Text text, Bounds room) {
        if (text instanceof FontIcon) {
            return;
        }
        checkSize(text, text.getText(), text.getFont().getSize());
        if (text.getParent() instanceof Labeled label
                && label.getText() != null
                && text.getText().endsWith(label.getEllipsisString())
                && !label.getText().endsWith(label.getEllipsisString())) {
            faults.put("shortened in " + placeOf(text), label.getText());
        }
        Bounds box = text.localToScene(text.getBoundsInLocal());
        if (box.getMinX() < room.getMinX() - SLACK
                || box.getMaxX() > room.getMaxX() + SLACK
                || box.getMinY() < room.getMinY() - SLACK
                || box.getMaxY() > room.getMaxY() + SLACK) {
            faults.put("cut off in " + placeOf(text), text.getText());
        }
    }

    private void checkSize(Node node, String text, double size) {
        // Sizes are drawn to the nearest half point.
        if (size < least - 0.25) {
            faults.put(Figures.decimal(size, 1) + " pixels in " + placeOf(node), text);
        }
    }

    private static String placeOf(Node node) {
        Node named = node;
        while (named.getId() == null && named.getParent() != null) {
            named = named.getParent();
        }
        return "#" + named.getId() + " " + node.getParent().getStyleClass();
    }
}
