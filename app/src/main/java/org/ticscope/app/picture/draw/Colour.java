package org.ticscope.app.picture.draw;

/** A colour with opacity, as 0xAARRGGBB. */
public record Colour(int argb) {
    public static Colour rgb(int rgb) {
        return new Colour(0xFF000000 | rgb);
    }

    public double opacity() {
        return (argb >>> 24) / 255.0;
    }

    /** The same colour at this opacity, from 0 to 1. */
    public Colour alpha(double opacity) {
        return new Colour((int) Math.round(Math.max(0, Math.min(1, opacity)) * 255) << 24 | (argb & 0xFFFFFF));
    }

    /** This share of the way to another colour. */
    public Colour mix(Colour other, double share) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int from = argb >>> shift & 0xFF;
            int to = other.argb >>> shift & 0xFF;
            mixed |= (int) Math.round(from + (to - from) * share) << shift;
        }
        return new Colour(mixed);
    }

    /** As #rrggbb, without the opacity. */
    public String hex() {
        return "#" + Integer.toHexString(argb | 0xFF000000).substring(2);
    }
}
