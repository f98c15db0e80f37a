package org.ticscope.sim.debug.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** Follows one run for the user's own measures. */
final class OwnMeasures {
    private final World world;
    private final int firstTic;
    private final Map<Measure, RunningValue> values = new LinkedHashMap<>();

    OwnMeasures(List<Measure> measures, Game game, World world) {
        this.world = world;
        firstTic = world.tic;
        var setting = new Setting(game);
        measures.forEach(measure -> values.put(measure, RunningValue.of(measure.expression(), setting, world)));
    }

    /** Listens to the world along with the meter, which needs only the marks. */
    void listenWith(Meter meter) {
        RunningValue[] listeners =
                values.values().stream().filter(RunningValue::listens).toArray(RunningValue[]::new);
        if (listeners.length == 0) {
            world.probe.listenForMarks(meter);
            return;
        }
        world.probe.listen(event -> {
            meter.on(event);
            for (RunningValue listener : listeners) {
                listener.hear(event, world);
            }
        });
    }

    /** One that cannot be worked out in this run spoils neither the other measures nor the other runs. */
    void finish(Map<Measure, Double> figures, Map<Measure, String> failures) {
        values.forEach((measure, value) -> {
            try {
                Double figure = Measure.figureOf(value.valueIn(world, world.tic), firstTic);
                if (figure != null) {
                    figures.put(measure, figure);
                }
            } catch (BadInputException failure) {
                failures.put(measure, String.valueOf(failure.getMessage()));
            }
        });
    }
}
