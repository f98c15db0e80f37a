package org.ticscope.sim.debug.experiment;

import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.text.Figures;

/** A mean, and the interval that holds the true mean with 95% confidence. One value alone gives no interval. */
public record Estimate(double mean, double low, double high, int count) {
    private static final double Z = 1.959964;

    /** Student's t at 97.5%, for the degrees of freedom that are too few for its series. */
    private static final List<Double> T_FOR_FEW = List.of(12.706, 4.303, 3.182, 2.776);

    /** By Student's t. */
    static Estimate ofMean(double[] values) {
        int count = values.length;
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        double margin = count == 1 ? 0 : studentsT(count - 1) * Math.sqrt(squares / (count - 1) / count);
        return new Estimate(mean, mean - margin, mean + margin, count);
    }

    /** By Wilson's interval, which stays between 0 and 1 and does not vanish when every run agrees. */
    static Estimate ofShare(double[] onesAndZeros) {
        int count = onesAndZeros.length;
        double share = Arrays.stream(onesAndZeros).average().orElseThrow();
        double pull = Z * Z / count;
        double middle = (share + pull / 2) / (1 + pull);
        double margin = Z * Math.sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull);
        return new Estimate(share, middle - margin, middle + margin, count);
    }

    /** The Cornish-Fisher series, good to two decimals from five degrees of freedom. */
    private static double studentsT(int freedom) {
        return freedom <= T_FOR_FEW.size()
                ? T_FOR_FEW.get(freedom - 1)
                : Z + 2.37227 / freedom + 2.82250 / Math.pow(freedom, 2) + 2.55585 / Math.pow(freedom, 3);
    }

    /** Such as "12.5 (10.1 to 14.9)". */
    public String text() {
        return figure(mean) + (count == 1 || low == high ? "" : " (" + figure(low) + " to " + figure(high) + ")");
    }

    private static String figure(double value) {
        return Figures.decimal(value, Math.abs(value) < 10 ? 2 : 1);
    }
}
