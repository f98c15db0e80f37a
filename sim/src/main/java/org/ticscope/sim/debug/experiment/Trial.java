package org.ticscope.sim.debug.experiment;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Run;

/**
 * One run of an experiment.
 *
 * @param note why it stopped early, or ""
 */
public record Trial(BigDecimal value, Run run, Map<Measure, Integer> measures, String note) {
    public @Nullable Integer get(Measure measure) {
        return measures.get(measure);
    }
}
