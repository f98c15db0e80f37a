package org.ticscope.sim.debug.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which item of one list is which of another. It is built in passes, from the surest likeness to the least sure. */
final class Pairing {
    static final int NONE = -1;

    /** Past this many pairs to weigh, leftovers are paired in order rather than by distance. */
    private static final int MOST_DISTANCES = 250_000;

    private final int[] theres;
    private final int[] heres;

    private record Candidate(int here, int there, double distance) {}

    Pairing(int hereCount, int thereCount) {
        theres = new int[hereCount];
        heres = new int[thereCount];
        Arrays.fill(theres, NONE);
        Arrays.fill(heres, NONE);
    }

    int thereOf(int here) {
        return here < 0 || here >= theres.length ? NONE : theres[here];
    }

    /** Pairs two items, unless either has a twin already. */
    void offer(int here, int there) {
        if (here >= 0 && there >= 0 && theres[here] == NONE && heres[there] == NONE) {
            theres[here] = there;
            heres[there] = here;
        }
    }

    /** Pairs the leftovers that have equal keys, in order. */
    <T> Pairing by(List<T> one, List<T> other, Function<T, Object> key) {
        return within(one, other, key, this::inOrder);
    }

    /** The same, nearest first. */
    <T> Pairing by(List<T> one, List<T> other, Function<T, Object> key, ToDoubleBiFunction<T, T> distance) {
        return within(one, other, key, (mine, theirs) -> {
            if ((long) mine.size() * theirs.size() > MOST_DISTANCES) {
                inOrder(mine, theirs);
                return;
            }
            mine.stream()
                    .flatMap(here -> theirs.stream()
                            .map(there -> new Candidate(
                                    here, there, distance.applyAsDouble(one.get(here), other.get(there)))))
                    .sorted(Comparator.comparingDouble(Candidate::distance))
                    .forEach(pair -> offer(pair.here(), pair.there()));
        });
    }

    /** Pairs the leftovers that follow a pair in both lists, since editors keep the order of what they do not delete. */
    Pairing byOrder() {
        for (int here = 0; here < theres.length; here++) {
            int there = here == 0 ? 0 : theres[here - 1] + 1;
            if ((here == 0 || there > 0) && there < heres.length) {
                offer(here, there);
            }
        }
        return this;
    }

    /** Tells of every pair, and of each item that has no twin, with {@link #NONE} for the other side. */
    void forEach(BiConsumer<Integer, Integer> visitor) {
        IntStream.range(0, theres.length).forEach(here -> visitor.accept(here, theres[here]));
        leftovers(heres).forEach(there -> visitor.accept(NONE, there));
    }

    private <T> Pairing within(
            List<T> one, List<T> other, Function<T, Object> key, BiConsumer<List<Integer>, List<Integer>> pair) {
        Map<Object, List<Integer>> theirs = grouped(heres, other, key);
        grouped(theres, one, key).forEach((shared, mine) -> pair.accept(mine, theirs.getOrDefault(shared, List.of())));
        return this;
    }

    private void inOrder(List<Integer> mine, List<Integer> theirs) {
        IntStream.range(0, Math.min(mine.size(), theirs.size())).forEach(i -> offer(mine.get(i), theirs.get(i)));
    }

    private static <T> Map<Object, List<Integer>> grouped(int[] twins, List<T> items, Function<T, Object> key) {
        return leftovers(twins).boxed().collect(Collectors.groupingBy(index -> key.apply(items.get(index))));
    }

    private static IntStream leftovers(int[] twins) {
        return IntStream.range(0, twins.length).filter(index -> twins[index] == NONE);
    }
}
