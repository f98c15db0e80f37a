package org.ticscope.sim.debug.experiment;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ticscope.sim.text.English;

/**
 * One mind's runs in a contest, in the order of their seeds.
 *
 * @param conditions the measures that were only ever yes or no, for any mind
 */
public record Standing(String mind, List<Trial> trials, Set<Measure> conditions) {
    /** Its name, and a warning if its figures come from runs that were cut short. */
    public String title() {
        long stopped = trials.stream().filter(trial -> !trial.note().isEmpty()).count();
        return mind + (stopped == 0 ? "" : " (" + stopped + " cut short)");
    }

    /** Over the runs in which the measure has a value, if any does. */
    public Optional<Estimate> estimate(Measure measure) {
        double[] values = trials.stream()
                .flatMap(trial -> Stream.ofNullable(trial.get(measure)))
                .mapToDouble(Double::doubleValue)
                .toArray();
        if (values.length == 0) {
            return Optional.empty();
        }
        return Optional.of(conditions.contains(measure) ? Estimate.ofShare(values) : Estimate.ofMean(values));
    }

    /** How much more than another's, seed by seed, which cancels the luck that they share. */
    public Optional<Estimate> gainOver(Standing other, Measure measure) {
        DoubleStream.Builder gains = DoubleStream.builder();
        for (int seed = 0; seed < trials.size(); seed++) {
            Double own = trials.get(seed).get(measure);
            Double theirs = other.trials.get(seed).get(measure);
            if (own != null && theirs != null) {
                gains.add(own - theirs);
            }
        }
        return Optional.of(gains.build().toArray())
                .filter(values -> values.length > 0)
                .map(Estimate::ofMean);
    }

    /** Such as "41.5 (38.1 to 44.9); never in 3". */
    public String summary(Measure measure) {
        return English.joined("; ", estimate(measure).map(Estimate::text).orElse(""), Results.gaps(trials, measure));
    }
}
