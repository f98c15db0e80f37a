package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;

/**
 * "What were the odds?" One decision, run again on a copy from each of the 256 positions in the random table.
 *
 * @param outcomes the likeliest first
 * @param actualIndex the position that the table was really at
 * @param drew whether any rerun drew a random number
 */
public record Odds(Step decision, List<Outcome> outcomes, int actualIndex, boolean drew) {
    private static final int EARLIER_DECISIONS = 20;

    /** The draws that can change what a monster does. */
    private static final Set<Topic> FATEFUL = Set.of(
            Roll.FIRE_OR_HOLD,
            Roll.SWAP_AXES,
            Roll.PAIN,
            Roll.CHAINGUNNER_REFIRE,
            Roll.SPIDER_REFIRE,
            Roll.RIFLE_SPREAD,
            Roll.SHOTGUN_GUY_SPREAD,
            Roll.CHAINGUNNER_SPREAD);

    private record Rerun(String outcome, boolean drew) {}

    /** One thing that could have happened, and the positions from which it does. */
    public record Outcome(String text, List<Integer> indices) {
        public int count() {
            return indices.size();
        }

        public double share() {
            return (double) count() / RandomTable.SIZE;
        }
    }

    /** For the decision that a moment is in, or else the mobj's latest. Empty if it has made none that can be rerun. */
    public static Optional<Odds> of(Run run, Cursor cursor, int mobj) {
        return of(run, cursor, mobj, Progress.NONE);
    }

    /** The same. If the progress cancels it, it ends with a {@code CancellationException}. */
    public static Optional<Odds> of(Run run, Cursor cursor, int mobj, Progress progress) {
        var decider = Decider.of(run.worldAt(cursor), mobj);
        var archive = new EventFinder(run, progress);
        Optional<Step> current = cursor.isInside() ? decider.decisionAround(archive.step(cursor)) : Optional.empty();
        return current.or(() -> archive.last(decider.sign(), archive.endOfTurn(cursor))
                        .flatMap(decider::decisionAround)
                        .map(decider::thoughtBehind))
                .flatMap(decision -> of(run, decision, progress));
    }

    /** For an action, a blow, or anything in a mobj's turn. */
    public static Optional<Odds> of(Run run, Step decision, Progress progress) {
        Step start =
                decision.topic() == Routine.ACTION || decision.topic() == Routine.DAMAGE ? decision : decision.root();
        if (start.topic() != Routine.DAMAGE && start.root().topic() != Routine.MOBJ_TURN) {
            return Optional.empty();
        }
        World before = run.worldAt(start.cursor());
        Map<String, List<Integer>> split = new LinkedHashMap<>();
        List<Rerun> reruns = new ManyRuns(progress).onCopies(before, RandomTable.SIZE, (copy, index) -> {
            var reader = new OutcomeReader(decision.thinker());
            return new Rerun(rerun(ManyRuns.atRandomIndex(copy, index), start, reader), reader.draws() > 0);
        });
        for (int index = 0; index < reruns.size(); index++) {
            split.computeIfAbsent(reruns.get(index).outcome(), text -> new ArrayList<>())
                    .add(index);
        }
        List<Outcome> outcomes = split.entrySet().stream()
                .map(entry -> new Outcome(entry.getKey(), List.copyOf(entry.getValue())))
                .sorted(Comparator.comparingInt(Outcome::count).reversed())
                .toList();
        return Optional.of(
                new Odds(decision, outcomes, before.randomIndex, reruns.stream().anyMatch(Rerun::drew)));
    }

    /** The odds of the mobj's latest decision before this one that chance could have changed, among its last twenty that drew. */
    public Optional<Odds> earlierChance(Run run, Progress progress) {
        var archive = new EventFinder(run, progress);
        var decider = new Decider(decision.thinker(), true);
        Step later = decision;
        for (int tried = 0; tried < EARLIER_DECISIONS; tried++) {
            Optional<Step> earlier = archive.last(
                            Sign.by(decider.id(), event -> FATEFUL.contains(event.topic())), later.cursor())
                    .flatMap(decider::decisionAround);
            Optional<Odds> odds = earlier.flatMap(step -> of(run, step, progress));
            if (odds.isEmpty() || odds.get().outcomes.size() > 1) {
                return odds;
            }
            later = odds.get().decision;
        }
        return Optional.empty();
    }

    /** What really happened. */
    public Outcome actual() {
        return outcomeAt(actualIndex);
    }

    Outcome outcomeAt(int index) {
        return outcomes.stream()
                .filter(outcome -> outcome.indices().contains(index))
                .findFirst()
                .orElseThrow();
    }

    /** The split in one sentence. */
    public String summary() {
        if (outcomes.size() > 1) {
            return "What happened: " + English.count(actual().count(), "chance") + " in " + RandomTable.SIZE + ".";
        }
        return drew
                ? "It drew, but all 256 positions lead to the same thing."
                : "There was no chance in it: this decision draws no random number.";
    }

    private static String rerun(World world, Step start, OutcomeReader reader) {
        Mobj mobj = Objects.requireNonNull(world.level.mobj(start.thinker()));
        world.probe.listen(reader);
        try {
            if (start.topic() == Routine.ACTION) {
                world.actions.run(mobj, Action.ALL.get(start.operand("action")));
            } else if (start.topic() == Routine.DAMAGE) {
                world.damage.deal(
                        mobj,
                        world.level.mobj(start.operand("inflictor")),
                        world.level.mobj(start.operand("source")),
                        start.operand("damage"));
            } else {
                world.mobjs.takeTurn(mobj);
            }
            return reader.outcome();
        } catch (HaltException halt) {
            return "Doom would crash or hang";
        }
    }
}
