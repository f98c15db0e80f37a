package org.ticscope.app.shell.workbench;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;

/**
 * A request for the user to click the map.
 *
 * @param preview the change to show for the place that the pointer is on, if the click will make one
 */
public record Pick(
        String prompt,
        boolean needsMobj,
        Consumer<MapPoint> then,
        @Nullable Function<MapPoint, Change> preview,
        @Nullable Brush brush) {
    Pick(String prompt, boolean needsMobj, Consumer<MapPoint> then, @Nullable Function<MapPoint, Change> preview) {
        this(prompt, needsMobj, then, preview, null);
    }

    /** A request that stays open from one click or drag to the next. */
    public static Pick drawing(String prompt, Brush brush) {
        return new Pick(prompt, false, brush::press, null, brush);
    }
}
