package org.ticscope.sim.debug.compare;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Reject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/** How the lumps that a node builder makes differ between two versions of a map. Each text is empty if they do not. */
final class BuiltLumps {
    private BuiltLumps() {}

    /** For maps whose lines are the same. */
    static String nodes(MapMatch match) {
        Bsp.Seg[] one = match.one().bsp.segs();
        Bsp.Seg[] other = match.other().bsp.segs();
        boolean same = one.length == other.length
                && IntStream.range(0, one.length)
                        .allMatch(seg -> match.lines().thereOf(one[seg].line()) == other[seg].line());
        return same ? "" : "The nodes, although the lines are the same. Doom's sight checks walk them.";
    }

    /** For maps whose lines are the same. The order of a cell's list counts, since a move stops at the first line in its way. */
    static String blockmap(MapMatch match) {
        Blockmap one = match.one().blockmap;
        Blockmap other = match.other().blockmap;
        String how = Mismatch.values("it has", gridOf(one), gridOf(other));
        if (how.isEmpty()) {
            long cells = IntStream.range(0, one.cells().length)
                    .filter(cell -> !Arrays.equals(
                            Arrays.stream(one.cells()[cell])
                                    .map(match.lines()::thereOf)
                                    .toArray(),
                            other.cells()[cell]))
                    .count();
            how = cells == 0 ? "" : "the list of lines differs in " + English.count(cells, "cell");
        }
        return how.isEmpty() ? "" : "The blockmap, although the lines are the same: " + how + ".";
    }

    private static String gridOf(Blockmap blockmap) {
        return blockmap.width() + " by " + blockmap.height() + " cells from (" + Fixed.whole(blockmap.originX()) + ", "
                + Fixed.whole(blockmap.originY()) + ")";
    }

    /** Among the sectors that both have. */
    static String reject(MapMatch match) {
        Reject one = match.one().reject;
        Reject other = match.other().reject;
        Pairing sectors = match.sectors();
        int[] shared = IntStream.range(0, match.one().sectors.size())
                .filter(sector -> sectors.thereOf(sector) != Pairing.NONE)
                .toArray();
        long pairs = 0;
        String first = "";
        for (int from : shared) {
            for (int to : shared) {
                boolean inA = one.forbidsSight(from, to);
                if (inA != other.forbidsSight(sectors.thereOf(from), sectors.thereOf(to)) && pairs++ == 0) {
                    first = "only " + (inA ? "A" : "B") + " forbids sight from sector " + from + " to sector " + to;
                }
            }
        }
        return pairs == 0
                ? ""
                : "The REJECT table, for " + English.count(pairs, "pair") + " of sectors. For one, " + first + ".";
    }
}
