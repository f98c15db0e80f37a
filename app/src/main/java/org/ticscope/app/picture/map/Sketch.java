package org.ticscope.app.picture.map;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;

/** What an overlay has prepared for one frame. It is drawn on another thread, perhaps often, so it must not change. */
@FunctionalInterface
public interface Sketch {
    Sketch NOTHING = map -> {};

    /** Draws over the mobjs. */
    void draw(MapPainter map);

    /** Draws on the floor, under the mobjs. */
    default void drawUnder(MapPainter map) {}

    /** Draws over every overlay and the selection, as a caption or a gauge must. */
    default void drawOnTop(MapPainter map) {}

    /** The diagram that {@code render} sets under the map, if there is one. */
    default @Nullable Inset inset() {
        return null;
    }

    /**
     * Explains what it has drawn under the pointer, if anything.
     *
     * @param reach how near counts as under, in map units
     * @param subject the mobj, line or sector that is there
     */
    default @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        return null;
    }
}
