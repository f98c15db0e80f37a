package org.ticscope.sim.extension.path;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;

/** The graphs of the map in play, one for each radius. It only saves work, so copies of a world share it. */
public final class Atlas {
    private record Graphs(LevelMap map, Map<Integer, NavGraph> byRadius) {}

    private volatile @Nullable Graphs latest;

    NavGraph graph(LevelMap map, int radius) {
        Graphs graphs = latest;
        if (graphs == null || graphs.map != map) {
            graphs = new Graphs(map, new ConcurrentHashMap<>());
            latest = graphs;
        }
        return graphs.byRadius.computeIfAbsent(radius, unused -> new NavGraph(map, radius));
    }
}
