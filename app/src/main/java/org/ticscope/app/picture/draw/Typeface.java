package org.ticscope.app.picture.draw;

import java.io.InputStream;
import java.util.Objects;

/** The typeface that comes with the app, so that pictures and layouts are the same on every machine. */
final class Typeface {
    static final String FAMILY = "Inter";
    static final String MONO = "Monospaced";

    private Typeface() {}

    /** Opens the Regular, Bold or Italic font file. */
    static InputStream open(String style) {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream("Inter-" + style + ".otf"), style);
    }
}
