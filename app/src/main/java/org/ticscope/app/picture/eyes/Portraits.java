package org.ticscope.app.picture.eyes;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Picture;

/** Square likenesses of mobjs and their kinds, as the first-person picture draws them. It belongs to one thread. */
public final class Portraits {
    /** Three-quarter face, in sixteenths of a turn. */
    private static final int SIDE = 1;

    /** Each pixel is the mean of this many samples each way. */
    private static final int SAMPLES = 3;

    private final Game game;
    private final Cutouts cutouts;

    private Portraits(Game game) {
        this.game = game;
        cutouts = new Cutouts(game.wads());
    }

    /** The portraits that were in use, if they are of this game, or else new ones. */
    public static Portraits of(Game game, @Nullable Portraits last) {
        return last != null && last.game == game ? last : new Portraits(game);
    }

    /** A mobj as it is now: walking, attacking, in pain or dead. */
    public Bitmap of(World world, Mobj mobj, int size) {
        int looking = mobj.angle + Angle.DEG_180 - SIDE * (Angle.DEG_45 / 2) + 1;
        return fit(cutouts.of(world, mobj, looking, size / 40.0).picture(), size, mobj.has(Flags.SHADOW));
    }

    /** One of a kind, standing still. */
    public Bitmap of(MobjInfo kind, Tables tables, int size) {
        State state = tables.state(tables.hasState(kind.spawnState()) ? kind.spawnState() : StateId.NULL);
        Picture picture = cutouts.sprite(state, 0)
                .orElseGet(() -> cutouts.carve(
                        Puppets.of(Cutouts.spriteName(state), MobjKind.OBSTACLE),
                        Stance.STANDING,
                        SIDE,
                        Math.ceil(size / 30.0)));
        return fit(picture, size, (kind.flags() & Flags.SHADOW) != 0);
    }

    private static Bitmap fit(Picture picture, int size, boolean shadowy) {
        double step = Math.max(picture.width(), picture.height()) / (double) (size * SAMPLES);
        double left = (picture.width() - step * size * SAMPLES) / 2;
        double top = (picture.height() - step * size * SAMPLES) / 2;
        int[] pixels = new int[size * size];
        for (int at = 0; at < pixels.length; at++) {
            int colour = 0;
            int count = 0;
            for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
                int column = at % size * SAMPLES + sample % SAMPLES;
                int row = at / size * SAMPLES + sample / SAMPLES;
                int texel = texel(picture, left + column * step, top + row * step);
                if (texel != 0) {
                    colour = Tones.mix(colour, texel, Tones.FULL / ++count);
                }
            }
            pixels[at] = (((shadowy ? 110 : 255) * count / (SAMPLES * SAMPLES)) << 24) | (colour & 0xffffff);
        }
        return new Bitmap(size, size, pixels);
    }

    private static int texel(Picture picture, double x, double y) {
        return x < 0 || y < 0 || x >= picture.width() || y >= picture.height()
                ? 0
                : picture.argb()[((int) y) * picture.width() + (int) x];
    }
}
