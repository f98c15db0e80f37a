package org.ticscope.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.MeshSearch;
import org.ticscope.sim.extension.path.MeshWays;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The processor time of a WORLD's navigation mesh for its first monster: to build it, and to search it between monsters. */
public final class MeshBenchmark {
    private static final int SEARCHES = 500;

    private MeshBenchmark() {}

    public static void main(String[] args) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        World world = WorldFlags.open(args).start();
        List<Mobj> monsters =
                world.level.thinkers.mobjs().stream().filter(Mobj::isMonster).toList();
        var atlas = new MapGraphs();
        long start = threads.getCurrentThreadCpuTime();
        int polygons = new MeshWays(world.level, atlas, monsters.get(0)).size();
        long built = threads.getCurrentThreadCpuTime();
        var random = new Random(1);
        for (int i = 0; i < SEARCHES; i++) {
            Point from = Spot.of(monsters.get(random.nextInt(monsters.size()))).point();
            Point to = Spot.of(monsters.get(random.nextInt(monsters.size()))).point();
            new MeshSearch(new MeshWays(world.level, atlas, monsters.get(0)), from, to, 1).plan(true);
        }
        System.out.printf(
                Locale.ROOT,
                "%d polygons, built in %.0f ms; a search takes %.2f ms%n",
                polygons,
                (built - start) / 1e6,
                (threads.getCurrentThreadCpuTime() - built) / 1e6 / SEARCHES);
    }
}
