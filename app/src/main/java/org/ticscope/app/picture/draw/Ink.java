package org.ticscope.app.picture.draw;

import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.text.English;

/**
 * One idea, with its colour in each theme and its shape. In CSS it is the colour {@code -ink-NAME}, and the style class
 * {@code ink-NAME} gives a label, text, icon or shape that colour.
 */
public enum Ink {
    SPAWN(0x8FA3BF, 0x5B6F8F, Symbol.RING),
    SEE(0xF2C14E, 0xA87400, Symbol.PLAY),
    MELEE(0xFF8F4D, 0xD1570A, Symbol.DIAMOND),
    MISSILE(0xFF6472, 0xCF2440, Symbol.STAR),
    PAIN(0xD08CFF, 0x8E44D6, Symbol.BOLT),
    DEATH(0x8B919A, 0x737A84, Symbol.CROSS),
    EXTREME_DEATH(0xB87C74, 0x96524A, Symbol.BURST),
    RAISE(0x5FD68A, 0x1A8A47, Symbol.UP),
    OTHER_STATE(0x63D2CB, 0x0E8680, Symbol.HEXAGON),

    PLAYER(0x58A6FF, 0x0969DA, Symbol.DART),
    PROJECTILE(0xFFA657, 0xD9640A, Symbol.DOT),
    ITEM(0x6FBFA8, 0x2F8F76, Symbol.PLUS),
    SCENERY(0x76818F, 0x8A94A1, Symbol.SQUARE),
    GHOST(0x7CF2F0, 0x008B99, Symbol.GHOST),

    WALL(0xB9C4D2, 0x39434F, Symbol.LINE),
    LEDGE(0x76859A, 0x7B8797, Symbol.LINE),
    STEP(0x4A586B, 0xAEB8C5, Symbol.LINE),
    DOOR(0xD2A05F, 0xB0721C, Symbol.SQUARE),
    LIFT(0x56B8A9, 0x178A7A, Symbol.UP),
    CRUSHER(0xE0717A, 0xC2404D, Symbol.DOWN),
    HAZARD(0x93B84A, 0x6C9415, Symbol.DOT),
    TRIGGER(0xA895EE, 0x7557D6, Symbol.LINE),
    EXIT(0x6FD08C, 0x1A8A47, Symbol.LINE),
    MONSTER_BLOCK(0xE58FB4, 0xBF3F7B, Symbol.DOTS),

    /** Noise, hearing and sound-blocking lines. */
    SOUND(0x4FC3E8, 0x0784AD, Symbol.DASHES),
    SIGHT(0xEFE28A, 0x8F7D00, Symbol.RING),
    /** A shot, aim, use or slide trace, and its intercepts. */
    TRACE(0xFF9BCE, 0xC22E84, Symbol.DIAMOND),
    BLOCKMAP(0x8C9CFF, 0x4C5BD4, Symbol.FRAME),
    THINKER(0xB9A6FF, 0x6F4FD8, Symbol.DOT),
    /** Whom a monster is after. */
    TARGET(0xFF7B72, 0xCF222E, Symbol.RING),
    PATH(0x63D2CB, 0x0E8680, Symbol.DOTS),
    RANDOM(0xD2A8FF, 0x8250DF, Symbol.HEXAGON),
    /** A test that held, and one that did not. */
    PASS(0x56D364, 0x1A7F37, Symbol.TICK),
    FAIL(0xFF7B72, 0xCF222E, Symbol.CROSS),
    WARNING(0xE3B341, 0x9A6700, Symbol.DIAMOND),
    EDIT(0xE3B341, 0x9A6700, Symbol.SQUARE),
    EXTENSION(0xBC8CFF, 0x8250DF, Symbol.PLUS),
    /** The other world of a comparison. */
    BRANCH(0xF778BA, 0xBF3989, Symbol.FRAME),
    ACCENT(0x58A6FF, 0x0969DA, Symbol.DOT),
    SELECTION(0xFFFFFF, 0x111820, Symbol.FRAME),

    TEXT(0xE1E7EE, 0x1F2630, Symbol.DOT),
    MUTED(0x919CAA, 0x5C6774, Symbol.DOT),
    BORDER(0x30363D, 0xD0D7DE, Symbol.LINE),
    /** The ground of a panel or label. */
    PAPER(0x0D1117, 0xFFFFFF, Symbol.SQUARE),
    /** What lies outside the map. */
    VOID(0x080B10, 0xD3D9E1, Symbol.SQUARE),
    FLOOR_LOW(0x151C27, 0xE7ECF3, Symbol.SQUARE),
    FLOOR_HIGH(0x303D50, 0xFFFFFD, Symbol.SQUARE);

    private final Colour dark;
    private final Colour light;
    private final Symbol symbol;

    Ink(int dark, int light, Symbol symbol) {
        this.dark = Colour.rgb(dark);
        this.light = Colour.rgb(light);
        this.symbol = symbol;
    }

    public static Ink of(StateGroup group) {
        return switch (group) {
            case SPAWN -> SPAWN;
            case SEE -> SEE;
            case MELEE -> MELEE;
            case MISSILE -> MISSILE;
            case PAIN -> PAIN;
            case DEATH -> DEATH;
            case EXTREME_DEATH -> EXTREME_DEATH;
            case RAISE -> RAISE;
            case OTHER -> OTHER_STATE;
        };
    }

    public Symbol symbol() {
        return symbol;
    }

    public String styleClass() {
        return "ink-" + English.hyphenated(this);
    }

    Colour in(Palette palette) {
        return palette == Palette.DARK ? dark : light;
    }
}
