package org.ticscope.sim.debug.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.TicCommand;

/**
 * The sequences of commands that a search tries, in a fixed order: the last tic changes fastest and, within a tic, the
 * buttons, then the turn, the strafe and the forward move.
 */
public final class SearchSpace {
    /** About a day's work for two cores on a small map. */
    private static final long MOST_SEQUENCES = 10_000_000_000L;

    private static final int MOST_DEPTH = 1000;
    private static final int MOST_THEN = 10 * 60 * World.TICS_PER_SECOND;

    /** The last tic that is left as it was. */
    public final int from;

    public final int depth;
    /** How many tics of the run's own commands follow before a sequence is judged. */
    public final int then;

    public final int turnUnit;
    private final List<TicCommand> originals;
    private final List<CommandPart> parts;
    private final List<List<Integer>> values;
    private final long choices;
    /** For each tic, how many sequences share any one beginning up to it. */
    private final long[] strides;

    /** Each range is a text for {@link CommandPart#readAll}. A part with none keeps its value. */
    public SearchSpace(Run run, int from, int depth, int then, Map<CommandPart, String> ranges) {
        this.depth = within("The depth", depth, 1, MOST_DEPTH);
        this.then = within("The number of tics to play afterwards", then, 0, MOST_THEN);
        this.from = within("The tic to search from", from, 0, SavedInputs.MAX_TIC - depth - then);
        turnUnit = CommandPart.turnUnitOf(run.game());
        originals = IntStream.rangeClosed(from + 1, from + depth)
                .mapToObj(run::viewedCommandIn)
                .toList();
        parts = ranges.keySet().stream().sorted(Comparator.reverseOrder()).toList();
        values = parts.stream()
                .map(part -> part.readAll(Objects.requireNonNull(ranges.get(part)), turnUnit))
                .toList();
        choices = values.stream().mapToLong(List::size).reduce(1, (a, b) -> a * b);
        if (Math.pow((double) choices, depth) > MOST_SEQUENCES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%,d commands in each of %s make more than %,d sequences. Narrow a range or lower the depth.",
                    choices,
                    English.count(depth, "tic"),
                    MOST_SEQUENCES));
        }
        strides = new long[depth];
        for (int i = depth - 1; i >= 0; i--) {
            strides[i] = i == depth - 1 ? 1 : strides[i + 1] * choices;
        }
    }

    private static int within(String what, int value, int lowest, int highest) {
        if (value < lowest || value > highest) {
            throw new BadInputException(what + " is " + lowest + " to " + highest + ", not " + value + ".");
        }
        return value;
    }

    public long size() {
        return strides[0] * choices;
    }

    /** The tic after which a sequence is judged. */
    public int lastTic() {
        return from + depth + then;
    }

    /** Its size, as a sentence. */
    public String describe() {
        return String.format(
                Locale.ROOT,
                "%,d %s: %,d %s in %s, judged after tic %d.",
                size(),
                English.plural(size(), "sequence"),
                choices,
                English.plural(choices, "command"),
                depth == 1 ? "tic " + (from + 1) : "each of tics " + (from + 1) + " to " + (from + depth),
                lastTic());
    }

    /** The sequence with this number, from 0. */
    public List<TicCommand> sequence(long number) {
        return IntStream.range(0, depth)
                .mapToObj(index -> command(number, index))
                .toList();
    }

    /** A sequence in words, a line for each tic. */
    public List<String> linesOf(long number) {
        return IntStream.range(0, depth)
                .mapToObj(index -> Arrays.stream(CommandPart.values())
                        .map(part -> English.words(part) + " " + part.text(command(number, index), turnUnit))
                        .collect(Collectors.joining("  ", "tic " + (from + 1 + index) + "  ", "")))
                .toList();
    }

    TicCommand command(long sequence, int index) {
        TicCommand command = originals.get(index);
        long choice = sequence / strides[index] % choices;
        for (int i = 0; i < parts.size(); i++) {
            List<Integer> range = values.get(i);
            command = parts.get(i).set(command, range.get((int) (choice % range.size())), turnUnit);
            choice /= range.size();
        }
        return command;
    }

    /** How many commands a sequence shares with the one before it. */
    int sharedWithPrevious(long sequence) {
        int shared = 0;
        while (sequence % strides[shared] != 0) {
            shared++;
        }
        return shared;
    }
}
