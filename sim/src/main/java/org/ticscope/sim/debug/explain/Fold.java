package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A run of bookkeeping under one row that counts it. */
public record Fold(List<Step> steps) implements Row {
    /** The same steps, with each run of two or more that are bookkeeping folded. */
    public static List<Row> over(List<Step> steps) {
        List<Row> rows = new ArrayList<>();
        int from = 0;
        while (from < steps.size()) {
            int to = from;
            while (to < steps.size() && steps.get(to).isBookkeeping()) {
                to++;
            }
            rows.add(to - from > 1 ? new Fold(steps.subList(from, to)) : steps.get(from));
            from = Math.max(to, from + 1);
        }
        return rows;
    }

    @Override
    public int index() {
        return steps.get(0).index();
    }

    @Override
    public Sentence sentence() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        steps.forEach(step -> counts.merge(step.tally(), 1, Integer::sum));
        return Sentence.of(counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().replace("(s)", count.getValue() == 1 ? "" : "s"))
                .collect(Collectors.joining(", ", "", ".")));
    }

    @Override
    public List<Row> rows() {
        return List.copyOf(steps);
    }

    @Override
    public boolean hasRows() {
        return true;
    }

    @Override
    public boolean isBookkeeping() {
        return true;
    }

    @Override
    public boolean holds(int step) {
        return index() <= step && step <= steps.get(steps.size() - 1).lastIndex();
    }
}
