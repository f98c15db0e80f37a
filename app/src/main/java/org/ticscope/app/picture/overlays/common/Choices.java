package org.ticscope.app.picture.overlays.common;

import org.ticscope.sim.debug.view.View;

/** Reads the overlays' settings, which lessons and saved files may have written. One that makes no sense counts as absent. */
public final class Choices {
    private Choices() {}

    /** A whole number, or 0. */
    public static int number(View view, String name) {
        String text = view.setting(name, "").strip();
        return text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    }
}
