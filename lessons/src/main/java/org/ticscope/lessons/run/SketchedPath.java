package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** Where a mobj went. A sketch is "X Y X Y …" in map units, and sets out from where the mobj did. */
public record SketchedPath(List<Position> places, double tolerance) implements DrawnAnswer {
    public static final String GUESS = SETTING + "path.guess";
    public static final String TRUTH = SETTING + "path.truth";
    public static final int MAX_POINTS = 500;

    private static final int TICS_BETWEEN_PLACES = 2;
    private static final int MOST_SAMPLES = 600;

    /** Follows a mobj from a cursor to a moment, or until it leaves the world. */
    static SketchedPath of(Subject walker, Cursor from, Moment end, double tolerance, Budget budget) {
        List<Position> places = new ArrayList<>();
        int last = end.cursor().ticsDone();
        int stride = Math.max(TICS_BETWEEN_PLACES, (last - from.ticsDone()) / (MAX_POINTS - 2) + 1);
        Moment moment = end;
        for (int tic = from.ticsDone(); tic < last + stride; tic += stride) {
            moment = tic >= last ? end : moment.at(Cursor.after(tic), budget);
            Mobj mobj = walker.mobjIn(moment.world());
            if (mobj != null
                    && (places.isEmpty() || !places.get(places.size() - 1).equals(Position.of(mobj)))) {
                places.add(Position.of(mobj));
            }
        }
        if (places.stream().allMatch(place -> place.distanceTo(places.get(0)) <= tolerance)) {
            throw new BadInputException("it never goes more than " + Figures.decimal(tolerance, 0)
                    + " map units from its start, so there is no path to sketch");
        }
        return new SketchedPath(List.copyOf(places), tolerance);
    }

    public static List<Position> read(String response) {
        String[] words = response.strip().split("\\s+", 2 * MAX_POINTS + 1);
        if (words.length % 2 != 0 || !Stream.of(words).allMatch(word -> word.matches("-?\\d{1,5}"))) {
            throw new BadInputException("Sketch a path on the map, of " + MAX_POINTS + " points at most.");
        }
        return IntStream.range(0, words.length / 2)
                .mapToObj(i -> new Position(Integer.parseInt(words[2 * i]), Integer.parseInt(words[2 * i + 1])))
                .toList();
    }

    public static String written(List<Position> points) {
        return points.stream()
                .map(point -> Math.round(point.x()) + " " + Math.round(point.y()))
                .collect(Collectors.joining(" "));
    }

    public Position start() {
        return places.get(0);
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
        return written(places);
    }

    @Override
    public Position valueOf(String response) {
        List<Position> points = read(response);
        return points.get(points.size() - 1);
    }

    @Override
    public boolean accepts(String response) {
        return gapTo(response) <= tolerance;
    }

    @Override
    public String comparedWith(String response) {
        return "At its worst, your path is " + English.count(gapTo(response), "map unit") + " from the real one.";
    }

    @Override
    public String rule() {
        return "Within " + Figures.decimal(tolerance, 0)
                + " map units of the real path, from start to end, counts as right.";
    }

    @Override
    public String inWords() {
        return "a path from " + start() + " to " + places.get(places.size() - 1);
    }

    /** The Fréchet distance: the shortest lead on which both paths can be walked, each at any pace but never backwards. */
    private int gapTo(String response) {
        List<Position> sketch = sampled(
                Stream.concat(Stream.of(start()), read(response).stream()).toList());
        List<Position> real = sampled(places);
        var lead = new double[real.size()];
        Arrays.fill(lead, Double.POSITIVE_INFINITY);
        double diagonal = 0;
        for (Position point : sketch) {
            double beside = Double.POSITIVE_INFINITY;
            for (int i = 0; i < lead.length; i++) {
                double before = Math.min(diagonal, Math.min(beside, lead[i]));
                diagonal = lead[i];
                lead[i] = Math.max(before, point.distanceTo(real.get(i)));
                beside = lead[i];
            }
            diagonal = Double.POSITIVE_INFINITY;
        }
        return (int) Math.round(lead[lead.length - 1]);
    }

    /** Fills in long strokes, so that a few clicks are marked as a freehand line along them would be. */
    private List<Position> sampled(List<Position> points) {
        double length = IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).distanceTo(points.get(i - 1)))
                .sum();
        double spacing = Math.max(tolerance / 8, length / MOST_SAMPLES);
        List<Position> samples = new ArrayList<>(points.subList(0, 1));
        for (Position to : points) {
            Position from = samples.get(samples.size() - 1);
            int steps = (int) Math.ceil(from.distanceTo(to) / spacing);
            for (int i = 1; i <= steps; i++) {
                samples.add(
                        i == steps
                                ? to
                                : new Position(
                                        from.x() + (to.x() - from.x()) * i / steps,
                                        from.y() + (to.y() - from.y()) * i / steps));
            }
        }
        return samples;
    }
}
