package org.ticscope.sim.debug.ghost.audit;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.TriggerLine;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;

/** Finds the sectors that can close on a corpse by setting off each special line in an emptied copy of the map. */
final class CrushSearch {
    private static final int PATIENCE = 1500;
    /** A sector special opens one kind of door after five minutes. */
    private static final int LATE_DOOR = 14;

    private static final int PATIENCE_FOR_A_LATE_DOOR = 5 * 60 * World.TICS_PER_SECOND + PATIENCE;

    private final World start;
    private final Machinery machinery;
    private final List<String> notCovered;
    private final Map<Integer, CrushRisk> risks = new TreeMap<>();
    /** For each sector that starts shut, a line that leaves it open. */
    private final Map<Integer, Integer> openers = new TreeMap<>();

    private final Raisers raisers;
    private final int highestCorpse;
    private final List<Population> populations;
    private final Population population;

    CrushSearch(Machinery machinery, List<Population> populations, List<String> notCovered) {
        this.start = populations.get(0).start;
        this.machinery = machinery;
        this.notCovered = notCovered;
        this.raisers = new Raisers(start.tables);
        this.highestCorpse = raisers.highestCorpse();
        this.populations = populations;
        this.population =
                populations.stream().filter(Population::canRaise).findFirst().orElse(populations.get(0));
    }

    static int patienceFor(World world) {
        return world.level.map.sectors.stream().anyMatch(sector -> sector.special() == LATE_DOOR)
                ? PATIENCE_FOR_A_LATE_DOOR
                : PATIENCE;
    }

    List<CrushRisk> find(Progress progress) {
        noteRaisersThatPlayMakes();
        if (!population.canRaise()) {
            notCovered.add(whyNothingRises() + ", so its doors and crushers were not tried.");
            return List.of();
        }
        World empty = machinery.empty;
        watch(
                empty.copy(),
                Arrays.stream(empty.level.sectors)
                        .filter(sector -> sector.mover != null)
                        .map(sector -> sector.number)
                        .toList(),
                Line.NONE,
                List.of(),
                patienceFor(empty));
        List<List<Integer>> deeds = machinery.deeds.stream()
                .filter(deed -> !machinery.isStray(deed))
                .toList();
        machinery.deeds.stream()
                .filter(machinery::isStray)
                .forEach(deed -> notCovered.add("With no tag, " + Audit.listed("line", deed) + " would move all "
                        + machinery.movedBy(deed).size()
                        + " untagged sectors at once. Those are not listed: give it a tag, or take its special away."));
        for (int i = 0; i < deeds.size() && progress.keepGoing(i / (double) deeds.size()); i++) {
            attempt(empty, Line.NONE, deeds.get(i));
        }
        for (Map.Entry<Integer, Integer> shut : Map.copyOf(openers).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .toList()) {
            int tag = start.level.sectors[shut.getKey()].tag;
            if (!risks.containsKey(shut.getKey())) {
                World opened = attempt(empty, Line.NONE, List.of(shut.getValue()));
                deeds.stream()
                        .filter(lines -> tag != 0 && start.level.map.lines[lines.get(0)].tag == tag)
                        .forEach(lines -> attempt(opened, shut.getValue(), lines));
            }
        }
        notCovered.add(
                "Lines were tried singly and after one line that opens their sector. Longer sequences, bosses' deaths, and corpses that overhang a lift's edge were not.");
        return List.copyOf(risks.values());
    }

    private String whyNothingRises() {
        if (populations.stream().anyMatch(each -> !each.raisingThings().isEmpty())) {
            return "The map has no monster that can be raised on a skill that has something to raise it";
        }
        return raisers.raises(MobjType.VILE)
                ? "The map has no arch-vile, nor anything else that raises corpses, on any skill or in co-op"
                : "With the patches in force, nothing on the map raises corpses, on any skill or in co-op";
    }

    /** Missiles, puffs and the like have no editor number. */
    private void noteRaisersThatPlayMakes() {
        MobjType.ALL.stream()
                .filter(type -> start.tables.info(type).editorNumber() < 0 && raisers.raises(type))
                .filter(type -> !population.types().contains(type))
                .forEach(type -> notCovered.add("A patch lets " + type.doomName()
                        + " raise corpses. No map places one, and whether play makes one was not followed."));
    }

