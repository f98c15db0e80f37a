package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.GameOptions;

/**
 * What a search of a game's first map found.
 *
 * @param notCovered what the search left out, as sentences
 */
public record Audit(Game game, String map, List<Risk> risks, List<String> notCovered) {
    private static final double SHARE_OF_CRUSHERS = 0.2;

    /** One map of a game, with no demo. Unless a skill was asked for or recorded, it is the one with the most monsters. */
    public static Game gameAt(Game game, String map) {
        WorldSpec spec = game.spec();
        int skill = spec.demo() != null || spec.skill() != 0 ? game.options().skill() : GameOptions.ULTRA_VIOLENCE;
        return game.scenario() != null
                ? game
                : GameLoader.open(spec.withDemo(null).withWarp(map).withSkill(skill + 1));
    }

    /** Any demo's commands are ignored. If the search is cancelled, gives what was found so far. */
    public static Audit of(Game game, Progress progress) {
        List<String> notCovered = new ArrayList<>();
        List<Risk> risks = new ArrayList<>(
                new CrushSearch(game, notCovered).find(share -> progress.keepGoing(share * SHARE_OF_CRUSHERS)));
        risks.addAll(
                0,
                new FiringLineSearch(game, notCovered)
                        .find(share -> progress.keepGoing(SHARE_OF_CRUSHERS + share * (1 - SHARE_OF_CRUSHERS))));
        notCovered.add("Shots were tried only among the things of skill "
                + (game.options().skill() + 1) + ", and nothing checks that a player can reach a place.");
        return new Audit(game, game.start().level.map.name, List.copyOf(risks), List.copyOf(notCovered));
    }

    /** Such as "2 crushing places, no firing lines". */
    public String tally() {
        long crushers = risks.stream().filter(CrushRisk.class::isInstance).count();
        return English.countOrNo(crushers, "crushing place") + ", "
                + English.countOrNo(risks.size() - crushers, "firing line");
    }

    /** A run that shows a risk, standing at the accident with a bookmark on each link of its chain. */
    public Investigation investigate(Risk risk, View view) {
        Inputs inputs = risk.demonstration(game);
        var run = new Run(game, inputs);
        Optional<Finding> shown = Findings.in(run, run.lastCommandTic(), Progress.NONE).found().stream()
                .filter(risk::isShownBy)
                .findFirst();
        var plan = new BranchPlan(BranchPlan.ORIGINAL.id(), risk.title(), 0, 0, inputs);
        return new Investigation(
                game,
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
