package org.ticscope.app.shell.workbench;

/** How fast the world plays. */
public enum Speed {
    TICS_1(1, "1 tic/s"),
    TICS_2(2, "2 tics/s"),
    TICS_5(5, "5 tics/s"),
    QUARTER(8.75, "¼ speed"),
    HALF(17.5, "½ speed"),
    NORMAL(35, "Normal"),
    DOUBLE(70, "2× speed"),
    TIMES_4(140, "4× speed"),
    TIMES_16(560, "16× speed"),
    FASTEST(Double.POSITIVE_INFINITY, "Fastest");

    private final double ticsPerSecond;
    private final String title;

    Speed(double ticsPerSecond, String title) {
        this.ticsPerSecond = ticsPerSecond;
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** So many speeds faster, or slower if negative, stopping at the ends. */
    public Speed shifted(int steps) {
        return values()[Math.max(0, Math.min(values().length - 1, ordinal() + steps))];
    }

    long nanosPerTic() {
        return Math.round(1e9 / ticsPerSecond);
    }
}
