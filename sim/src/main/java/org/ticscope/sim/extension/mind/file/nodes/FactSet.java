package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Some of a planner's facts, one bit each: those that are so, and those that are not. */
public record FactSet(long yes, long no) {
    public static final FactSet EMPTY = new FactSet(0, 0);

    public FactSet with(int fact, boolean isSo) {
        return isSo ? new FactSet(yes | 1L << fact, no) : new FactSet(yes, no | 1L << fact);
    }

    public FactSet and(FactSet other) {
        return new FactSet(yes | other.yes, no | other.no);
    }

    /** Those of them that are otherwise in a world of facts. */
    public FactSet unmetIn(long facts) {
        return new FactSet(yes & ~facts, no & facts);
    }

    public boolean holdsIn(long facts) {
        return (yes & ~facts) == 0 && (no & facts) == 0;
    }

    boolean overlaps(FactSet other) {
        return (yes & other.yes) != 0 || (no & other.no) != 0;
    }

    public int size() {
        return Long.bitCount(yes | no);
    }

    long appliedTo(long facts) {
        return (facts | yes) & ~no;
    }

    /** Such as "armed, not hurt". */
    public String text(List<FactNode> facts) {
        return IntStream.range(0, facts.size())
                .filter(fact -> ((yes | no) >>> fact & 1) != 0)
                .mapToObj(fact ->
                        ((no >>> fact & 1) != 0 ? "not " : "") + facts.get(fact).name())
                .collect(Collectors.joining(", "));
    }
}