    /** Sets off the first of some lines that do the same, and gives the world when all that it moved has stopped. */
    private World attempt(World before, int opener, List<Integer> lines) {
        World world = before.copy();
        try {
            new TriggerLine(lines.get(0)).apply(world);
            watch(
                    world,
                    Arrays.stream(world.level.sectors)
                            .filter(sector -> sector.mover != null && before.level.sectors[sector.number].mover == null)
                            .map(sector -> sector.number)
                            .toList(),
                    opener,
                    lines,
                    PATIENCE);
        } catch (HaltException halt) {
            notCovered.add("Line " + lines.get(0) + " could not be tried: " + halt.getMessage());
        }
        return world;
    }

    private void watch(World world, List<Integer> sectors, int opener, List<Integer> lines, int patience) {
        Set<Integer> moving = new TreeSet<>(sectors);
        Set<Integer> wasOpen = new HashSet<>();
        for (int tic = 0; tic < patience && !moving.isEmpty(); tic++) {
            for (int number : List.copyOf(moving)) {
                Sector sector = world.level.sectors[number];
                boolean open = sector.ceiling - sector.floor >= highestCorpse;
                if (open) {
                    wasOpen.add(number);
                }
                boolean closed = !open && wasOpen.contains(number);
                if (closed) {
                    note(sector, opener, lines);
                }
                if (closed || sector.mover == null) {
                    moving.remove(number);
                }
                if (open && sector.mover == null && opener == Line.NONE && !lines.isEmpty() && startsShut(number)) {
                    openers.putIfAbsent(number, lines.get(0));
                }
            }
            world.tick();
        }
    }

    private boolean startsShut(int sector) {
        return start.level.sectors[sector].ceiling - start.level.sectors[sector].floor < highestCorpse;
    }

    private void note(Sector sector, int opener, List<Integer> lines) {
        String mover = sector.mover instanceof SectorThinker thinker
                ? thinker.title().toLowerCase(Locale.ROOT)
                : "moving floor or ceiling";
        pointIn(sector.number)
                .ifPresent(place -> risks.merge(
                        sector.number,
                        new CrushRisk(
                                sector.number,
                                mover,
                                place,
                                opener,
                                lines,
                                population.raisableThingsIn(sector.number),
                                population.raisingThings(),
                                population.types().stream()
                                        .filter(raisers::raises)
                                        .findFirst()
                                        .orElseThrow(),
                                population.own ? "" : population.setting.title(),
                                Evidence.NONE),
                        (first, later) -> new CrushRisk(
                                first.sector(),
                                first.mover(),
                                place,
                                first.opener(),
                                Stream.concat(first.lines().stream(), lines.stream())
                                        .distinct()
                                        .toList(),
                                first.raisable(),
                                first.viles(),
                                first.raiser(),
                                first.setting(),
                                Evidence.NONE)));
    }

    /** The middle of the sector if that is in it, and otherwise a point just inside one of its lines. */
    private Optional<Stretch> pointIn(int sector) {
        Line[] lines = start.level.map.linesOf(sector);
        Stream<Stretch> middle = Stream.of(Stretch.at(
                (int) Arrays.stream(lines)
                        .mapToDouble(line -> line.x1 + line.dx / 2.0)
                        .average()
                        .orElse(0),
                (int) Arrays.stream(lines)
                        .mapToDouble(line -> line.y1 + line.dy / 2.0)
                        .average()
                        .orElse(0)));
        Stream<Stretch> edges = Stream.of(24, 2)
                .flatMap(depth -> Arrays.stream(lines).map(line -> {
                    int inward =
                            Angle.of(line.dx, line.dy) + (line.frontSector == sector ? Angle.DEG_270 : Angle.DEG_90);
                    return Stretch.at(
                            line.x1 + line.dx / 2 + depth * Angle.cos(inward),
                            line.y1 + line.dy / 2 + depth * Angle.sin(inward));
                }));
        return Stream.concat(middle, edges)
                .filter(point -> start.level.map.bsp.sectorAt(point.x1(), point.y1()) == sector)
                .findFirst();
    }
}
