package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** How a field's number is read and written. Every value is an int, as Doom stores it. */
public enum Unit {
    COUNT(""),
    TICS("tics"),
    /** Fixed point, read in map units. */
    LENGTH("units"),
    /** Fixed point, read in map units a tic. */
    SPEED("units/tic"),
    /** A BAM angle, read in degrees. */
    ANGLE("°"),
    /** 0 or 1. */
    SWITCH(""),
    /** A word of flags. */
    BITS(""),
    /** One of the field's choices. */
    CHOICE(""),
    STATE(""),
    /** A mobj's id, or 0 for none. */
    MOBJ(""),
    /** A thinker's id, or 0 for none. */
    THINKER(""),
    /** A sector's number, or -1 for none. */
    SECTOR("");

    private final String suffix;

    Unit(String suffix) {
        this.suffix = suffix;
    }

    public boolean isFixedPoint() {
        return this == LENGTH || this == SPEED;
    }

    /** What to write after the number, if anything. */
    public String suffix() {
        return suffix;
    }

    /** The value for people, without its suffix. */
    public String display(World world, int value) {
        return switch (this) {
            case STATE -> world.tables.state(value).name();
            case MOBJ, THINKER -> value == 0 ? "none" : Subject.thinker(value).title(world);
            default -> plain(value);
        };
    }

    /** The value as a plain number or word, which needs no world. */
    public String plain(int value) {
        return switch (this) {
            case LENGTH, SPEED -> Figures.decimal(Fixed.toDouble(value), 3);
            case ANGLE -> Figures.decimal(Angle.toDegrees(value), 2);
            case SWITCH -> value == 0 ? "off" : "on";
            case BITS -> Figures.hex(value);
            case SECTOR -> value < 0 ? "none" : Integer.toString(value);
            default -> Integer.toString(value);
        };
    }

    /** The value as Doom stores it: in hex for fixed point, angles and flags. */
    public String raw(int value) {
        return this == LENGTH || this == SPEED || this == ANGLE || this == BITS
                ? Figures.hex(value)
                : Integer.toString(value);
    }

    /** Reads what {@link #display} or {@link #raw} writes, and the other ways in which people type it. */
    public int parse(World world, String typed) {
        String text = TypedNumber.tidy(typed);
        if (!suffix.isEmpty()) {
            text = text.replaceFirst(" ?(" + suffixAsTyped() + ")$", "");
        }
        if (text.isEmpty() && this != MOBJ) {
            throw new BadInputException("a value is needed");
        }
        OptionalInt named = this == STATE
                ? TypedName.state(world.tables, text)
                : this == ANGLE ? TypedName.direction(text) : OptionalInt.empty();
        if (named.isPresent()) {
            return this == ANGLE ? Angle.ofDegrees(named.getAsInt() * 45) : named.getAsInt();
        }
        OptionalLong bits = TypedNumber.markedHex(text);
        if (bits.isPresent()) {
            return (int) bits.getAsLong();
        }
        return switch (this) {
            case LENGTH, SPEED -> fixed(text);
            case ANGLE -> Angle.ofDegrees(number(text) % 360);
            case SWITCH -> onOrOff(text);
            case STATE -> {
                if (!text.matches("\\d+")) {
                    throw new BadInputException("there is no state called \"" + typed.strip() + "\"");
                }
                yield whole(text);
            }
            case MOBJ, THINKER ->
                text.isEmpty() || text.equals("none") ? 0 : whole(text.replaceAll("^.*[ #](-?\\d+)\\)?$", "$1"));
            default -> whole(text);
        };
    }

    private String suffixAsTyped() {
        return switch (this) {
            case TICS -> "tick?s?";
            case ANGLE -> "°|deg(rees?)?";
            default -> "(map )?units?" + (this == SPEED ? "( ?/ ?tic| a tic| per tic)?" : "");
        };
    }

    private static int fixed(String text) {
        double units = number(text);
        if (Math.abs(units) > Short.MAX_VALUE) {
            throw new BadInputException(text + " does not fit in 16.16 fixed point, which reaches 32767");
        }
        return Fixed.nearest(units);
    }

    private static double number(String text) {
        List<Double> readings = TypedNumber.decimals(text);
        if (readings.size() != 1) {
            throw new BadInputException("\"" + text + "\" "
                    + (readings.isEmpty()
                            ? "is not a number"
                            : "can be read in two ways: type " + text.replace(",", "") + " or "
                                    + text.replace(',', '.')));
        }
        return readings.get(0);
    }

    private static int whole(String text) {
        return TypedNumber.decimals(text).stream()
                .findFirst()
                .filter(number -> number == number.intValue())
                .orElseThrow(() -> new BadInputException("\"" + text + "\" is not a whole number that fits in 32 bits"))
                .intValue();
    }

    private static int onOrOff(String text) {
        return switch (text) {
            case "on", "yes", "true", "1" -> 1;
            case "off", "no", "false", "0" -> 0;
            default -> throw new BadInputException("\"" + text + "\" is neither on nor off");
        };
    }
}
