package org.ticscope.app.shell.workbench;

import java.util.Comparator;
import java.util.List;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.render.PanelPicture;

/** One area of the product. The window and {@code render} each make their own instance. */
public interface Feature {
    /** The overlays that it draws. This is called once, perhaps with no JavaFX running. */
    default List<Overlay> overlays() {
        return List.of();
    }

    /** The pictures of its panels that can be drawn with no window. Like {@link #overlays}, it may not use JavaFX. */
    default List<PanelPicture> pictures() {
        return List.of();
    }

    /** Adds its panels and commands. It runs before the first frame, so leave slow work to a panel's builder. */
    default void install(Workbench bench, Shell shell) {}

    static List<PanelPicture> picturesOf(List<Feature> features) {
        return features.stream().flatMap(feature -> feature.pictures().stream()).toList();
    }

    /** The overlays in the order they are drawn: those with no switch, which show the present step, go on top. */
    static List<Overlay> overlaysOf(List<Feature> features) {
        return features.stream()
                .flatMap(feature -> feature.overlays().stream())
                .sorted(Comparator.comparing(Overlay::kind))
                .toList();
    }
}
