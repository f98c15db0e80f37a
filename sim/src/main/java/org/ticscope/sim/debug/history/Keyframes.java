package org.ticscope.sim.debug.history;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.World;

/** Worlds that nobody runs, in the order of their tics. Immutable, so any thread may start a replay from one. */
record Keyframes(World[] worlds, int[] sizes) {
    static final Keyframes NONE = new Keyframes(new World[0], new int[0]);

    /** Roughly what a copy of this world takes in memory. */
    static int bytesOf(World world) {
        Level level = world.level;
        return 6144
                + 148 * level.thinkers.size()
                + 60 * level.sectors.length
                + 2 * level.map.lines.length
                + 4 * level.map.blockmap.cells().length;
    }

    int count() {
        return worlds.length;
    }

    long bytes() {
        return Arrays.stream(sizes).asLongStream().sum();
    }

    /** The latest that is not past this tic. */
    @Nullable
    World upTo(int tic) {
        int count = countUpTo(tic);
        return count == 0 ? null : worlds[count - 1];
    }

    /** With a copy of this world, in place of any at its tic or later. */
    Keyframes endingWith(World world) {
        int index = countUpTo(world.tic - 1);
        var grown = new Keyframes(Arrays.copyOf(worlds, index + 1), Arrays.copyOf(sizes, index + 1));
        grown.worlds[index] = world.copy();
        grown.sizes[index] = bytesOf(world);
        return grown;
    }

    Keyframes before(int tic) {
        int count = countUpTo(tic - 1);
        return count == worlds.length ? this : new Keyframes(Arrays.copyOf(worlds, count), Arrays.copyOf(sizes, count));
    }

    /** Every other one, starting with the first. */
    Keyframes thinned() {
        int count = (worlds.length + 1) / 2;
        return new Keyframes(
                IntStream.range(0, count).mapToObj(i -> worlds[2 * i]).toArray(World[]::new),
                IntStream.range(0, count).map(i -> sizes[2 * i]).toArray());
    }

    private int countUpTo(int tic) {
        return Bisect.countWhile(worlds.length, i -> worlds[i].tic <= tic);
    }
}
