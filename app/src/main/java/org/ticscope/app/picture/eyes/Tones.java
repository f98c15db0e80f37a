package org.ticscope.app.picture.eyes;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;

/** Arithmetic on packed colours, for loops that cannot afford an object a pixel. Shares run from 0 to {@link #FULL}. */
final class Tones {
    static final int FULL = 256;

    private static final int RED_BLUE = 0xff00ff;
    private static final int GREEN = 0xff00;
    private static final int OPAQUE = 0xff000000;

    private Tones() {}

    static int dim(int colour, int share) {
        int redBlue = (colour & RED_BLUE) * share;
        int green = (colour & GREEN) * share;
        return OPAQUE | ((redBlue >>> 8) & RED_BLUE) | ((green >>> 8) & GREEN);
    }

    static int mix(int from, int to, int share) {
        return OPAQUE | (dim(from, FULL - share) + dim(to, share));
    }

    /** The same colour as on the map, in the dark theme's shade, since a room is lit alike in both themes. */
    static int of(Ink ink) {
        return Palette.DARK.of(ink).argb();
    }
}
