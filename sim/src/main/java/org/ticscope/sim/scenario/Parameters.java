package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** The parameters declared so far, and the filling in of $name and ${sum}. */
final class Parameters {
    private static final Pattern USE = Pattern.compile("\\$(?:\\{([^}$]*+)}|([A-Za-z]\\w*+))");
    private static final int MAX_CHOICE_LENGTH = 40;

    private final Map<String, String> overrides;
    private final Map<String, Parameter> declared = new LinkedHashMap<>();

    Parameters(Map<String, String> overrides) {
        this.overrides = overrides;
    }

    /** Reads "NAME DEFAULT from MIN to MAX" or "NAME DEFAULT of WORD...", and "about TEXT" after either. */
    void declare(LineWords words) {
        String name = words.name("the parameter's name");
        TextPlace where = words.where();
        if (!name.matches("\\w+") || declared.containsKey(name)) {
            throw words.error("a parameter needs a name of its own, made of a to z, digits and _");
        }
        String usual = words.next("its default value");
        int min = 0;
        int max = 0;
        List<String> choices = new ArrayList<>();
        if (words.accept("of")) {
            do {
                choices.add(words.next("a choice"));
                if (choices.get(choices.size() - 1).length() > MAX_CHOICE_LENGTH) {
                    throw words.error("this choice is too long");
                }
            } while (words.hasNext() && !words.peek().equals("about"));
        } else {
            words.expect("from");
            min = words.integer("the lowest value", Integer.MIN_VALUE, Integer.MAX_VALUE);
            words.expect("to");
            max = words.integer("the highest value", min, Integer.MAX_VALUE);
        }
        String about = words.accept("about") ? words.rest() : "";
        var parameter =
                new Parameter(name, overrides.getOrDefault(name, usual), usual, min, max, List.copyOf(choices), about);
        for (String value : List.of(usual, parameter.value())) {
            if (!parameter.allows(value)) {
                throw where.mistake(name + " must be " + parameter.range() + ", not '" + Token.shortened(value) + "'");
            }
        }
        declared.put(name, parameter);
    }

    /** All of them, once it is sure that the caller set no other. */
    List<Parameter> finish(String file) {
        for (String name : new TreeSet<>(overrides.keySet())) {
            if (!declared.containsKey(name)) {
                throw new BadInputException(file + ": there is no parameter '" + Token.shortened(name) + "'; it has "
                        + (declared.isEmpty() ? "none" : String.join(", ", declared.keySet())));
            }
        }
        return List.copyOf(declared.values());
    }

    String fill(String text, TextPlace start) {
        if (text.indexOf('$') < 0) {
            return text;
        }
        return USE.matcher(text).replaceAll(use -> {
            TextPlace where = start.atColumn(start.column() + use.start());
            String inside = (use.group(1) == null ? use.group(2) : use.group(1)).strip();
            return Matcher.quoteReplacement(
                    inside.matches("[A-Za-z]\\w*")
                            ? valueOf(inside, where)
                            : Long.toString(Sum.evaluate(inside, name -> valueOf(name, where), where)));
        });
    }

    private String valueOf(String name, TextPlace where) {
        Parameter parameter = declared.get(name);
        if (parameter == null) {
            throw where.mistake("no 'param' line above declares '" + Token.shortened(name) + "'");
        }
        return parameter.value();
    }
}
