package org.ticscope.sim.scenario;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.TextPlace;

/** Whole-number arithmetic inside ${...}: + - * / % and brackets. */
final class Sum {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
    private static final int MAX_LENGTH = 200;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final UnaryOperator<String> values;
    private final TextPlace where;

    private Sum(UnaryOperator<String> values, TextPlace where) {
        this.values = values;
        this.where = where;
    }

    static long evaluate(String text, UnaryOperator<String> values, TextPlace where) {
        if (text.length() > MAX_LENGTH) {
            throw where.mistake("a sum may be at most " + MAX_LENGTH + " characters long");
        }
        var sum = new Sum(values, where);
        TOKEN.matcher(text).results().map(MatchResult::group).forEach(sum.tokens::add);
        try {
            long value = sum.terms();
            if (!sum.tokens.isEmpty()) {
                throw sum.malformed();
            }
            return value;
        } catch (ArithmeticException e) {
            throw where.mistake("this sum divides by zero or grows too large");
        }
    }

    private long terms() {
        long value = factors();
        while (true) {
            if (accept("+")) {
                value = Math.addExact(value, factors());
            } else if (accept("-")) {
                value = Math.subtractExact(value, factors());
            } else {
                return value;
            }
        }
    }

    private long factors() {
        long value = operand();
        while (true) {
            if (accept("*")) {
                value = Math.multiplyExact(value, operand());
            } else if (accept("/")) {
                value = Math.floorDiv(value, operand());
            } else if (accept("%")) {
                value = Math.floorMod(value, operand());
            } else {
                return value;
            }
        }
    }

    private long operand() {
        if (accept("-")) {
            return -operand();
        }
        if (accept("(")) {
            long value = terms();
            if (!accept(")")) {
                throw malformed();
            }
            return value;
        }
        String token = tokens.isEmpty() ? "" : tokens.remove();
        String number = token.matches("[A-Za-z]\\w*") ? values.apply(token) : token;
        if (!number.matches("-?\\d{1,10}")) {
            throw malformed();
        }
        return Long.parseLong(number);
    }

    private boolean accept(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private BadInputException malformed() {
        return where.mistake("a sum is made of whole numbers, number parameters, + - * / % and brackets");
    }
}
