package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.Wad;

/**
 * What a search of a game's first map found.
 *
 * @param risks the likeliest first
 * @param notCovered what the search left out, as sentences
 */
public record Audit(Game game, String map, List<Risk> risks, List<Trapped> trapped, List<String> notCovered) {
    /** How much of the work is done as each part of it ends. */
    private static final double[] PARTS = {0, 0.1, 0.2, 0.6, 1};

    /** One map of a game, with no demo. Unless a skill was asked for or recorded, it is the one with the most monsters. */
    public static Game gameAt(Game game, String map) {
        WorldSpec spec = game.spec();
        int skill = spec.demo() != null || spec.skill() != 0 ? game.options().skill() : GameOptions.ULTRA_VIOLENCE;
        return game.scenario() != null
                ? game
                : GameLoader.open(spec.withDemo(null).withWarp(map).withSkill(skill + 1));
    }

    /** Any demo's commands are ignored. If the progress cancels it, it ends with a {@link CancellationException}. */
    public static Audit of(Game game, Progress progress) {
        List<String> notCovered = new ArrayList<>();
        List<Population> populations = Population.allOf(game, notCovered);
        var machinery = new Machinery(populations.get(0).start);
        var ways = new Ways(machinery);
        List<Trapped> trapped = new TrapSearch(ways).find(populations, part(0, progress));
        List<CrushRisk> crushers = new CrushSearch(machinery, populations, notCovered).find(part(1, progress));
        List<Risk> risks = new ArrayList<>(new FiringLines(ways, populations, notCovered).find(part(2, progress)));
        if (!crushers.isEmpty()) {
            risks.addAll(new CrushRanking(ways, populations, trapped).rank(crushers, part(3, progress)));
            notCovered.add(
                    "A simulated run is tried from two sides of a place, in one game, for under a minute. One that shows nothing does not clear the place.");
        }
        risks.sort(Comparator.comparing((Risk risk) -> risk.evidence().rank())
                .thenComparingInt(risk -> risk.evidence().remoteness()));
        notCovered.add(
                "Every special line is taken to be within a player's reach, and whatever moves to open fully. So a way may be counted that play never opens, and a closet behind one is not listed. Deathmatch was not tried.");
        return new Audit(
                game,
                machinery.map.name,
                List.copyOf(risks),
                List.copyOf(trapped),
                notCovered.stream().distinct().toList());
    }

    /** Each of some maps of a game. */
    public static List<Audit> ofMaps(Game game, List<String> maps, Progress progress) {
        return IntStream.range(0, maps.size())
                .mapToObj(i -> of(gameAt(game, maps.get(i)), share -> progress.keepGoing((i + share) / maps.size())))
                .toList();
    }

    /** The PWADs' own maps, or the IWAD's if they have none. */
    public static List<String> ownMaps(Game game) {
        List<String> names = game.content().maps().names();
        List<Wad> pwads = game.wads().wads().stream()
                .skip(game.spec().iwad() == null ? 0 : 1)
                .toList();
        List<String> own = names.stream()
                .filter(name -> pwads.stream().anyMatch(wad -> wad.has(name)))
                .toList();
        return own.isEmpty() ? names : own;
    }

    private static Progress part(int part, Progress whole) {
        return share -> {
            if (!whole.keepGoing(PARTS[part] + share * (PARTS[part + 1] - PARTS[part]))) {
                throw new CancellationException();
            }
            return true;
        };
    }

    /** The risks and then the trapped monsters, in the order in which they are numbered from 1. */
    public List<AuditEntry> entries() {
        return Stream.<AuditEntry>concat(risks.stream(), trapped.stream()).toList();
    }

    /** The risk with a number. Any other entry is refused. */
    public Risk risk(int number) {
        if (number < 1 || number > entries().size()) {
            throw new BadInputException(
                    "There is no risk " + number + ": the audit of " + map + " has " + risks.size() + ".");
        }
        if (number > risks.size()) {
            throw new BadInputException(
                    "Finding " + number + " of " + map + " is no ghost risk, so there is no bug to reproduce: "
                            + entries().get(number - 1).title() + ".");
        }
        return risks.get(number - 1);
    }

    /** The game in which a risk is shown, which may be on another skill than the audited one, or co-op. */
    public Game gameOf(Risk risk) {
        Evidence.Replay replay = risk.evidence().replay();
        return replay == null ? game : replay.game();
    }

    /** Such as "2 crushing places, no firing lines, 3 trapped monsters". */
    public String tally() {
        return tally(List.of(this));
    }

    public static String tally(List<Audit> audits) {
        long risks = audits.stream().mapToLong(audit -> audit.risks.size()).sum();
        long crushers = audits.stream()
                .flatMap(audit -> audit.risks.stream())
                .filter(CrushRisk.class::isInstance)
                .count();
        return English.countOrNo(crushers, "crushing place") + ", " + English.countOrNo(risks - crushers, "firing line")
                + ", "
                + English.countOrNo(
                        audits.stream()
                                .mapToLong(audit -> audit.monstersTrapped(true) + audit.monstersTrapped(false))
                                .sum(),
                        "trapped monster");
    }

    /** Such as "1 seen in a simulated run, 4 reachable and 2 out of reach", or nothing if there are no risks. */
    public static String ranks(List<Audit> audits) {
        List<String> counts = new ArrayList<>();
        for (Evidence.Rank rank : Evidence.Rank.values()) {
            long count = audits.stream().mapToLong(audit -> audit.count(rank)).sum();
            if (count > 0) {
                counts.add(count + " " + rank.words());
            }
        }
        return counts.isEmpty() ? "" : English.listed(counts, "and");
    }

    public long count(Evidence.Rank rank) {
        return risks.stream().filter(risk -> risk.evidence().rank() == rank).count();
    }

    /** How many monsters never wake, or else how many wake and never leave. One that does each on some skill counts as asleep. */
    public long monstersTrapped(boolean asleep) {
        Map<Integer, Boolean> sleeps = new HashMap<>();
        trapped.forEach(group -> group.things()
                .forEach(thing -> sleeps.merge(thing, group.cause().neverWakes(), Boolean::logicalOr)));
        return sleeps.values().stream().filter(each -> each == asleep).count();
    }

    /** A run that shows a risk, standing at the accident with a bookmark on each link of its chain. */
    public Investigation investigate(Risk risk, View view) {
        Game shownIn = gameOf(risk);
        Inputs inputs = risk.demonstration(shownIn);
        var run = new Run(shownIn, inputs);
        Optional<Finding> shown = Findings.in(run, run.lastCommandTic(), Progress.NONE).found().stream()
                .filter(risk::isShownBy)
                .findFirst();
        var plan = new BranchPlan(BranchPlan.ORIGINAL.id(), risk.title(), 0, 0, inputs);
        return new Investigation(
                shownIn,
                List.of(plan),
                plan.id(),
                shown.map(Finding::at).orElse(Cursor.START),
                new Notes(List.of(), shown.map(Finding::bookmarks).orElse(List.of())),
                shown.map(finding -> finding.shownIn(view)).orElse(view.withSelection(null)));
    }

    /** Such as "3, 4 and 9", or with "and 12 more". */
    static String listed(List<Integer> numbers) {
        return English.listed(
                numbers.size() > 7
                        ? Stream.concat(numbers.stream().limit(6), Stream.of(numbers.size() - 6 + " more"))
                                .toList()
                        : numbers,
                "and");
    }

    /** Such as "line 3" or "lines 3 and 4". */
    static String listed(String noun, List<Integer> numbers) {
        return English.plural(numbers.size(), noun) + " " + listed(numbers);
    }
}
