package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.wad.GameOptions;

/** Where bodies can get to on a map, through doors, lifts and teleporters. It may find a way that play has not, but loses none. */
final class Ways {
    /**
     * The regions that a body can come to.
     *
     * @param teleporters for each region that is come to by teleport, the first line on the way
     */
    record Range(Regions regions, BitSet reached, Map<Integer, Integer> teleporters) {}

    private record Start(Build build, BitSet regions, Population population) {}

    private record Crossing(Build build, int line) {}

    final Machinery machinery;
    final List<Line> teleporters;
    private final Map<Build, Regions> regions = new HashMap<>();
    private final Map<Start, Range> ranges = new HashMap<>();
    private final Map<Crossing, BitSet> crossings = new HashMap<>();

    Ways(Machinery machinery) {
        this.machinery = machinery;
        teleporters = Arrays.stream(machinery.map.lines)
                .filter(line -> {
                    LineSpecial special = LineSpecial.of(line.initialSpecial);
                    return special != null && special.isTeleport();
                })
                .toList();
    }

    Regions regions(Build build) {
        return regions.computeIfAbsent(build, any -> new Regions(machinery, build));
    }

    /** The regions from which a body can cross a line. */
    BitSet crossing(Build build, Line line) {
        return crossings.computeIfAbsent(
                new Crossing(build, line.number), any -> regions(build).along(line, 0));
    }

    Range from(Build build, int x, int y, Population population) {
        return ranges.computeIfAbsent(new Start(build, regions(build).at(x, y), population), this::spread);
    }

    /** Where any player can come to, from any start that the game uses. */
    Range ofPlayers(Population population) {
        Build build = Build.ofPlayer(population.start.tables);
        var starts = new BitSet();
        int lastStart = population.game.options().soloNet() ? GameOptions.MAX_PLAYERS : 1;
        // Any earlier start of the same player is a voodoo doll.
        Map<Integer, MapThing> real = new TreeMap<>();
        machinery.map.things.stream()
                .filter(thing -> thing.type() >= 1 && thing.type() <= lastStart)
                .forEach(thing -> real.put(thing.type(), thing));
        real.values().forEach(thing -> starts.or(regions(build).at(Fixed.of(thing.x()), Fixed.of(thing.y()))));
        Mobj body = population.start.viewedPlayer().body();
        starts.or(regions(build).at(body.x, body.y));
        return ranges.computeIfAbsent(new Start(build, starts, population), this::spread);
    }

    private Range spread(Start start) {
        var range = new Range(regions(start.build), (BitSet) start.regions.clone(), new TreeMap<>());
        List<Line> untried = new ArrayList<>(teleporters.stream()
                .filter(line -> start.build.barred() || isForPlayers(line))
                .toList());
        for (int count = -1; count != untried.size(); ) {
            count = untried.size();
            untried.removeIf(line -> take(line, start, range));
        }
        return range;
    }

    private static boolean isForPlayers(Line line) {
        return Objects.requireNonNull(LineSpecial.of(line.initialSpecial)).users() != LineSpecial.Users.MONSTERS;
    }

    private boolean take(Line teleporter, Start start, Range range) {
        OptionalInt entrance = crossing(start.build, teleporter).stream()
                .filter(range.reached::get)
                .findFirst();
        entrance.ifPresent(from -> start.population
                .destination(teleporter.tag)
                .ifPresent(pad -> range.regions.at(pad.x, pad.y).stream()
                        .filter(region -> !range.reached.get(region))
                        .forEach(region -> {
                            range.reached.set(region);
                            range.teleporters.put(region, range.teleporters.getOrDefault(from, teleporter.number));
                        })));
        return entrance.isPresent();
    }
}
