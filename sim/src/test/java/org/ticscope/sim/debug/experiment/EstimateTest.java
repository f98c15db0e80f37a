package org.ticscope.sim.debug.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
    /** The values of t are those of any table. */
    @ParameterizedTest
    @CsvSource({"2,12.706", "4,3.182", "6,2.571", "10,2.262", "32,2.040", "256,1.969"})
    void aMeansMarginIsStudentsT(int count, double t) {
        double[] values =
                IntStream.range(0, count).mapToDouble(i -> i % 2 == 0 ? 9 : 11).toArray();

        Estimate estimate = Estimate.ofMean(values);

        assertThat(estimate.mean()).isEqualTo(10);
        assertThat((estimate.high() - 10) * Math.sqrt(count - 1)).isCloseTo(t, within(0.005));
    }

    @Test
    void aShareThatIsNeverSeenMayStillBeAboveNothing() {
        Estimate never = Estimate.ofShare(new double[10]);

        assertThat(never.low()).isCloseTo(0, within(1e-9));
        assertThat(never.high()).isCloseTo(0.2775, within(0.0001));
    }

    @Test
    void oneRunGivesNoInterval() {
        assertThat(Estimate.ofMean(new double[] {7}).text()).isEqualTo("7");
    }
}
