package org.ticscope.sim.debug.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.Spreadsheet;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.text.English;

/** What an experiment found, one trial for each value. */
public record Results(Experiment experiment, List<Trial> trials) {
    static final List<String> OTHER_COLUMNS = List.of("scene", "varied", "value", "note");
    static final String SEED_COLUMN = "seed";

    /** A measure's values in rising order, without the runs that have none. */
    public double[] sorted(Measure measure) {
        return trials.stream()
                .filter(trial -> trial.measures().containsKey(measure))
                .mapToDouble(trial -> trial.measures().getOrDefault(measure, 0.0))
                .sorted()
                .toArray();
    }

    /** Such as "median 41, from 12 to 90; never in 3 runs". */
    public String summary(Measure measure) {
        double[] values = sorted(measure);
        return English.joined("; ", values.length == 0 ? "" : spread(measure, values), gaps(trials, measure));
    }

    /** What became of the runs that have no value, or "". */
    static String gaps(List<Trial> trials, Measure measure) {
        List<String> failures = trials.stream()
                .flatMap(trial -> Stream.ofNullable(trial.failures().get(measure)))
                .toList();
        long missing =
                trials.stream().filter(trial -> trial.get(measure) == null).count() - failures.size();
        return English.joined(
                "; ",
                missing == 0 ? "" : missing == trials.size() ? "never" : "never in " + missing,
                failures.isEmpty() ? "" : "failed in " + failures.size() + ": " + failures.get(0));
    }

    private String spread(Measure measure, double[] values) {
        double last = values[values.length - 1];
        if (values[0] == last) {
            return (values.length == trials.size() ? "always " : "") + Values.plain(last);
        }
        // The median of a condition would hide how often it held.
        if (measure.looksLikeACondition(values)) {
            return "1 (yes) in " + (int) Arrays.stream(values).sum() + " of " + values.length;
        }
        return "median " + Values.plain(values[(values.length - 1) / 2]) + ", from " + Values.plain(values[0]) + " to "
                + Values.plain(last);
    }

    /** Each mind's runs, if minds were compared. */
    public List<Standing> standings() {
        Contest contest = experiment.variation().contest();
        Set<Measure> conditions = experiment.own().stream()
                .filter(measure -> measure.looksLikeACondition(sorted(measure)))
                .collect(Collectors.toSet());
        return contest == null
                ? List.of()
                : contest.entrants().stream()
                        .map(entrant -> new Standing(
                                entrant.name(),
                                trials.stream()
                                        .filter(trial ->
                                                contest.entrantOf(trial.value()).equals(entrant))
                                        .toList(),
                                conditions))
                        .toList();
    }

    public String title() {
        return experiment.base().game().title() + ": " + trials.size() + " runs of " + experiment.tics()
                + " tics, varying " + experiment.variation().title()
                + (experiment.watched() == 0 ? "" : ", watching mobj " + experiment.watched());
    }

    public byte[] csv() {
        var sheet = new Spreadsheet();
        Contest contest = experiment.variation().contest();
        sheet.row(Stream.of(
                        contest == null
                                ? Stream.of("scene", "varied", "value")
                                : Stream.of("scene", "varied", "value", SEED_COLUMN),
                        Measure.BUILT_IN.stream().map(Measure::key),
                        Stream.of("note"),
                        experiment.own().stream().map(Measure::key))
                .flatMap(Function.identity())
                .toList());
        for (Trial trial : trials) {
            List<@Nullable Object> cells = new ArrayList<>(List.of(
                    experiment.base().game().title(), experiment.variation().title()));
            cells.addAll(
                    contest == null
                            ? List.of(trial.value())
                            : List.of(contest.entrantOf(trial.value()).name(), contest.seedOf(trial.value())));
            Measure.BUILT_IN.forEach(measure -> cells.add(trial.rounded(measure, 0)));
            cells.add(trial.note());
            experiment.own().forEach(measure -> cells.add(trial.rounded(measure, 6)));
            sheet.row(cells);
        }
        return sheet.bytes();
    }
}
