package org.ticscope.app.picture.eyes;

import java.util.List;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.WeaponSprite;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Picture;

/** The weapon in a player's hands, laid out as on Doom's screen of 320 by 200. Clicks go through it. */
record WeaponPainter(World world, Cutouts cutouts, Raster raster, Lens lens) {
    private static final double HALF_WIDTH = 160;
    private static final double HEIGHT = 200;
    private static final double RAISED = 32;

    void paint(Player player, int light) {
        if (player.gun.state == StateId.NULL || !world.tables.hasState(player.gun.state)) {
            return;
        }
        double scale = Math.min(lens.upright() / HALF_WIDTH, raster.height / HEIGHT * Lens.DOOM_STRETCH);
        double lowered = Fixed.toDouble(player.gun.y);
        if (cutouts.sprite(world.tables.state(player.gun.state), 0).isEmpty()) {
            Stance stance = player.flash.state == StateId.NULL ? Stance.STANDING : Stance.STRIKING;
            Picture gun = cutouts.carve(Puppets.named("held-gun"), stance, 0, Math.min(8, Math.ceil(scale * 2) / 2));
            paste(gun, lens.middle() - gun.left(), raster.height - gun.top() + (lowered - RAISED) * scale, 1, 1, light);
            return;
        }
        double foot = Math.max(raster.height, lens.horizon() + HEIGHT / 2 * scale);
        double wide = scale * lens.across() / lens.upright();
        for (WeaponSprite part : List.of(player.gun, player.flash)) {
            if (part.state != StateId.NULL && world.tables.hasState(part.state)) {
                State state = world.tables.state(part.state);
                cutouts.sprite(state, 0)
                        .ifPresent(picture -> paste(
                                picture,
                                lens.middle() + (1 - HALF_WIDTH - picture.left()) * wide,
                                foot + (lowered - picture.top() - HEIGHT) * scale,
                                wide,
                                scale,
                                state.bright() ? Tones.FULL : light));
            }
        }
    }

    private void paste(Picture picture, double left, double top, double wide, double tall, int light) {
        int endRow = raster.row(top + picture.height() * tall);
        int endColumn = raster.column(left + picture.width() * wide);
        for (int x = raster.column(left); x < endColumn; x++) {
            int across = Math.min(picture.width() - 1, (int) ((x + 0.5 - left) / wide));
            for (int y = raster.row(top); y < endRow; y++) {
                int texel = picture.argb()[
                        Math.min(picture.height() - 1, (int) ((y + 0.5 - top) / tall)) * picture.width() + across];
                if (texel != 0) {
                    raster.colours[x * raster.height + y] = Tones.dim(texel, light);
                }
            }
        }
    }
}
