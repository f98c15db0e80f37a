package org.ticscope.sim.debug.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.Spreadsheet;

/** What an experiment found, one trial for each value. */
public record Results(Experiment experiment, List<Trial> trials) {
    /** A measure's values in rising order, without the runs that have none. */
    public int[] sorted(Measure measure) {
        return trials.stream()
                .filter(trial -> trial.measures().containsKey(measure))
                .mapToInt(trial -> trial.measures().getOrDefault(measure, 0))
                .sorted()
                .toArray();
    }

    /** Such as "median 41, from 12 to 90; never in 3 runs". */
    public String summary(Measure measure) {
        int[] values = sorted(measure);
        if (values.length == 0) {
            return "never";
        }
        int last = values[values.length - 1];
        int missing = trials.size() - values.length;
        String spread = values[0] == last
                ? (missing == 0 ? "always " : "") + last
                : "median " + values[(values.length - 1) / 2] + ", from " + values[0] + " to " + last;
        return missing == 0 ? spread : spread + "; never in " + missing;
    }

    public String title() {
        return experiment.base().game().title() + ": " + trials.size() + " runs of " + experiment.tics()
                + " tics, varying " + experiment.variation().title()
                + (experiment.watched() == 0 ? "" : ", watching mobj " + experiment.watched());
    }

    public byte[] csv() {
        var sheet = new Spreadsheet();
        sheet.row(Stream.of(
                        Stream.of("scene", "varied", "value"),
                        Measure.ALL.stream().map(Measure::key),
                        Stream.of("note"))
                .flatMap(Function.identity())
                .toList());
        for (Trial trial : trials) {
            List<@Nullable Object> cells = new ArrayList<>(List.of(
                    experiment.base().game().title(), experiment.variation().title(), trial.value()));
            Measure.ALL.forEach(measure -> cells.add(trial.get(measure)));
            cells.add(trial.note());
            sheet.row(cells);
        }
        return sheet.bytes();
    }
}
