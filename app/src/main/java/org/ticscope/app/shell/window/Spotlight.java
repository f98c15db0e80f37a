package org.ticscope.app.shell.window;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Shell;

/** The ring by which a lesson points at a control. */
final class Spotlight extends Region {
    private final Shell shell;
    private @Nullable Node target;

    Spotlight(Shell shell) {
        this.shell = shell;
        getStyleClass().add("spotlight");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    void pulse() {
        String name = shell.pointedAtProperty().get();
        if (name == null || target == null || !name.equals(target.getId()) || target.getScene() == null) {
            target = name == null ? null : shell.control(name).orElse(null);
        }
        setVisible(target != null && isOnScreen(target));
        if (target != null && isVisible()) {
            Bounds bounds = target.localToScene(target.getLayoutBounds());
            resizeRelocate(bounds.getMinX() - 3, bounds.getMinY() - 3, bounds.getWidth() + 6, bounds.getHeight() + 6);
        }
    }

    private static boolean isOnScreen(Node node) {
        return node.isVisible() && (node.getParent() == null || isOnScreen(node.getParent()));
    }
}
