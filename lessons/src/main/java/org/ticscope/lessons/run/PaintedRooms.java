package org.ticscope.lessons.run;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * The rooms of which something is true. A painting is sector numbers, such as "0 3 4", or "none".
 *
 * @param marked the sectors that count; paint elsewhere is neither right nor wrong
 * @param slips how many rooms may be wrong
 */
public record PaintedRooms(Set<Integer> marked, Set<Integer> rooms, int slips) implements DrawnAnswer {
    public static final String GUESS = SETTING + "rooms.guess";
    public static final String TRUTH = SETTING + "rooms.truth";

    private static final int MAX_ROOMS = 1000;

    /** A sector no larger than this, in square map units, is a doorway or a step. */
    private static final double DOORWAY = 64 * 128;

    /** With no sectors named, all but the doorways count. */
    static PaintedRooms of(World world, Set<Integer> named, IntPredicate holds, int slips) {
        List<Integer> marked = IntStream.range(0, world.level.map.sectors.size())
                .filter(sector ->
                        named.isEmpty() ? boxArea(world.level.map.linesOf(sector)) > DOORWAY : named.contains(sector))
                .boxed()
                .toList();
        if (marked.size() < slips + 2 || marked.size() > MAX_ROOMS) {
            throw new BadInputException("there must be from " + (slips + 2) + " to " + MAX_ROOMS
                    + " rooms to choose from, and here there are " + marked.size() + ": name them with 'among'");
        }
        return new PaintedRooms(
                Set.copyOf(marked), marked.stream().filter(holds::test).collect(Collectors.toUnmodifiableSet()), slips);
    }

    private static double boxArea(Line[] lines) {
        return extent(Stream.of(lines).flatMapToInt(line -> IntStream.of(line.x1, line.x2)))
                * extent(Stream.of(lines).flatMapToInt(line -> IntStream.of(line.y1, line.y2)));
    }

    private static double extent(IntStream fixed) {
        DoubleSummaryStatistics range = fixed.mapToDouble(Fixed::toDouble).summaryStatistics();
        return Math.max(0, range.getMax() - range.getMin());
    }

    public static Set<Integer> read(String response) {
        if (response.strip().equals("none")) {
            return Set.of();
        }
        String[] words = response.strip().split("\\s+", MAX_ROOMS);
        if (!Stream.of(words).allMatch(word -> word.matches("\\d{1,5}"))) {
            throw new BadInputException("Paint rooms on the map.");
        }
        return Stream.of(words).map(Integer::valueOf).collect(Collectors.toSet());
    }

    public static String written(Set<Integer> sectors) {
        return sectors.isEmpty()
                ? "none"
                : sectors.stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }

    @Override
    public String guessSetting() {
        return GUESS;
    }

    @Override
    public String truthSetting() {
        return TRUTH;
    }

    @Override
    public String truth() {
        return written(rooms);
    }

    @Override
    public Double valueOf(String response) {
        return (double) painted(response).size();
    }

    @Override
    public boolean accepts(String response) {
        Set<Integer> painted = painted(response);
        return outside(rooms, painted) + outside(painted, rooms) <= slips;
    }

    @Override
    public String comparedWith(String response) {
        Set<Integer> painted = painted(response);
        int extra = outside(painted, rooms);
        return "You found " + (painted.size() - extra) + " of " + English.count(rooms.size(), "room")
                + (extra == 0 ? "." : ", and painted " + extra + " too many.");
    }

    @Override
    public String rule() {
        return (slips == 0 ? "Every room must be right." : English.count(slips, "room") + " may be wrong.")
                + " Doorways do not count.";
    }

    @Override
    public String inWords() {
        return rooms.size() + " of the " + marked.size() + " rooms"
                + (rooms.isEmpty()
                        ? ""
                        : (rooms.size() == 1 ? ": sector " : ": sectors ") + truth().replace(" ", ", "));
    }

    private Set<Integer> painted(String response) {
        return read(response).stream().filter(marked::contains).collect(Collectors.toSet());
    }

    private static int outside(Set<Integer> these, Set<Integer> those) {
        return (int) these.stream().filter(sector -> !those.contains(sector)).count();
    }
}
