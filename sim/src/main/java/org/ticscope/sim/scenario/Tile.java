package org.ticscope.sim.scenario;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;

/**
 * What a character of a drawing stands for, as an editor shows it.
 *
 * @param meaning the words of its legend line
 * @param floor the height of its own ground, or 0
 */
public record Tile(
        char character,
        String meaning,
        Look look,
        int floor,
        @Nullable MobjType thing) {
    /** The sort of cell. */
    public enum Look {
        WALL,
        SWITCH,
        DIAGONAL,
        LINE,
        FLOOR,
        DOOR,
        LIFT,
        CRUSHER,
        TELEPORT,
        WINDOW
    }

    static Tile of(LegendSymbol symbol, String meaning) {
        Ground ground = symbol.ground;
        Look look = switch (symbol.shape) {
            case WALL -> symbol.marking.equals(Marking.NONE) ? Look.WALL : Look.SWITCH;
            case RISING, FALLING -> Look.DIAGONAL;
            case LINE -> Look.LINE;
            case OPEN ->
                ground == null || ground.kind == Ground.Kind.PLAIN ? Look.FLOOR : Look.valueOf(ground.kind.name());
        };
        return new Tile(
                symbol.character,
                meaning,
                look,
                ground == null ? 0 : ground.floorHeight(),
                symbol.thing == null ? null : symbol.thing.type);
    }
}
