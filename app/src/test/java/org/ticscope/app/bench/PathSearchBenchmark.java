package org.ticscope.app.bench;

import java.util.List;
import java.util.Locale;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Times A* from each monster of a WORLD to its player: first while the graph is being worked out, then again. */
public final class PathSearchBenchmark {
    private PathSearchBenchmark() {}

    public static void main(String[] args) {
        World world = WorldFlags.open(args).start();
        Spot goal = Spot.of(world.players[0].mobj);
        List<Mobj> monsters = world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.has(Flags.COUNTKILL))
                .limit(100)
                .toList();
        var atlas = new MapGraphs();
        for (String pass : List.of("new graph", "known graph")) {
            double[] millis = monsters.stream()
                    .mapToDouble(monster -> {
                        long start = System.nanoTime();
                        new PathSearch(world.level, world.probe, atlas, monster, goal).run();
                        return (System.nanoTime() - start) / 1e6;
                    })
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d searches, median %.1f ms, longest %.1f ms%n",
                    pass,
                    millis.length,
                    millis[millis.length / 2],
                    millis[millis.length - 1]);
        }
    }
}
