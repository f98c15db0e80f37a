package org.ticscope.sim.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plurals, lists and the names of directions. */
public final class English {
    /** Anticlockwise from east, as Doom numbers them. */
    public static final List<String> COMPASS =
            List.of("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east");

    private English() {}

    /** Such as "1 tic" or "3 entries". */
    public static String count(long number, String noun) {
        return number + " " + plural(number, noun);
    }

    /** Such as "no ghosts" or "1 ghost". */
    public static String countOrNo(long number, String noun) {
        return number == 0 ? "no " + plural(0, noun) : count(number, noun);
    }

    /** The noun alone, as it goes with a number. */
    public static String plural(long number, String noun) {
        return number == 1
                ? noun
                : noun.replaceFirst("(?<=[^aeiou])y$", "ie").replaceFirst("(?<=ch|sh|s|x)$", "e") + "s";
    }

    /** Such as "3, 4 and 9". */
    public static String listed(List<?> items, String lastJoint) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + lastJoint + " " + words.get(last);
    }

    /** Joins the parts that are not empty. */
    public static String joined(String joint, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(joint));
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Drops a title's capital, unless it starts an abbreviation. */
    public static String inSentence(String title) {
        return Character.isUpperCase(title.charAt(1))
                ? title
                : Character.toLowerCase(title.charAt(0)) + title.substring(1);
    }

    /** A constant's name as words, such as "rocket launcher". */
    public static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** The same as one word of a file or a command, such as "rocket-launcher". */
    public static String hyphenated(Enum<?> constant) {
        return words(constant).replace(' ', '-');
    }

    /** Such as 1st, 12th or 23rd. */
    public static String ordinal(int number) {
        int last = number % 100 / 10 == 1 ? 0 : number % 10;
        return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
}
