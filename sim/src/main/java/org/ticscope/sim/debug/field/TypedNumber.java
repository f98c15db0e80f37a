package org.ticscope.sim.debug.field;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them, whatever their keyboard and country. */
public final class TypedNumber {
    private static final Pattern MARKED_HEX = Pattern.compile("(?:0x|\\$)(\\p{XDigit}{1,8})");
    private static final Pattern GROUPED =
            Pattern.compile("([-+]?[1-9]\\d{0,2}([ ,.'_])\\d{3}(?:\\2\\d{3}){0,3})(?:(?!\\2)[.,](\\d{1,20}))?");
    private static final Pattern UNGROUPED = Pattern.compile("[-+]?(\\d{1,15}([.,]\\d{0,20})?|[.,]\\d{1,20})");

    private TypedNumber() {}

    /** In lower case, with wide digits, odd spaces, dashes and apostrophes made plain. */
    public static String tidy(String typed) {
        // Left to the normaliser, 14½ would become 141/2, and 2⁸ would become 28.
        String spaced = typed.replace('º', '°').replaceAll("[¼-¾⅐-⅞]", " $0").replaceAll("[¹²³⁰⁴-⁹]+", "^$0");
        return Normalizer.normalize(spaced, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[−‐–—]", "-")
                .replace('’', '\'')
                .replace('⁄', '/')
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Up to 32 bits that are marked as hex: 0x6540 or $6540. Groups of digits may be set apart. */
    public static OptionalLong markedHex(String typed) {
        Matcher hex = MARKED_HEX.matcher(tidy(typed).replaceAll("[ _']", ""));
        return hex.matches() ? OptionalLong.of(Long.parseLong(hex.group(1), 16)) : OptionalLong.empty();
    }

    /** What a decimal can mean: nothing, one number, or two for the likes of "1,250", with the whole number first. */
    public static List<Double> decimals(String typed) {
        String text = tidy(typed).replaceFirst("^([-+]) ", "$1");
        List<Double> readings = new ArrayList<>();
        Matcher grouped = GROUPED.matcher(text);
        // One point alone is a decimal point: it is how Ticscope itself writes fractions.
        if (grouped.matches() && !text.matches("[-+]?\\d+\\.\\d+")) {
            String fraction = grouped.group(3);
            readings.add(Double.parseDouble(
                    grouped.group(1).replace(grouped.group(2), "") + (fraction == null ? "" : "." + fraction)));
        }
        if (UNGROUPED.matcher(text).matches()) {
            readings.add(Double.parseDouble(text.replace(',', '.')));
        }
        return List.copyOf(readings);
    }
}
