package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.play.Mobj;

/** The firing lines of every skill and of co-op, with those that are the same in several as one. */
record FiringLines(Ways ways, List<Population> populations, List<String> notCovered) {
    private static final double SHARE_OF_SWEEP = 0.8;

    List<FiringLine> find(Progress progress) {
        Map<Integer, Mobj> more = new TreeMap<>();
        populations.forEach(population -> population.mobjs.forEach(mobj -> more.putIfAbsent(mobj.thingNumber, mobj)));
        more.keySet().removeAll(thingsOf(populations.get(0)));
        List<Stretch> suspects = new FiringLineSearch(populations.get(0).game, notCovered)
                .suspects(more.values(), share -> progress.keepGoing(share * SHARE_OF_SWEEP));
        List<FiringLine> found = new ArrayList<>();
        List<Set<GameSetting>> settings = new ArrayList<>();
        Map<Set<Integer>, List<FiringLine>> byThings = new HashMap<>();
        for (int i = 0; i < populations.size() && !suspects.isEmpty(); i++) {
            Population population = populations.get(i);
            double done = SHARE_OF_SWEEP + (1 - SHARE_OF_SWEEP) * i / populations.size();
            List<FiringLine> others = List.copyOf(found);
            for (FiringLine line : byThings.computeIfAbsent(
                    thingsOf(population),
                    any -> new FiringLineSearch(population.game, notCovered)
                            .find(suspects, share -> progress.keepGoing(done)))) {
                int same = IntStream.range(0, others.size())
                        .filter(at -> isCovered(line, others.get(at)))
                        .findFirst()
                        .orElse(found.size());
                if (same == found.size()) {
                    found.add(line);
                    settings.add(EnumSet.noneOf(GameSetting.class));
                }
                settings.get(same).add(population.setting);
            }
        }
        return IntStream.range(0, found.size())
                .mapToObj(i -> ranked(found.get(i), settings.get(i)))
                .toList();
    }

    private static boolean isCovered(FiringLine line, FiringLine known) {
        return line.equals(known) || (line.isLike(known) && line.allGhosts() == known.allGhosts());
    }

    private static Set<Integer> thingsOf(Population population) {
        return population.mobjs.stream().map(mobj -> mobj.thingNumber).collect(Collectors.toSet());
    }

    private FiringLine ranked(FiringLine line, Set<GameSetting> settings) {
        boolean reached = populations.stream()
                .filter(population -> settings.contains(population.setting))
                .map(ways::ofPlayers)
                .anyMatch(range ->
                        range.regions().at(line.place().x1(), line.place().y1()).intersects(range.reached()));
        return line.with(new Evidence(
                reached ? Evidence.Rank.SEEN : Evidence.Rank.UNLIKELY,
                "A replay shows it " + GameSetting.words(settings) + (reached ? "." : ", but no player can get there."),
                settings,
                line.stalled() ? Integer.MAX_VALUE : 0,
                List.of(),
                line.evidence().replay()));
    }
}
