package org.ticscope.sim.debug.words;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** A value is a Double, Boolean, String, {@link Subject}, {@link Position}, {@link TimedEvent} or {@link Nothing}. */
public final class Values {
    /** In the order of Doom's numbers for them. */
    public static final List<String> DIRECTIONS = TypedName.DIRECTIONS;

    private Values() {}

    /** A name as it is compared: without case, spaces or punctuation. */
    public static String key(String name) {
        return TypedName.key(name);
    }

    /** An enum constant as a lesson writes it. */
    public static String wordFor(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E> E constant(E[] constants, String name) {
        return Arrays.stream(constants)
                .filter(each -> key(String.valueOf(each)).equals(key(name)))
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

    /** Degrees, from a number or a compass direction. */
    public static double degrees(Object value) {
        int direction = value instanceof String name ? DIRECTIONS.indexOf(name) : -1;
        return direction >= 0 ? direction * 45 : number(value);
    }

    public static Mobj mobj(Object value, World world) {
        Mobj mobj = value instanceof Subject subject ? subject.mobjIn(world) : null;
        if (mobj == null) {
            throw expected("a thing that is in the world", value);
        }
        return mobj;
    }

    public static Position spot(Object value, World world) {
        return value instanceof Position spot ? spot : Position.of(mobj(value, world));
    }

    public static boolean same(Object one, Object other) {
        if (one instanceof String a && other instanceof String b) {
            return key(a).equals(key(b));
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

    /** The value as a lesson's text shows it. */
    public static String show(Object value, World world) {
        if (value instanceof Subject subject) {
            Mobj mobj = subject.mobjIn(world);
            return mobj != null && mobj.isPlayer() ? "the player" : subject.title(world);
        }
        return plain(value);
    }

    public static String plain(Object value) {
        if (value instanceof Double number) {
            return Figures.decimal(number, 2);
        }
        if (value instanceof Boolean truth) {
            return truth ? "yes" : "no";
        }
        if (value instanceof Position spot) {
            return "(" + Figures.decimal(spot.x(), 0) + ", " + Figures.decimal(spot.y(), 0) + ")";
        }
        if (value instanceof TimedEvent happening) {
            return Topics.nameOf(happening.event().topic()) + " at tic " + happening.tic();
        }
        return value == Nothing.NONE ? "none" : value.toString();
    }

    static Object finite(Object value) {
        if (value instanceof Double number && !Double.isFinite(number)) {
            throw new BadInputException("this divides by zero, or gives a number that is too large");
        }
        return value;
    }

    static Object thinker(int id) {
        return id == 0 ? Nothing.NONE : Subject.thinker(id);
    }

    static Object direction(int number) {
        return number >= 0 && number < 8 ? DIRECTIONS.get(number) : Nothing.NONE;
    }

    public static BadInputException expected(String what, Object found) {
        return new BadInputException("expected " + what + ", and found " + plain(found));
    }
}
