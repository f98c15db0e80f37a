package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.sectors.LineSpecial;

/**
 * Finds monsters that can never wake, or never leave a closet. A closet is a place that no player can enter, and that has a
 * teleporter or cannot be seen into: a cage or a sniper's ledge is not one. Whatever is in doubt is left out.
 */
final class TrapSearch {
    private static final int MOST_VIEWPOINTS = 24;
    /** How near a line has to be to count as a closet's own. */
    private static final int BORDER = 20;

    private record Verdict(Trapped.Obstacle cause, String reason, List<Integer> lines) {}

    /** What makes monsters one entry. */
    private record Group(BitSet closet, Verdict verdict) {}

    private record View(BitSet players, Object from) {}

    private record Senses(Ways.Range players, BitSet sectors, BitSet earshot, BitSet earshotButForBlocks) {}

    private final Ways ways;
    private final Machinery machinery;
    private final Sightlines sightlines;
    private final Map<BitSet, Senses> senses = new HashMap<>();
    private final Map<View, Boolean> views = new HashMap<>();
    private final Map<Integer, BitSet> borders = new HashMap<>();
    private final Map<Group, Map<Evidence.Party, Set<GameSetting>>> groups = new LinkedHashMap<>();

    TrapSearch(Ways ways) {
        this.ways = ways;
        machinery = ways.machinery;
        sightlines = new Sightlines(machinery);
    }

    List<Trapped> find(List<Population> populations, Progress progress) {
        for (int i = 0; i < populations.size() && progress.keepGoing(i / (double) populations.size()); i++) {
            search(populations.get(i));
        }
        List<Trapped> found = new ArrayList<>();
        groups.forEach((group, members) -> {
            List<Evidence.Party> monsters = members.keySet().stream()
                    .sorted(Comparator.comparingInt(Evidence.Party::thing))
                    .toList();
            Stretch first = monsters.get(0).place();
            found.add(new Trapped(
                    group.verdict.cause,
                    group.verdict.reason,
                    machinery.map.sectorAt(first.x1(), first.y1()),
                    monsters,
                    group.verdict.lines,
                    members.values().stream().flatMap(Set::stream).collect(Collectors.toSet())));
        });
        found.sort(Comparator.comparing((Trapped trapped) -> !trapped.cause().neverWakes())
                .thenComparingInt(Trapped::sector));
        return found;
    }

    private void search(Population population) {
        Ways.Range players = ways.ofPlayers(population);
        Senses known = senses.computeIfAbsent(players.reached(), any -> sensesOf(players));
        // A barrel's blast can wake a monster, or push it over a line.
        var withBarrels = new BitSet();
        population.mobjs.stream()
                .filter(mobj -> mobj.has(Flags.SHOOTABLE) && !mobj.isMonster() && !mobj.isPlayer())
                .forEach(barrel -> withBarrels.or(players.regions().at(barrel.x, barrel.y)));
        for (Mobj mobj : population.mobjs) {
            if (!mobj.isMonster()
                    || !mobj.has(Flags.SHOOTABLE)
                    || mobj.has(Flags.NOCLIP)
                    || mobj.info.speed() == 0
                    || mobj.info.seeState() == StateId.NULL) {
                continue;
            }
            BitSet closet = players.regions().at(mobj.x, mobj.y);
            if (!closet.intersects(players.reached())) {
                (closet.intersects(withBarrels) ? Optional.<Verdict>empty() : whyAsleep(mobj, closet, known))
                        .or(() -> whyShutIn(mobj, closet, population, players))
                        .ifPresent(verdict -> groups.computeIfAbsent(new Group(closet, verdict), any -> new HashMap<>())
                                .computeIfAbsent(Evidence.Party.of(mobj), any -> EnumSet.noneOf(GameSetting.class))
                                .add(population.setting));
            }
        }
    }

