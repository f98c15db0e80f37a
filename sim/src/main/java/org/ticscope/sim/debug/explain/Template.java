package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wording with gaps: {@code {reference}}, with optional arithmetic and a style, as in {@code {value%8+1:point}}. */
record Template(List<String> words, List<Gap> gaps) {
    private static final Pattern GAP = Pattern.compile("\\{([^}:]+?)((?:[%+*]\\d+)*)(?::([^}]*))?}");
    private static final Pattern OPERATION = Pattern.compile("([%+*])(\\d+)");

    /** A gap between two runs of words. */
    record Gap(Reference reference, String arithmetic, String style) {
        /** {@code {why}} stands for the clause of the last child that can decide. */
        boolean isWhy() {
            return reference.operand().equals("why");
        }

        /** {@code {who}} stands for the thinker that the event's routine works on. */
        boolean isWho() {
            return reference.operand().equals("who");
        }

        /** {@code {detail}} stands for the event's own words. */
        boolean isDetail() {
            return reference.operand().equals("detail");
        }

        /** Works from left to right. */
        int calculate(int operand) {
            int value = operand;
            for (Matcher operation = OPERATION.matcher(arithmetic); operation.find(); ) {
                int number = Integer.parseInt(operation.group(2));
                value = switch (operation.group(1)) {
                    case "%" -> value % number;
                    case "+" -> value + number;
                    default -> value * number;
                };
            }
            return value;
        }
    }

    static Template parse(String text) {
        List<String> words = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        int from = 0;
        for (Matcher gap = GAP.matcher(text); gap.find(); from = gap.end()) {
            words.add(text.substring(from, gap.start()));
            gaps.add(new Gap(Reference.parse(gap.group(1)), gap.group(2), Objects.toString(gap.group(3), "")));
        }
        words.add(text.substring(from));
        return new Template(words, gaps);
    }
}
