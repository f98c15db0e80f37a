package org.ticscope.sim.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a written command line as ports do: at spaces, except between double quotes. Nothing else is special. */
public final class CommandWords {
    /** DOS ended a text with Control-Z, which counts as a blank here. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)(\"?)|[^\\x00- ]+");

    private CommandWords() {}

    public static List<String> of(String line, Runnable onUnclosedQuote) {
        List<String> words = new ArrayList<>();
        for (Matcher found = WORD.matcher(line); found.find(); ) {
            if ("".equals(found.group(2))) {
                onUnclosedQuote.run();
            }
            words.add(found.group(1) == null ? found.group() : found.group(1));
        }
        return words;
    }
}
