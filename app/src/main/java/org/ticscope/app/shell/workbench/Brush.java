package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.Nullable;

/** Takes what the user draws on the map, with the pointer or with the arrows and Enter. */
public interface Brush {
    /** Where the keyboard's cross begins, or null for the middle of the picture. */
    @Nullable
    MapPoint start();

    void press(MapPoint point);

    void drag(MapPoint point);

    /** Takes back the last press, and the drag that followed it. */
    void undo();

    void finish();
}
