package org.ticscope.app.picture.eyes;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Picture;
import org.ticscope.sim.wad.Sprites;
import org.ticscope.sim.wad.WadStack;

/** The flat picture that stands for each mobj: the game's sprite, or else a figure of ours. It belongs to one thread. */
final class Cutouts {
    /**
     * A picture with its origin at a mobj's feet.
     *
     * @param scale its pixels to a map unit
     */
    record Cutout(Picture picture, double scale, boolean isSprite) {}

    private record Carving(String puppet, Stance stance, int side, double scale) {}

    private static final int SIDES = 16;
    private static final int MOST_PIXELS = 6_000_000;
    private static final double FINEST = 8;

    private final Sprites sprites;
    private final Map<Carving, Picture> carved = new LinkedHashMap<>(64, 0.75f, true);
    private int pixels;
    private StateGroups groups = new StateGroups(Tables.STOCK);

    Cutouts(WadStack wads) {
        sprites = new Sprites(wads);
    }

    StateGroups groups(World world) {
        if (groups.tables() != world.tables) {
            groups = new StateGroups(world.tables);
        }
        return groups;
    }

    Optional<Picture> sprite(State state, int rotation) {
        return sprites.picture(spriteName(state), state.frame(), rotation);
    }

    /**
     * The picture of a mobj.
     *
     * @param looking the direction from the viewer to the mobj
     * @param detail about how many pixels a map unit will take
     */
    Cutout of(World world, Mobj mobj, int looking, double detail) {
        Optional<Picture> sprite = sprite(mobj.state, Sprites.rotation(mobj.angle, looking));
        if (sprite.isPresent()) {
            return new Cutout(sprite.get(), 1, true);
        }
        StateGroup group = groups(world).of(mobj);
        Puppet puppet = Puppets.of(spriteName(mobj.state), MobjKind.of(mobj));
        double size = 1;
        if (puppet.joints() == null && group == StateGroup.DEATH) {
            puppet = Puppets.named("blast");
            size = (mobj.info.damage() >= 20 || mobj.type == MobjType.BARREL ? 1.6 : 0.6)
                    * (1 + mobj.state.frame() % 5 / 5.0);
        } else if (group == StateGroup.EXTREME_DEATH && !mobj.has(Flags.SOLID)) {
            puppet = Puppets.named("POL5");
        } else if (puppet.joints() != null && MobjKind.of(mobj).acts()) {
            size = Math.max(0.25, Math.min(4, Fixed.toDouble(mobj.info.height()) / Puppet.HEIGHT));
        }
        Stance stance = puppet.joints() == null ? Stance.STANDING : Stance.of(mobj, group);
        boolean turns = puppet.joints() != null ? !stance.isDown() : mobj.has(Flags.MISSILE);
        int side = turns ? (mobj.angle - looking + Angle.DEG_180 + Angle.DEG_45 / 4) >>> 28 : 0;
        // Sizes go by doubling, so that a figure is carved only a few times as it comes nearer.
        double scale = Math.max(0.5, Math.min(FINEST, Math.scalb(1.0, Math.getExponent(detail * size) + 1)));
        return new Cutout(carve(puppet, stance, side, scale), scale / size, false);
    }

    Picture carve(Puppet puppet, Stance stance, int side, double scale) {
        var key = new Carving(puppet.name(), stance, side, scale);
        Picture picture = carved.get(key);
        if (picture == null) {
            picture = Sculptor.carve(puppet.posed(stance), side * 2 * Math.PI / SIDES, scale);
            pixels += picture.argb().length;
            for (var oldest = carved.values().iterator(); pixels > MOST_PIXELS && oldest.hasNext(); ) {
                pixels -= oldest.next().argb().length;
                oldest.remove();
            }
            carved.put(key, picture);
        }
        return picture;
    }

    /** A patch may name a sprite that Doom does not have. */
    static String spriteName(State state) {
        return state.sprite() >= 0 && state.sprite() < Tables.SPRITES.size() ? Tables.SPRITES.get(state.sprite()) : "";
    }
}
