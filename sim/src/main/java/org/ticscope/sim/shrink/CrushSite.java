package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.audit.Raisers;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.MobjType;

/**
 * A sector that crushes a corpse which is then raised.
 *
 * @param place where the corpse lay, or could
 */
record CrushSite(int sector, Spot place, MobjType victim, MobjType raiser) implements Site {
    private static final int TRIALS_IN_A_ROUND = 250;
    private static final int ROUNDS = 60;
    /** A few more rounds often find a plainer way. */
    private static final int ROUNDS_AFTER_A_SUCCESS = 3;
    /** From this round a victim may start stuck in a shut sector, and from the next mark be of an easier type. */
    private static final int STUCK_FROM_ROUND = 12;

    private static final int OTHER_VICTIM_FROM_ROUND = 24;

    @Override
    public boolean isShownBy(Finding finding) {
        return finding.kind() == Finding.Kind.GHOST_MONSTER && finding.number("sector") == sector;
    }

    /** Plays seeded trials in rounds. Half of each round take a trial that crushed its corpse, and vary only the rest. */
    @Override
    public Optional<Attempt> stage(BareMap map, Progress progress) {
        var raisers = new Raisers(map.tables());
        if (!raisers.raises(raiser) || map.editorNumberOf(raiser) <= 0) {
            return Optional.empty();
        }
        Optional<MobjType> weakest = MobjType.ALL.stream()
                .filter(type -> raisers.leavesACorpse(type) && map.editorNumberOf(type) > 0 && !raisers.raises(type))
                .min(Comparator.comparingInt(type -> map.tables().info(type).spawnHealth()));
        boolean hasVictim = raisers.leavesACorpse(victim) && map.editorNumberOf(victim) > 0;
        if (weakest.isEmpty() && !hasVictim) {
            return Optional.empty();
        }
        var ground = new CrushGround(map, this);
        List<CrushTrial.Seeds> crushed = new ArrayList<>();
        List<CrushTrial.Success> successes = new ArrayList<>();
        int lastRound = ROUNDS;
        for (int round = 0; round < lastRound; round++) {
            MobjType type = hasVictim && round < OTHER_VICTIM_FROM_ROUND ? victim : weakest.orElse(victim);
            List<CrushTrial.Seeds> seeds = seedsFor(round, type, crushed);
            double done = round / (double) ROUNDS;
            List<CrushTrial.Outcome> outcomes = new ManyRuns(share -> progress.keepGoing(done + share / ROUNDS))
                    .all(seeds.size(), number -> new CrushTrial(ground, seeds.get(number)).play());
            for (int i = 0; i < seeds.size(); i++) {
                if (outcomes.get(i).crushed()
                        && seeds.get(i).early() == seeds.get(i).late()) {
                    crushed.add(seeds.get(i));
                }
                Optional.ofNullable(outcomes.get(i).success()).ifPresent(successes::add);
            }
            lastRound = successes.isEmpty() ? ROUNDS : Math.min(lastRound, round + 1 + ROUNDS_AFTER_A_SUCCESS);
        }
        return successes.stream()
                .sorted(CrushTrial.Success.PLAINEST_FIRST)
                .map(CrushTrial.Success::attempt)
                .filter(attempt -> attempt.showing(this).isPresent())
                .findFirst();
    }

    private static List<CrushTrial.Seeds> seedsFor(int round, MobjType type, List<CrushTrial.Seeds> crushed) {
        return IntStream.range(round * TRIALS_IN_A_ROUND, (round + 1) * TRIALS_IN_A_ROUND)
                .mapToObj(number -> number % 2 == 1 && !crushed.isEmpty()
                        ? crushed.get(number / 2 % crushed.size()).endingBy(number)
                        : new CrushTrial.Seeds(number, number, type, round >= STUCK_FROM_ROUND))
                .toList();
    }
}
