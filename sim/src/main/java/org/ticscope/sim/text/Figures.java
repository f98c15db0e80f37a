package org.ticscope.sim.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as text, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** Rounded to at most so many places, with no trailing zeros. */
    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value)
                .setScale(places, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** All 32 bits, such as "0x00010000". */
    public static String hex(int value) {
        return String.format(Locale.ROOT, "0x%08X", value);
    }

    /** Such as "1:05" or "1:02:05". */
    public static String clock(int seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}