    private Senses sensesOf(Ways.Range players) {
        var sectors = new BitSet();
        players.regions()
                .pointsIn(players.reached())
                .forEach(point ->
                        sectors.set(machinery.map.sectorAt(Fixed.of((int) point.x()), Fixed.of((int) point.y()))));
        // A sector thinner than a cell may hold no point.
        Arrays.stream(machinery.map.lines)
                .filter(line -> line.backSector != Line.NONE
                        && players.regions().along(line, 0).intersects(players.reached()))
                .forEach(line -> {
                    sectors.set(line.frontSector);
                    sectors.set(line.backSector);
                });
        return new Senses(
                players, sectors, machinery.earshot(sectors, 1), machinery.earshot(sectors, Integer.MAX_VALUE));
    }

    private Optional<Verdict> whyAsleep(Mobj mobj, BitSet closet, Senses known) {
        boolean hears = known.earshot.get(mobj.sector);
        if (hears && !mobj.has(Flags.AMBUSH)) {
            return Optional.empty();
        }
        boolean vetoed =
                known.sectors.stream().allMatch(sector -> machinery.map.reject.forbidsSight(mobj.sector, sector));
        boolean inView = !vetoed && isInView(mobj, known.players);
        if (inView) {
            return Optional.empty();
        }
        String unseen = vetoed && isInView(mobj, known.players)
                ? "REJECT forbids every view of a player"
                : "no place that a player can get to is ever in view";
        if (hears) {
            return verdict(
                    Trapped.Obstacle.AMBUSH,
                    "Shots can be heard there, but the ambush flag waits for sight, and " + unseen + ".",
                    List.of());
        }
        return known.earshotButForBlocks.get(mobj.sector)
                ? verdict(
                        Trapped.Obstacle.SOUND_BLOCKED,
                        "Every way that sound could come crosses two sound-blocking lines, and " + unseen + ".",
                        List.of())
                : verdict(
                        Trapped.Obstacle.NO_SOUND,
                        "No opening ever lets the sound of a shot in, and " + unseen + "."
                                + shutDoor(closet, known.players),
                        List.of());
    }

