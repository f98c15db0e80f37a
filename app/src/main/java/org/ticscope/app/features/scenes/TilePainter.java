package org.ticscope.app.features.scenes;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.scenario.Tile;

/** Draws cells in the map's colours. All but wall and floor show their character too, which ties them to the text. */
record TilePainter(Painter painter, Palette palette, double size) {
    /** A character that is in no legend has no tile. */
    void draw(@Nullable Tile tile, char character, double left, double top) {
        Colour floor = palette.of(Ink.FLOOR_LOW)
                .mix(
                        palette.of(Ink.FLOOR_HIGH),
                        tile == null ? 0 : Math.max(0, Math.min(1, (tile.floor() + 32) / 104.0)));
        Colour wall = palette.of(Ink.LEDGE);
        Ink ink = tile == null ? Ink.FAIL : inkOf(tile.look());
        Colour ground = ink == Ink.WALL ? wall : ink == Ink.MUTED ? floor : floor.mix(palette.of(ink), 0.45);
        painter.fillRect(left, top, size - 1, size - 1, ground);
        MobjType thing = tile == null ? null : tile.thing();
        if (thing != null) {
            thing(thing, character, left + (size - 1) / 2, top + (size - 1) / 2);
        } else if ("#. ".indexOf(character) < 0) {
            letter(character, left + (size - 1) / 2, top + (size - 1) / 2, Ink.TEXT);
        }
    }

    void thing(MobjType type, char character, double x, double y) {
        boolean monster = Tables.STOCK.info(type).seeState() != StateId.NULL;
        painter.fillCircle(
                x, y, size * 0.42, palette.of(type == MobjType.PLAYER ? Ink.PLAYER : monster ? Ink.SEE : Ink.ITEM));
        letter(character, x, y, Ink.PAPER);
    }

    private void letter(char character, double x, double y, Ink ink) {
        painter.text(
                String.valueOf(character),
                x,
                y,
                TextStyle.of(palette.of(ink), Math.max(11, size * 0.5)).bold().centred());
    }

    private static Ink inkOf(Tile.Look look) {
        return switch (look) {
            case WALL -> Ink.WALL;
            case FLOOR -> Ink.MUTED;
            case SWITCH -> Ink.EXIT;
            case DIAGONAL, WINDOW -> Ink.LEDGE;
            case LINE -> Ink.SOUND;
            case DOOR -> Ink.DOOR;
            case LIFT -> Ink.LIFT;
            case CRUSHER -> Ink.CRUSHER;
            case TELEPORT -> Ink.TRIGGER;
        };
    }
}
