package org.ticscope.app.workbench;

import java.util.List;
import org.ticscope.app.map.Overlay;

/** One area of the product. The window and {@code render} each make their own instance. */
public interface Feature {
    /** The overlays that it draws. This is called once, perhaps with no JavaFX running. */
    default List<Overlay> overlays() {
        return List.of();
    }

    /** Adds its panels and commands. It runs before the first frame, so leave slow work to a panel's builder. */
    default void install(Workbench bench, Shell shell) {}
}
