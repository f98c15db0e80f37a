package org.ticscope.sim.debug.history;

import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * Where a player stands after each of some tics of one level.
 *
 * @param points x and y in map units, for each tic from the first
 */
public record PlayerPath(int firstTic, int level, double[] points) {
    /** Plays the caller's own world on, until the last tic, the level's end or a halt. The player counts from 0. */
    public static PlayerPath of(World world, int player, int lastTic, Consumer<World> tick) {
        int firstTic = world.tic;
        int level = world.level.serial;
        DoubleStream.Builder points = DoubleStream.builder();
        do {
            Mobj body = world.players[player].body();
            points.add(Fixed.toDouble(body.x)).add(Fixed.toDouble(body.y));
        } while (world.tic < lastTic && survives(world, tick) && world.level.serial == level);
        return new PlayerPath(firstTic, level, points.build().toArray());
    }

    private static boolean survives(World world, Consumer<World> tick) {
        try {
            tick.accept(world);
            return true;
        } catch (HaltException halt) {
            return false;
        }
    }

    public int lastTic() {
        return firstTic + points.length / 2 - 1;
    }

    /** After a tic, or else at the nearer end. */
    public double x(int tic) {
        return points[indexOf(tic)];
    }

    public double y(int tic) {
        return points[indexOf(tic) + 1];
    }

    private int indexOf(int tic) {
        return 2 * (Math.max(firstTic, Math.min(lastTic(), tic)) - firstTic);
    }
}
