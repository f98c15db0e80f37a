package org.ticscope.sim.scenario;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.TextPlace;

/** What one character of the drawing stands for. */
final class LegendSymbol {
    /** How it fills its cell. */
    enum Shape {
        OPEN,
        WALL,
        /** A line through the middle, with the ground of the neighbours on either side. */
        LINE,
        /** Cut from corner to corner: "/" rises and "\" falls. */
        RISING,
        FALLING
    }

    final char character;
    /** The words after its "=". */
    String meaning = "";

    Shape shape = Shape.OPEN;
    /** Null in an open cell that takes the ground around it. */
    @Nullable
    Ground ground;
    /** The symbol whose ground it stands on, and where that was said. */
    @Nullable
    Character on;

    TextPlace where;

    @Nullable
    ThingSpec thing;

    @Nullable
    String name;
    /** For a wall's faces or the line through the middle. */
    Marking marking = Marking.NONE;
    /** The way that line's front looks, in eighths of a turn from east. */
    @Nullable
    Integer front;

    LegendSymbol(char character, TextPlace where) {
        this.character = character;
        this.where = where;
    }

    Ground ownGround() {
        if (ground == null) {
            ground = new Ground();
        }
        return ground;
    }

    boolean isDiagonal() {
        return shape == Shape.RISING || shape == Shape.FALLING;
    }
}
