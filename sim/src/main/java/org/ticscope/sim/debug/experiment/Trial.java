package org.ticscope.sim.debug.experiment;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.text.Figures;

/**
 * One run of an experiment.
 *
 * @param note why it stopped early, or ""
 * @param failures why some of the user's own measures could not be worked out
 */
public record Trial(
        BigDecimal value, Run run, Map<Measure, Double> measures, String note, Map<Measure, String> failures) {
    public @Nullable Double get(Measure measure) {
        return measures.get(measure);
    }

    /** The same for a table or a sheet, with no trailing zeros. */
    public @Nullable BigDecimal rounded(Measure measure, int places) {
        Double figure = get(measure);
        return figure == null ? null : new BigDecimal(Figures.decimal(figure, places));
    }
}
