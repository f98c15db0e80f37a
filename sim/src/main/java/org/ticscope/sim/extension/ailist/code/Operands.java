package org.ticscope.sim.extension.ailist.code;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Token;

/** Reads the numbers and names that stand for operands. */
final class Operands {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*");
    private static final Pattern HEX = Pattern.compile("0x([0-9a-f]{1,15})");
    private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,18}");
    private static final Pattern MEASURE = Pattern.compile("([0-9]{1,12}(?:\\.[0-9]{1,12})?)([a-z%]+)");
    private static final Pattern LIST_ID = Pattern.compile("[0-9a-f]{4}|[0-9]");

    private final Map<String, String> definitions = new HashMap<>();

    static boolean isName(String word) {
        return NAME.matcher(word).matches();
    }

    /** Lets a name stand for a word in the lines that follow. */
    void define(String name, String word) {
        if (!isName(name)) {
            throw new BadInputException(Token.quoted(name) + " cannot be a name: start it with a letter");
        }
        if (definitions.putIfAbsent(lower(name), expand(word)) != null) {
            throw new BadInputException(Token.quoted(name) + " is already defined");
        }
    }

    String expand(String word) {
        return definitions.getOrDefault(lower(word), word);
    }

    /** The value of a word. Bits may be joined with "|". */
    int value(Slot slot, String word) {
        if (slot == Slot.LIST) {
            return listId(expand(word));
        }
        long value = 0;
        for (String part : expand(word).split("\\|", -1)) {
            value |= single(slot, expand(part));
        }
        return fit(slot, value, word);
    }

    /** Whether a word stands for a number with this operand's suffix, such as 90deg. */
    boolean hasUnit(Slot slot, String word) {
        return lower(expand(word)).endsWith(Units.suffix(slot));
    }

    static int listId(String word) {
        String lower = lower(word);
        if (LIST_ID.matcher(lower).matches()) {
            return Integer.parseInt(lower, 16);
        }
        if (!HEX.matcher(lower).matches() && !Codes.namesFor(Slot.LIST).containsKey(lower)) {
            throw new BadInputException(Token.quoted(word)
                    + " is not a list id: write four hexadecimal digits, such as 0401" + choices(Slot.LIST));
        }
        return fit(Slot.LIST, single(Slot.LIST, word), word);
    }

    private static int fit(Slot slot, long value, String word) {
        if (value > slot.largest()) {
            throw new BadInputException("%s is too large: the %s operand runs from 0 to %d"
                    .formatted(Token.quoted(word), slot.word(), slot.largest()));
        }
        return (int) value;
    }

    private static long single(Slot slot, String word) {
        String lower = lower(word);
        Integer named = Codes.namesFor(slot).get(lower);
        if (named != null) {
            return named;
        }
        if (HEX.matcher(lower).matches()) {
            return Long.parseLong(lower.substring(2), 16);
        }
        if (DECIMAL.matcher(lower).matches()) {
            return Long.parseLong(lower);
        }
        Matcher measure = MEASURE.matcher(lower);
        if (measure.matches() && measure.group(2).equals(Units.suffix(slot))) {
            return Math.round(Double.parseDouble(measure.group(1)) * Units.perEverydayUnit(slot));
        }
        String unit = Units.suffix(slot).isEmpty() ? "" : ", or a number followed by " + Units.suffix(slot);
        throw new BadInputException("%s will not do as the %s operand: write a whole number from 0 to %d%s%s"
                .formatted(Token.quoted(word), slot.word(), slot.largest(), unit, choices(slot)));
    }

    private static String choices(Slot slot) {
        Set<String> names = new TreeSet<>(Codes.namesFor(slot).keySet());
        return names.isEmpty() ? "" : ", or one of " + String.join(", ", names);
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
