package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/** Ranks crushing places: by a simulated run, and failing that by whether a raisable monster and a raiser can both get there. */
final class CrushRanking {
    /** A corpse is raised from about two radii and a step away. */
    private static final int RAISING_REACH = 48;

    /** A monster that can get to a sector, so far off as the crow flies, and the teleporter that it needs, if any. */
    record Comer(Evidence.Party who, int distance, int teleporter) {
        String words() {
            return "the " + who.name() + ", "
                    + (teleporter != Line.NONE ? "by the teleporter on line " + teleporter : distance + " units away");
        }
    }

    /** Who can get to one sector in one game, nearest first. */
    record Meeting(Population population, List<Comer> victims, List<Comer> raisers) {
        boolean isPossible() {
            return victims.stream()
                    .anyMatch(victim -> raisers.stream().anyMatch(raiser -> !raiser.who.equals(victim.who)));
        }
    }

    /** Monsters of one build that can get to the same places. */
    private record Band(Ways.Range range, List<Evidence.Party> members) {}

    private record Bands(Population population, List<Band> victims, List<Band> raisers) {}

    private final Ways ways;
    private final List<Bands> games;

    CrushRanking(Ways ways, List<Population> populations, List<Trapped> trapped) {
        this.ways = ways;
        games = populations.stream()
                .filter(Population::canRaise)
                .map(population -> {
                    Set<Integer> sleepers = trapped.stream()
                            .filter(group -> group.cause().neverWakes()
                                    && group.settings().contains(population.setting))
                            .flatMap(group -> group.things().stream())
                            .collect(Collectors.toSet());
                    return new Bands(
                            population,
                            bands(population, population.raisers::isRaisable, sleepers),
                            bands(population, population.raisers::raises, sleepers));
                })
                .toList();
    }

    private List<Band> bands(Population population, Predicate<MobjType> wanted, Set<Integer> sleepers) {
        Map<Ways.Range, Band> bands = new LinkedHashMap<>();
        for (Evidence.Party monster : population.monsters(wanted)) {
            if (!sleepers.contains(monster.thing())) {
                Build build = Build.of(population.start.tables.info(monster.type()));
                Ways.Range range =
                        ways.from(build, monster.place().x1(), monster.place().y1(), population);
                bands.computeIfAbsent(range, any -> new Band(range, new ArrayList<>()))
                        .members
                        .add(monster);
            }
        }
        return List.copyOf(bands.values());
    }

    List<CrushRisk> rank(List<CrushRisk> risks, Progress progress) {
        List<List<Meeting>> meetings = risks.stream().map(this::meetingsAt).toList();
        return new ManyRuns(progress).all(risks.size(), i -> risks.get(i).with(weigh(risks.get(i), meetings.get(i))));
    }

    private List<Meeting> meetingsAt(CrushRisk risk) {
        Map<Regions, BitSet> inside = new HashMap<>();
        Map<Regions, BitSet> beside = new HashMap<>();
        return games.stream()
                .map(game -> new Meeting(
                        game.population,
                        comers(
                                game.victims,
                                risk,
                                regions -> inside.computeIfAbsent(regions, any -> around(risk, regions, 0))),
                        comers(
                                game.raisers,
                                risk,
                                regions ->
                                        beside.computeIfAbsent(regions, any -> around(risk, regions, RAISING_REACH)))))
                .toList();
    }

    private BitSet around(CrushRisk risk, Regions regions, int reach) {
        var found = new BitSet();
        // A body that only overhangs the sector is crushed too.
        for (int aside = regions.cell; aside <= Math.max(regions.cell, reach); aside += 2 * regions.cell) {
            for (Line line : ways.machinery.map.linesOf(risk.sector())) {
                if (line.backSector != Line.NONE) {
                    found.or(regions.along(line, aside));
                }
            }
        }
        found.or(regions.under(risk.place().x1(), risk.place().y1()));
        return found;
    }

