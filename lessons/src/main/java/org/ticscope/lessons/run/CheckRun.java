package org.ticscope.lessons.run;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.text.English;

/**
 * One of a check's runs.
 *
 * @param scene the statement that opens it, or null for the task's own start
 * @param seed 0 for none
 */
record CheckRun(@Nullable Statement scene, int seed) {

    private static final int MOST_RUNS = 100;
    private static final Pattern SEEDS = Pattern.compile("([1-9]\\d{0,5})\\s+to\\s+([1-9]\\d{0,5})");

    /** Each of its scenes with each of its seeds. */
    static List<CheckRun> allOf(Statement check) {
        List<CheckRun> scenes = check.all("scenes").stream()
                .flatMap(line -> Arrays.stream(line.rest().split("\\s*,\\s*", -1))
                        .map(name -> new CheckRun(
                                new Statement(line.origin(), line.lastLine(), "scene", name, List.of()), 0)))
                .toList();
        List<Integer> seeds = check.all("seeds").stream()
                .flatMap(line -> seedsIn(line).boxed())
                .toList();
        if ((long) Math.max(1, scenes.size()) * Math.max(1, seeds.size()) > MOST_RUNS) {
            throw check.origin()
                    .mistake("a check may have " + MOST_RUNS + " runs at most, counting each scene with each seed");
        }
        return (scenes.isEmpty() ? List.of(new CheckRun(null, 0)) : scenes)
                .stream()
                        .flatMap(run -> seeds.isEmpty()
                                ? Stream.of(run)
                                : seeds.stream().map(seed -> new CheckRun(run.scene, seed)))
                        .toList();
    }

    private static IntStream seedsIn(Statement line) {
        Matcher range = SEEDS.matcher(line.rest());
        if (!range.matches() || Integer.parseInt(range.group(1)) > Integer.parseInt(range.group(2))) {
            throw line.origin().mistake("write this as 'seeds 1 to 8'");
        }
        return IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                .limit(MOST_RUNS + 1);
    }

    /** Each of 256 seeds in a row has a place of its own in the random table, far from its neighbours'. */
    Moment seeded(Moment start, Budget budget) {
        int index = seed * 157 % RandomTable.SIZE;
        return seed == 0 ? start : start.edited(new SetRandomIndex(index, index), budget);
    }

    /** Such as "In maze, seed 3: ", or nothing for a check's only run. */
    String label() {
        String which = English.joined(", ", scene == null ? "" : scene.rest(), seed == 0 ? "" : "seed " + seed);
        return which.isEmpty() ? "" : (scene == null ? "With " : "In ") + which + ": ";
    }
}
