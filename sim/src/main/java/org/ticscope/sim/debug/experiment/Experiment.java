package org.ticscope.sim.debug.experiment;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;

/**
 * A question to put to a scene.
 *
 * @param firstTic the runs are alike up to here, and edits after it are dropped
 * @param watched the id of the monster to measure, or 0 for all of them
 * @param own the user's measures, which are taken besides ours
 */
public record Experiment(Run base, int firstTic, int tics, Variation variation, int watched, List<Measure> own) {
    public static final int MOST_MEASURES = 12;
    static final int LONGEST = 60 * 60 * World.TICS_PER_SECOND;

    public Experiment {
        if (tics < 1 || tics > LONGEST || firstTic < 0 || firstTic > LONGEST) {
            throw new BadInputException(
                    "an experiment starts within the first hour, and its runs last 1 to " + LONGEST + " tics.");
        }
        own = own.stream().distinct().toList();
        if (own.size() > MOST_MEASURES) {
            throw new BadInputException("an experiment has at most " + MOST_MEASURES + " measures of your own.");
        }
        Set<String> keys = new HashSet<>(Results.OTHER_COLUMNS);
        if (variation.contest() != null) {
            keys.add(Results.SEED_COLUMN);
        }
        for (Measure measure :
                Stream.concat(Measure.BUILT_IN.stream(), own.stream()).toList()) {
            if (!keys.add(measure.key())) {
                throw new BadInputException(
                        "two columns would be called \"" + measure.key() + "\": give the measure another name.");
            }
        }
    }

    Experiment(Run base, int firstTic, int tics, Variation variation, int watched) {
        this(base, firstTic, tics, variation, watched, List.of());
    }

    /** Ours, then the user's. */
    public List<Measure> measures() {
        return Stream.concat(Measure.BUILT_IN.stream(), own.stream()).toList();
    }

    /** Plays every run, on all cores.  */
    public Results run(Progress progress) {
        World start = base.worldAt(firstTic);
        if (watched != 0 && start.level.mobj(watched) == null) {
            throw new BadInputException("there is no mobj " + watched + " to watch at tic " + firstTic + ".");
        }
        Inputs inputs = base.inputs();
        var trimmed = new Run(
                base.game(),
                new Inputs(inputs.edits().subList(0, inputs.editsBefore(firstTic + 1)), inputs.takeover()));
        List<BigDecimal> values = variation.values();
        variation.likeliestRefused().forEach(value -> variation.maker().make(trimmed, start, value));
        List<Trial> trials = new ManyRuns(progress).all(values.size(), number -> {
            BigDecimal value = values.get(number);
            return play(value, variation.maker().make(trimmed, start, value), start);
        });
        return new Results(this, trials);
    }

    private Trial play(BigDecimal value, Run run, World shared) {
        Meter meter = null;
        OwnMeasures others = null;
        String note = "";
        try {
            World world = startOf(run, shared);
            meter = new Meter(world, watched);
            others = new OwnMeasures(own, run.game(), world);
            others.listenWith(meter);
            while (world.tic < firstTic + tics && note.isEmpty()) {
                run.tick(world);
                meter.afterTic();
                note = reasonToStop(world);
            }
        } catch (HaltException halt) {
            note = String.valueOf(halt.getMessage());
        }
        Map<Measure, Double> figures = new HashMap<>();
        Map<Measure, String> failures = new HashMap<>();
        if (meter != null && others != null) {
            meter.finish().forEach((measure, figure) -> figures.put(measure, (double) figure));
            others.finish(figures, failures);
        }
        return new Trial(value, run, Map.copyOf(figures), note, Map.copyOf(failures));
    }

    /** A run that only adds edits in mid-game begins from a copy, rather than playing all that came before. */
    private World startOf(Run run, World shared) {
        if (firstTic == 0 || run.game() != base.game()) {
            return run.worldAt(firstTic);
        }
        World world = shared.copy();
        List<Edit> edits = run.inputs().edits();
        edits.subList(base.inputs().editsBefore(firstTic + 1), edits.size())
                .forEach(edit -> edit.change().apply(world));
        return world;
    }

    private static String reasonToStop(World world) {
        if (world.phase() != Phase.LEVEL) {
            return "The level ended at tic " + world.tic + ".";
        }
        boolean restarts = !world.options.netGame() && world.players[0].life == Player.Life.AWAITING_REBIRTH;
        return restarts ? "The player died, and restarted at tic " + world.tic + "." : "";
    }
}