    private List<Comer> comers(List<Band> bands, CrushRisk risk, Function<Regions, BitSet> goal) {
        List<Comer> comers = new ArrayList<>();
        for (Band band : bands) {
            OptionalInt way = goal.apply(band.range.regions()).stream()
                    .filter(band.range.reached()::get)
                    .map(region -> band.range.teleporters().getOrDefault(region, Line.NONE))
                    .min();
            for (Evidence.Party monster : band.members) {
                Stretch from = monster.place();
                int distance = (int) Math.hypot(
                        Fixed.toDouble(from.x1()) - Fixed.toDouble(risk.place().x1()),
                        Fixed.toDouble(from.y1()) - Fixed.toDouble(risk.place().y1()));
                if (ways.machinery.map.sectorAt(from.x1(), from.y1()) == risk.sector()) {
                    comers.add(new Comer(monster, 0, Line.NONE));
                } else if (way.isPresent()) {
                    comers.add(new Comer(monster, distance, way.getAsInt()));
                }
            }
        }
        comers.sort(Comparator.comparingInt(Comer::distance).thenComparingInt(comer -> comer.who.thing()));
        return comers;
    }

    private Evidence weigh(CrushRisk risk, List<Meeting> meetings) {
        List<Meeting> possible = meetings.stream().filter(Meeting::isPossible).toList();
        if (possible.isEmpty()) {
            return outOfReach(risk, meetings);
        }
        Set<GameSetting> settings =
                possible.stream().map(meeting -> meeting.population.setting).collect(Collectors.toSet());
        Meeting first = possible.get(0);
        SimulatedRun.Outcome trial = SimulatedRun.best(risk, first, ways.machinery);
        String where = (first.population.own ? "" : " on " + first.population.setting.title());
        String holds = " They can meet here " + GameSetting.words(settings) + ".";
        if (trial.replay() != null) {
            return new Evidence(
                    Evidence.Rank.SEEN,
                    "In a simulated run" + where + ", " + trial.words() + holds,
                    settings,
                    trial.seconds(),
                    trial.parties(),
                    trial.replay());
        }
        Comer victim = first.victims.get(0);
        Comer raiser = first.raisers.get(0);
        return new Evidence(
                Evidence.Rank.REACHABLE,
                victims(risk, first) + " " + raisers(first) + " In a simulated run" + where + ", " + trial.words()
                        + holds,
                settings,
                victim.distance + raiser.distance,
                List.of(victim.who, raiser.who),
                null);
    }

    private static Evidence outOfReach(CrushRisk risk, List<Meeting> meetings) {
        Optional<Meeting> withVictims =
                meetings.stream().filter(meeting -> !meeting.victims.isEmpty()).findFirst();
        Optional<Meeting> withRaisers =
                meetings.stream().filter(meeting -> !meeting.raisers.isEmpty()).findFirst();
        String raiser = raiserName(risk.raiser()) + " (" + Audit.listed("thing", risk.viles()) + ")";
        String words;
        if (withVictims.isPresent()) {
            words = victims(risk, withVictims.get()) + " But no " + raiser + " can get near"
                    + (withRaisers.isPresent() ? " in the same game." : ", on any skill or in co-op.");
        } else if (withRaisers.isPresent()) {
            words = raisers(withRaisers.get())
                    + " But no raisable monster can get into the sector, on any skill or in co-op.";
        } else {
            words = "No raisable monster can get into it, and no " + raiser
                    + " can get near, on any skill or in co-op.";
        }
        Optional<Comer> nearest = withVictims
                .map(meeting -> meeting.victims.get(0))
                .or(() -> withRaisers.map(meeting -> meeting.raisers.get(0)));
        return new Evidence(
                Evidence.Rank.UNLIKELY,
                words,
                Set.of(),
                nearest.map(Comer::distance).orElse(Integer.MAX_VALUE),
                nearest.map(Comer::who).stream().toList(),
                null);
    }

    private static String victims(CrushRisk risk, Meeting meeting) {
        List<Integer> starting = meeting.population.raisableThingsIn(risk.sector());
        if (!starting.isEmpty()) {
            return "Raisable monsters start in it: " + Audit.listed("thing", starting) + ".";
        }
        return English.count(meeting.victims.size(), "raisable monster") + " can get there"
                + (meeting.victims.size() == 1 ? ": " : "; the nearest is ")
                + meeting.victims.get(0).words() + ".";
    }

    private static String raisers(Meeting meeting) {
        Comer nearest = meeting.raisers.get(0);
        return (meeting.raisers.size() == 1
                        ? "One raiser can reach it: "
                        : meeting.raisers.size() + " raisers can reach it; the nearest is ")
                + nearest.words() + ".";
    }

    private static String raiserName(MobjType type) {
        return type == MobjType.VILE ? "arch-vile" : "patched " + type.title();
    }
}
