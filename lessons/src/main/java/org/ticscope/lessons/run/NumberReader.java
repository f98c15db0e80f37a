package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ticscope.sim.debug.field.TypedNumber;
import org.ticscope.sim.input.BadInputException;

/** Reads a number that a student has typed in answer to one question. */
final class NumberReader {
    private static final int MAX_LENGTH = 100;
    private static final Pattern HEX_INVITED = Pattern.compile("(?i)\\bhex(ad\\w+)?\\b");
    private static final Pattern WORD = Pattern.compile("\\p{L}+|[°%]");
    private static final Pattern FRACTION = Pattern.compile("(?:(\\d{1,9}) )?(\\d{1,9}) ?/ ?([1-9]\\d{0,8})");
    private static final Pattern IN_WORDS =
            Pattern.compile("(?:[=~≈] ?)?((?:\\p{L}+ )*)([-+.,$\\d].*?)((?:[ /]?(?:\\p{L}+|[°%]))*+)\\.?");
    private static final List<String> SMALL_NUMBERS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Map<String, String> OTHER_SPELLINGS =
            Map.of("°", "degree", "deg", "degree", "%", "cent", "percent", "cent", "tick", "tic", "hp", "health");

    private final double answer;
    private final String unit;
    private final boolean hexInvited;
    private final Set<String> harmlessWords = new HashSet<>(Set.of("about", "roughly", "in", "at", "map", "per"));

    NumberReader(double answer, String unit, Prose ask, List<Prose> hints) {
        this.answer = answer;
        this.unit = unit;
        hexInvited = Stream.concat(Stream.of(ask), hints.stream())
                .anyMatch(prose -> HEX_INVITED.matcher(prose.markdown()).find());
        // Any other word may be another unit: "2 seconds" is no answer in tics.
        harmlessWords.addAll(wordsOf(unit.isEmpty() ? Markdown.plainText(ask.markdown()) : unit));
        harmlessWords.removeAll(Set.of("not", "than", "or", "minus", "second", "half", "hundred", "thousand"));
    }

    /** Where the text can fairly be read in two ways, the student has the benefit of the doubt. */
    double read(String typed) {
        String text = TypedNumber.tidy(typed);
        List<Double> readings = text.length() > MAX_LENGTH ? List.of() : readingsOf(text.replace("`", ""));
        return readings.stream()
                .min(Comparator.comparingDouble(reading -> Math.abs(reading - answer)))
                .orElseThrow(() -> new BadInputException(
                        "Type a number" + (unit.isEmpty() ? "" : " in " + unit) + ", such as 12 or 0.5."));
    }

    private List<Double> readingsOf(String text) {
        List<Double> readings = bare(text);
        if (!readings.isEmpty()) {
            return readings;
        }
        String[] first = text.split(" ", 2);
        int small = SMALL_NUMBERS.indexOf(first[0].replaceFirst("\\.$", "")
                .replace("none", "zero")
                .replace("once", "one")
                .replace("twice", "two"));
        Matcher phrase = IN_WORDS.matcher(small < 0 ? text : small + text.substring(first[0].length()));
        return phrase.matches() && harmlessWords.containsAll(wordsOf(phrase.group(1) + phrase.group(3)))
                ? bare(phrase.group(2))
                : List.of();
    }

    private List<Double> bare(String text) {
        List<Double> readings = new ArrayList<>();
        // "1,200" is not taken for 1.2 when the answer is a count.
        TypedNumber.decimals(text).stream()
                .limit(answer == Math.rint(answer) ? 1 : 2)
                .forEach(readings::add);
        if (hexInvited || text.startsWith("0x") || text.startsWith("$")) {
            Stream.of(text, "0x" + text.replaceFirst("^#|h$", ""))
                    .flatMapToLong(hex -> TypedNumber.markedHex(hex).stream())
                    .forEach(bits -> readings.add((double) bits));
        }
        Matcher fraction = FRACTION.matcher(text);
        if (fraction.matches()) {
            readings.add((fraction.group(1) == null ? 0 : Double.parseDouble(fraction.group(1)))
                    + Double.parseDouble(fraction.group(2)) / Double.parseDouble(fraction.group(3)));
        }
        return readings;
    }

    /** Whether a response brings a word or sign of its own for what it counts. */
    static boolean endsInUnit(String typed) {
        String text = TypedNumber.tidy(typed);
        return text.matches(".*[\\d ](\\p{L}+|[°%])\\.?")
                && TypedNumber.markedHex(text).isEmpty();
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(TypedNumber.tidy(text))
                .results()
                .map(word -> singular(word.group()))
                .map(word -> OTHER_SPELLINGS.getOrDefault(word, word))
                .toList();
    }

    static String singular(String noun) {
        return noun.replaceFirst("ies$", "y").replaceFirst("(?<=ch|sh)es$|(?<![su])s$", "");
    }
}
