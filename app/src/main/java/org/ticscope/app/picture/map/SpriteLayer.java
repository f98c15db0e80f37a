package org.ticscope.app.picture.map;

import java.util.IdentityHashMap;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.wad.Sprites;

/** Draws mobjs with a game's own sprites, as seen from the south, each standing on a disc that shows its size and state. */
final class SpriteLayer {
    /** Below this many pixels to a unit, a sprite is a smudge and the glyph says more. */
    private static final double LEAST_SCALE = 0.28;

    private final Game game;
    private final Sprites sprites;
    private final IdentityHashMap<int[], Bitmap> pictures = new IdentityHashMap<>();

    SpriteLayer(Game game) {
        this.game = game;
        sprites = new Sprites(game.wads());
    }

    boolean isFor(Game other) {
        return game == other;
    }

    /** Draws a mobj, or answers false if it has no picture. */
    boolean draw(MapPainter map, Mobj mobj, MobjKind kind, Ink ink) {
        Viewport port = map.viewport();
        var found = port.scale() < LEAST_SCALE || kind == MobjKind.MARKER
                ? null
                : sprites.picture(
                                Tables.SPRITES.get(mobj.state.sprite()),
                                mobj.state.frame(),
                                Sprites.rotation(mobj.angle, Angle.DEG_90))
                        .orElse(null);
        if (found == null) {
            return false;
        }
        double x = port.pixelX(Fixed.toDouble(mobj.x));
        double y = port.pixelY(Fixed.toDouble(mobj.y));
        double radius = map.pixelRadius(mobj);
        boolean living = kind == MobjKind.MONSTER || kind == MobjKind.PLAYER;
        if (living) {
            double[] outline = Glyphs.drop(x, y, radius, mobj.angle);
            Colour colour = map.colour(mobj.isGhost() ? Ink.GHOST : ink);
            map.pixels().fill(outline, colour.alpha(0.3));
            map.pixels().path(outline, true, Pen.of(colour, 1.5));
        }
        boolean flying = kind == MobjKind.MISSILE || kind == MobjKind.EFFECT;
        double top =
                y - (flying ? found.height() / 2.0 : found.height() - Math.min(8, found.height() / 2.0)) * port.scale();
        Bitmap picture =
                pictures.computeIfAbsent(found.argb(), argb -> new Bitmap(found.width(), found.height(), argb));
        map.pixels()
                .image(
                        picture,
                        x - found.left() * port.scale(),
                        top,
                        found.width() * port.scale(),
                        found.height() * port.scale());
        if (kind == MobjKind.MONSTER && ink != Ink.SPAWN) {
            map.pixels().fillCircle(x + radius, y + radius * 0.7, 6.5, map.colour(Ink.PAPER));
            ink.symbol().draw(map.pixels(), x + radius, y + radius * 0.7, 4.5, map.colour(ink));
        }
        return true;
    }
}
