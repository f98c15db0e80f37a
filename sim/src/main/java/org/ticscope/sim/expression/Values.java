package org.ticscope.sim.expression;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.text.Spelling;

/** A value is a Double, a Boolean, a String, {@link Nothing}, or a vocabulary's own, shown by its toString. */
public final class Values {
    /** A sum that has no answer. Unlike a value of the wrong sort, it may have one a tic later. */
    public static final class NotFinite extends BadInputException {
        private static final long serialVersionUID = 1L;

        NotFinite() {
            super("this divides by zero, or gives a number that is too large");
        }
    }

    private Values() {}

    /** An enum constant as a lesson writes it. */
    public static String wordFor(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E> E constant(E[] constants, String name) {
        return Arrays.stream(constants)
                .filter(each -> Spelling.key(String.valueOf(each)).equals(Spelling.key(name)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + name + "' is not one of "
                        + Arrays.stream(constants)
                                .map(each -> wordFor(String.valueOf(each)))
                                .collect(Collectors.joining(", "))));
    }

    public static boolean isTrue(Object value) {
        if (value instanceof Double || value instanceof String) {
            throw expected("a condition", value);
        }
        return value instanceof Boolean truth ? truth : value != Nothing.NONE;
    }

    public static double number(Object value) {
        if (value instanceof Double number) {
            return number;
        }
        throw expected("a number", value);
    }

    public static int whole(Object value, int min, int max) {
        double number = number(value);
        if (number != Math.rint(number) || number < min || number > max) {
            throw expected("a whole number from " + min + " to " + max, value);
        }
        return (int) number;
    }

    public static String text(Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw expected("a word in quotes", value);
    }

    /** A number as Doom's 32 bits. */
    public static int bits(Object value) {
        return (int) (long) number(value);
    }

    public static boolean same(Object one, Object other) {
        if (one instanceof String a && other instanceof String b) {
            return a.equals(b) || Spelling.key(a).equals(Spelling.key(b));
        }
        if (one == Nothing.NONE || other == Nothing.NONE) {
            return one == other;
        }
        if (one.getClass() != other.getClass()) {
            throw new BadInputException(
                    plain(one) + " and " + plain(other) + " are different sorts of value, and cannot be compared");
        }
        return one instanceof Double a ? Math.abs(a - number(other)) < 1e-9 : one.equals(other);
    }

    public static String plain(Object value) {
        if (value instanceof Double number) {
            return Figures.decimal(number, 2);
        }
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }

        return value == Nothing.NONE ? "none" : value.toString();
    }

    public static Object finite(Object value) {
        if (value instanceof Double number && !Double.isFinite(number)) {
            throw new NotFinite();
        }
        return value;
    }

    public static BadInputException expected(String what, Object found) {
        return new BadInputException("expected " + what + ", and found " + plain(found));
    }
}
