package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Spelling;

/** The values that a field accepts: its choices if it has any, and otherwise a range. */
public record FieldLimits(int min, int max, List<Choice> choices) {
    public static final FieldLimits NONE = between(Integer.MIN_VALUE, Integer.MAX_VALUE);

    static FieldLimits between(int min, int max) {
        return new FieldLimits(min, max, List.of());
    }

    static FieldLimits units(int min, int max) {
        return between(Fixed.of(min), Fixed.of(max));
    }

    public static FieldLimits oneOf(List<Choice> choices) {
        return new FieldLimits(Integer.MIN_VALUE, Integer.MAX_VALUE, choices);
    }

    /** The choice with this name. Where there are choices, text that is no number has to be one of them. */
    Optional<Integer> named(String text) {
        String name = text.strip();
        Optional<Integer> found = choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> choices.stream()
                        .filter(choice -> isSpelling(name, choice))
                        .findFirst())
                .map(Choice::value);
        if (found.isEmpty() && !choices.isEmpty() && !name.matches("-?\\d+")) {
            throw notAChoice("\"" + name + "\"");
        }
        return found;
    }

    private static boolean isSpelling(String typed, Choice choice) {
        OptionalInt direction = TypedName.direction(typed);
        return direction.isPresent()
                ? choice.name().equals(TypedName.DIRECTIONS.get(direction.getAsInt()))
                : typed.chars().anyMatch(Character::isLetter)
                        && Spelling.key(choice.name()).equals(Spelling.key(typed));
    }

    void check(World world, String label, Unit unit, int value) {
        if (!choices.isEmpty() && choices.stream().noneMatch(choice -> choice.value() == value)) {
            throw notAChoice(Integer.toString(value));
        }
        if (value < min || value > max) {
            throw new BadInputException(unit.plain(value) + " is out of range for " + label + ": give "
                    + unit.plain(min) + " to " + unit.plain(max));
        }
        if (unit == Unit.SWITCH && value != 0 && value != 1) {
            throw new BadInputException(value + " is neither on (1) nor off (0)");
        }
        if (unit == Unit.STATE && (value < 0 || value >= world.tables.stateCount())) {
            throw new BadInputException(
                    "there is no state " + value + ": they run from 0 to " + (world.tables.stateCount() - 1));
        }
        if (unit == Unit.MOBJ && value != 0 && world.level.mobj(value) == null) {
            throw new BadInputException("there is no mobj " + value + " at this moment");
        }
    }

    private BadInputException notAChoice(String what) {
        String some = choices.stream().limit(10).map(Choice::name).collect(Collectors.joining(", "));
        return new BadInputException(what + " is not one of: " + some + (choices.size() > 10 ? " and others" : ""));
    }
}
