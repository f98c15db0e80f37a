package org.ticscope.app.features.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Derived;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The trails of a race. The view's settings name its start, so that a lesson or a saved file can ask for it. */
final class RaceOverlay extends Overlay {
    static final String NAME = "race";
    static final String TIC = "race.tic";
    static final String MOBJ = "race.mobj";

    private final Derived<List<Race.Lane>> latest = new Derived<>();

    RaceOverlay() {
        super(
                NAME,
                "Race",
                "One monster sent after its target by Doom's chase, by steering and by A*.",
                Switch.MENU,
                ListsFeature.MOVEMENT_PANEL,
                Race.RUNNERS.stream().map(RaceOverlay::keyOf).toList());
    }

    static LegendEntry keyOf(Mode mode) {
        return switch (mode) {
            case DOOM -> new LegendEntry(Ink.SEE, Symbol.PLAY, mode.title());
            case KINEMATIC -> new LegendEntry(Ink.MISSILE, Symbol.SQUARE, mode.title());
            case SEEK, FLEE -> new LegendEntry(Ink.PAIN, Symbol.DIAMOND, mode.title());
            case ARRIVE -> new LegendEntry(Ink.SOUND, Symbol.RING, mode.title());
            case ASTAR -> new LegendEntry(Ink.RAISE, Symbol.STAR, mode.title());
        };
    }

    /** Runs a race on any thread, unless it is the one last run. */
    List<Race.Lane> lanes(Run run, int tic, int mobj, DoubleConsumer progress) {
        return latest.get(run, tic, List.of(tic, mobj), () -> race(run.worldAt(tic), mobj, progress));
    }

    private static List<Race.Lane> race(World world, int mobj, DoubleConsumer progress) {
        List<Race.Lane> lanes = new ArrayList<>();
        for (Mode mode : Race.RUNNERS) {
            lanes.add(Race.run(
                    world,
                    mobj,
                    mode,
                    Race.ONE_MINUTE,
                    done -> progress.accept((lanes.size() + done) / Race.RUNNERS.size())));
        }
        return List.copyOf(lanes);
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        int tic = Math.min(view.number(TIC, 0), session.end());
        Mobj usual = SearchOverlay.runnerIn(frame.world(), view);
        try {
            return new Trails(
                    lanes(frame.run(), tic, view.number(MOBJ, Mobj.idOf(usual)), done -> {}),
                    frame.cursor().ticsDone() - tic);
        } catch (BadInputException noRunner) {
            return Sketch.NOTHING;
        }
    }

    static String verdict(Race.Lane lane) {
        return lane.arrived() ? String.format(Locale.ROOT, "%.1f s", lane.tics() / 35.0) : "not within a minute";
    }

    /** Whole trails at the start; once the timeline has moved on, each runner where it would be by now. */
    record Trails(List<Race.Lane> lanes, int elapsed) implements Sketch {
        private int ticsShown(Race.Lane lane) {
            return elapsed <= 0 ? lane.tics() : Math.min(elapsed, lane.tics());
        }

        @Override
        public void drawUnder(MapPainter map) {
            for (Race.Lane lane : lanes) {
                // The three that start straight ahead are drawn thinner and thinner, so that none hides another.
                double width = switch (lane.mode()) {
                    case KINEMATIC -> 6;
                    case SEEK -> 3.2;
                    case ASTAR -> 2.5;
                    default -> 1.2;
                };
                Pen pen = map.pen(keyOf(lane.mode()).ink(), width);
                Spots.path(map, lane.trail().subList(0, ticsShown(lane) + 1), pen.alpha(0.85));
            }
        }

        @Override
        public void draw(MapPainter map) {
            for (Race.Lane lane : lanes) {
                LegendEntry key = keyOf(lane.mode());
                Spot at = lane.trail().get(ticsShown(lane));
                map.symbol(key.symbol(), Spots.x(at), Spots.y(at), 7, map.colour(key.ink()));
                if (lane.arrived() && ticsShown(lane) == lane.tics()) {
                    map.label(key.text() + ": " + verdict(lane), Spots.x(at), Spots.y(at), key.ink());
                }
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return lanes.stream()
                    .flatMap(lane -> IntStream.rangeClosed(0, ticsShown(lane))
                            .filter(tic -> Spots.isNear(lane.trail().get(tic), x, y, reach))
                            .limit(1)
                            .mapToObj(tic -> lane.mode().title() + " is first here after " + tic + " tics."))
                    .reduce((a, b) -> a + "\n" + b)
                    .orElse(null);
        }
    }
}
