package org.ticscope.app.picture.eyes;

import org.ticscope.app.picture.draw.Ink;

/** Our own walls and floors, for a game with no pictures. Machines wear the colours that they have on the map. */
final class PlainTextures {
    static final Texture WALL = Texture.soft(128, 128, (x, y) -> blocks(0xA9B4C4, x, y));
    static final Texture STEP =
            Texture.soft(64, 64, (x, y) -> Tones.dim(0x8794A8, y < 2 ? 256 : y % 16 == 15 ? 160 : 205));
    static final Texture DOOR = Texture.soft(64, 128, PlainTextures::door);
    static final Texture LIFT = Texture.soft(
            64, 64, (x, y) -> Tones.dim(Tones.of(Ink.LIFT), (y + 64 - Math.abs(x % 32 - 16)) % 32 < 6 ? 256 : 170));
    static final Texture CRUSHER = Texture.soft(
            64,
            128,
            (x, y) -> y >= 112
                    ? stripes(Tones.of(Ink.CRUSHER), x, y)
                    : Tones.dim(Tones.of(Ink.CRUSHER), x % 16 < 2 ? 130 : 190));
    static final Texture SWITCH = Texture.soft(64, 128, (x, y) -> button(Tones.of(Ink.TRIGGER), x, y));
    static final Texture EXIT = Texture.soft(64, 128, (x, y) -> button(Tones.of(Ink.EXIT), x, y));
    static final Texture BARS =
            Texture.sharp(16, 128, (x, y) -> x == 7 || y >= 125 || y < 2 ? 0xff98A4B4 : x == 8 ? 0xff566070 : 0);

    static final Texture FLOOR = tiles(0x66748A);
    static final Texture CEILING = tiles(0x434D5E);
    static final Texture HAZARD = tiles(Tones.of(Ink.HAZARD));
    static final Texture DOOR_PLANE = tiles(Tones.dim(Tones.of(Ink.DOOR), 190));
    static final Texture LIFT_PLANE = tiles(Tones.dim(Tones.of(Ink.LIFT), 190));
    static final Texture CRUSHER_PLANE = tiles(Tones.dim(Tones.of(Ink.CRUSHER), 190));
    static final Texture SKY =
            Texture.sharp(1, 128, (x, y) -> Tones.mix(0x27497F, 0xC4D8EA, Math.min(Tones.FULL, y * y / 40)));

    private PlainTextures() {}

    /** Courses of 64 by 32 units, so that a wall's size can be counted. */
    private static int blocks(int colour, int x, int y) {
        int along = (x + y / 32 * 32) % 128;
        if (along % 64 == 0 || y % 32 == 0) {
            return Tones.dim(colour, 165);
        }
        boolean lit = along % 64 == 1 || y % 32 == 1;
        return Tones.dim(colour, lit ? 256 : 222 + (along / 64 * 3 + y / 32 * 5) % 4 * 6);
    }

    private static int door(int x, int y) {
        int colour = Tones.of(Ink.DOOR);
        if (y >= 118) {
            return stripes(colour, x, y);
        }
        int inset = Math.min(Math.min(x, 63 - x), Math.min(y % 59, 58 - y % 59));
        return Tones.dim(colour, inset == 0 ? 120 : inset < 7 ? 245 : inset == 7 ? 140 : 205);
    }

    private static int stripes(int colour, int x, int y) {
        return (x + y) % 16 < 8 ? colour : 0xff262B33;
    }

    private static int button(int colour, int x, int y) {
        int out = Math.max(Math.abs(2 * x - 63), Math.abs(2 * y - 167)) / 2;
        return out < 7 ? colour : out < 10 ? 0xff262B33 : out < 12 ? Tones.dim(colour, 200) : blocks(0xA9B4C4, x, y);
    }

    private static Texture tiles(int colour) {
        return Texture.soft(
                64, 64, (x, y) -> Tones.dim(colour, x == 0 || y == 0 ? 180 : (x < 32) == (y < 32) ? 250 : 232));
    }
}