    private boolean isInView(Mobj mobj, Ways.Range players) {
        return views.computeIfAbsent(
                new View(players.reached(), Stretch.at(mobj.x, mobj.y)),
                any -> sightlines.shows(players, Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y)));
    }

    private Optional<Verdict> whyShutIn(Mobj mobj, BitSet closet, Population population, Ways.Range players) {
        Build build = Build.of(mobj.info);
        List<Line> crossable = teleportersFor(build, mobj);
        if (crossable.stream().anyMatch(line -> population.destination(line.tag).isPresent())
                || walksOut(build, mobj, players)) {
            return Optional.empty();
        }
        if (!crossable.isEmpty()) {
            return nowhereToGo(crossable, population);
        }
        List<Line> teleporters = ways.teleporters.stream()
                .filter(line -> bordering(line, players).intersects(closet))
                .toList();
        // A cage in plain view may well stand beside a teleporter that is not meant for it.
        if (isInView(mobj, players) || isOverlooked(closet, players)) {
            teleporters = teleporters.stream()
                    .filter(line -> !bordering(line, players).intersects(players.reached()))
                    .toList();
            return teleporters.isEmpty() ? Optional.empty() : outOfReach(build, mobj, teleporters);
        }
        return teleporters.isEmpty()
                ? verdict(
                        Trapped.Obstacle.NO_WAY_OUT,
                        "No player can enter or see into the closet, and no teleporter, door or lift leads out."
                                + shutDoor(closet, players) + purpose(build, mobj),
                        List.of())
                : outOfReach(build, mobj, teleporters);
    }

    private List<Line> teleportersFor(Build build, Mobj mobj) {
        BitSet start = ways.regions(build).at(mobj.x, mobj.y);
        return ways.teleporters.stream()
                .filter(line -> ways.crossing(build, line).intersects(start))
                .toList();
    }

    /** A patched monster may fit where a player does not. */
    private boolean walksOut(Build build, Mobj mobj, Ways.Range players) {
        MobjInfo player = machinery.empty.tables.info(MobjType.PLAYER);
        Regions own = ways.regions(build);
        return (build.radius() < player.radius() || build.height() < player.height())
                && own.pointsIn(own.at(mobj.x, mobj.y))
                        .anyMatch(point -> players.regions().isIn(players.reached(), point.x(), point.y()));
    }

    private BitSet bordering(Line line, Ways.Range players) {
        return borders.computeIfAbsent(line.number, any -> players.regions().along(line, BORDER));
    }

    private boolean isOverlooked(BitSet closet, Ways.Range players) {
        return views.computeIfAbsent(new View(players.reached(), closet), any -> {
            List<Regions.Point> points = players.regions().pointsIn(closet).toList();
            int count = Math.min(MOST_VIEWPOINTS, points.size());
            return IntStream.range(0, count)
                    .mapToObj(i -> points.get((int) ((2L * i + 1) * points.size() / (2L * count))))
                    .anyMatch(point -> sightlines.shows(players, point.x(), point.y()));
        });
    }

    private static Optional<Verdict> nowhereToGo(List<Line> teleporters, Population population) {
        List<Integer> tags =
                teleporters.stream().map(line -> line.tag).distinct().sorted().toList();
        List<Integer> sectors = Arrays.stream(population.start.level.sectors)
                .filter(sector -> tags.contains(sector.tag))
                .map(sector -> sector.number)
                .toList();
        String way = "The way out is the teleporter on " + Audit.listed("line", numbers(teleporters)) + ", with "
                + Audit.listed("tag", tags) + ", but ";
        return sectors.isEmpty()
                ? verdict(Trapped.Obstacle.NO_SUCH_TAG, way + "no sector is tagged so.", teleporters)
                : verdict(
                        Trapped.Obstacle.NO_DESTINATION,
                        way + "no teleport destination stands in " + Audit.listed("sector", sectors) + ".",
                        teleporters);
    }

    /** The reason is whichever rule has to be lifted for the monster to get through. */
    private Optional<Verdict> outOfReach(Build build, Mobj mobj, List<Line> teleporters) {
        String before = " the teleporter on " + Audit.listed("line", numbers(teleporters)) + ".";
        if (!teleportersFor(build.unbarred(), mobj).isEmpty()) {
            return verdict(
                    Trapped.Obstacle.MONSTER_BLOCK, "A monster-blocking line bars the way over" + before, teleporters);
        }
        if (!teleportersFor(build.unbarred().climbing(), mobj).isEmpty()) {
            return verdict(
                    Trapped.Obstacle.LEDGE,
                    "A step or drop of more than 24, which nothing moves, bars the way over" + before,
                    teleporters);
        }
        return verdict(
                Trapped.Obstacle.NO_ROOM,
                "A body " + 2 * Fixed.whole(build.radius()) + " wide and " + Fixed.whole(build.height())
                        + " tall has no room to get over" + before,
                teleporters);
    }

    /** A shut sector, above all one with a tag, is likely a door whose line was forgotten. */
    private String shutDoor(BitSet closet, Ways.Range players) {
        return Arrays.stream(machinery.empty.level.sectors)
                .filter(sector -> machinery.staysShut(sector.number))
                .filter(sector -> Arrays.stream(machinery.map.linesOf(sector.number))
                        .anyMatch(line -> line.backSector != Line.NONE
                                && bordering(line, players).intersects(closet)))
                .min(Comparator.comparing(sector -> sector.tag == 0))
                .map(sector -> " Sector " + sector.number + " beside it is shut, and no line "
                        + (sector.tag == 0 ? "" : "with its tag, " + sector.tag + ", ") + "moves it.")
                .orElse("");
    }

    /** Mappers shut a monster away on purpose, to walk over a line when it hears a shot. */
    private String purpose(Build build, Mobj mobj) {
        BitSet start = ways.regions(build).at(mobj.x, mobj.y);
        return Arrays.stream(machinery.map.lines)
                .filter(line -> {
                    LineSpecial special = LineSpecial.of(line.initialSpecial);
                    return special != null
                            && special.users() == LineSpecial.Users.BOTH
                            && ways.crossing(build, line).intersects(start);
                })
                .findFirst()
                .map(line -> " It may be there on purpose, to set off line " + line.number + ".")
                .orElse("");
    }

    private static Optional<Verdict> verdict(Trapped.Obstacle cause, String reason, List<Line> lines) {
        return Optional.of(new Verdict(cause, reason, numbers(lines)));
    }

    private static List<Integer> numbers(List<Line> lines) {
        return lines.stream().map(line -> line.number).toList();
    }
}
