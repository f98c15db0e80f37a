package org.ticscope.app.picture.eyes;

import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.World;

/**
 * How bright a surface is: Doom's sixteen grades of sector light, each of which fades with distance.
 *
 * @param boost what is added to every sector's light, by a gun's flash or goggles
 * @param plain whether the darkest rooms are lifted, since shading is all that plain walls have to show their shape
 */
record Lighting(int boost, boolean plain) {
    private static final float NEAR_GLOW = 10240;
    private static final int MOST_GLOW = 188;
    private static final int DARKEST = 8;

    static Lighting of(World world, Mobj viewer, boolean plain) {
        Player player = viewer.isPlayer() ? world.players[viewer.player] : null;
        int boost = player == null
                ? 0
                : player.has(Power.LIGHT_GOGGLES) ? 255 : player.flash.state != StateId.NULL ? 16 : 0;
        return new Lighting(boost, plain);
    }

    /** The brightness from far away, which may be below 0. */
    int base(int light) {
        int lit = Math.max(0, Math.min(255, light + boost));
        return plain ? 90 + lit * 5 / 9 : Tones.FULL - 32 * (15 - lit / 16);
    }

    /** From 0 to {@link Tones#FULL}, given 1 over the depth. */
    static int at(int base, float nearness) {
        return Math.max(DARKEST, Math.min(Tones.FULL, base + Math.min(MOST_GLOW, (int) (NEAR_GLOW * nearness))));
    }

    int ofThing(int light, double depth) {
        return at(base(light) + (plain ? 40 : 0), (float) (1 / depth));
    }

    /** Doom shades only the walls that run along an axis; plain walls are shaded by whichever way they run. */
    int ofWall(int light, Line line, double length, double depth) {
        float nearness = (float) (1 / depth);
        if (plain) {
            double lean = Math.abs(0.94 * Fixed.toDouble(line.dy) + 0.34 * Fixed.toDouble(line.dx)) / length;
            return (int) (at(base(light), nearness) * (0.62 + 0.38 * Math.min(1, lean)));
        }
        return at(base(light + (line.dy == 0 ? -16 : line.dx == 0 ? 16 : 0)), nearness);
    }
}
