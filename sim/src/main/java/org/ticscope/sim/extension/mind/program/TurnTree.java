package org.ticscope.sim.extension.mind.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that one program is known to do, for all its monsters in their order. Worlds on any thread share it. */
final class TurnTree {
    /** In bytes, along one line of play. */
    static final long HEAVIEST_LINE = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 2);

    /** In bytes, for lines that no world points into any more, such as those of odds and experiments. */
    private static final long HEAVIEST_SPARE = 32 << 20;

    private static final int MOST_SHARED = 50_000;
    private static final int TURN_BYTES = 160;

    final RecordedTurn root = new RecordedTurn();

    private final long heaviestSpare;

    /** The last turn of each recent line, with the weight that it alone keeps. The oldest is first. */
    private final Map<RecordedTurn, Long> tips = new LinkedHashMap<>();

    /** Turns from a file, which cannot be made again without the user's consent. */
    private final List<RecordedTurn> kept = new ArrayList<>();

    /** Most reports come again and again, and are stored once. */
    private final Map<Report, Report> shared = new HashMap<>();

    private long spare;
    private int lastTic;

    TurnTree() {
        this(HEAVIEST_SPARE);
    }

    TurnTree(long heaviestSpare) {
        this.heaviestSpare = heaviestSpare;
    }

    synchronized RecordedTurn add(RecordedTurn before, RecordedTurn.Cue cue, List<Report> reports) {
        if (shared.size() > MOST_SHARED) {
            shared.clear();
        }
        long weight = TURN_BYTES + 4L * reports.size();
        List<Report> stored = new ArrayList<>(reports.size());
        for (Report report : reports) {
            Report known = shared.putIfAbsent(report, report);
            weight += known == null ? report.weight() : 0;
            stored.add(known == null ? report : known);
        }
        RecordedTurn turn = before.followedBy(cue, stored, weight);
        Long line = tips.remove(before);
        tips.merge(turn, (line == null ? 0 : line) + weight, Long::sum);
        spare += weight;
        dropOldLines();
        lastTic = Math.max(lastTic, cue.tic());
        return turn;
    }

    private void dropOldLines() {
        Iterator<Long> oldest = tips.values().iterator();
        while (spare > heaviestSpare && oldest.hasNext()) {
            spare -= oldest.next();
            oldest.remove();
            shared.clear();
        }
    }

    synchronized void keep(RecordedTurn turn) {
        kept.add(turn);
    }

    /** No line has been recorded past this tic. */
    synchronized int lastTic() {
        return lastTic;
    }
}
