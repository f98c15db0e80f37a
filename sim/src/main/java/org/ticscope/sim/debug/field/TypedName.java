package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.text.English;

/** Names as people type them: case, spaces, punctuation and Doom's prefixes make no difference. */
public final class TypedName {
    /** In the order of Doom's numbers for them. */
    public static final List<String> DIRECTIONS =
            Stream.concat(English.COMPASS.stream(), Stream.of("none")).toList();

    private TypedName() {}

    /** A name as it is compared. */
    public static String key(String name) {
        var key = new StringBuilder();
        name.toLowerCase(Locale.ROOT)
                .replace("*", "star")
                .chars()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.toString();
    }

    /** Eighths of a turn from east, for "north-west" or "NW". */
    public static OptionalInt direction(String typed) {
        String wanted = key(typed);
        return IntStream.range(0, 8)
                .filter(i -> Stream.of(DIRECTIONS.get(i), DIRECTIONS.get(i).replaceAll("\\B\\w", ""))
                        .map(TypedName::key)
                        .anyMatch(wanted::equals))
                .findFirst();
    }

    /** The state with this whole name, such as S_POSS_ATK2 or POSS_ATK2. */
    static OptionalInt state(Tables tables, String typed) {
        String wanted = key(typed);
        if (wanted.equals("none")) {
            return OptionalInt.of(StateId.NULL);
        }
        return Stream.of("s" + wanted, wanted)
                .flatMapToInt(name -> IntStream.range(0, tables.stateCount())
                        .filter(number -> key(tables.state(number).name()).equals(name)))
                .findFirst();
    }

    /** Writes out a short name such as ATK2, if the family of a given state has it. Other text is left as it is. */
    public static String stateAmong(Tables tables, State relative, String typed) {
        String family = relative.name().replaceFirst("^(S_[^_]*?)\\d?$|^(S_[^_]+)_.*", "$1$2");
        OptionalInt found =
                typed.chars().anyMatch(Character::isLetter) ? state(tables, family + "_" + typed) : OptionalInt.empty();
        return found.isPresent() && state(tables, typed).isEmpty()
                ? tables.state(found.getAsInt()).name()
                : typed;
    }

    /** The same among the states of a type. */
    public static String stateOf(Tables tables, MobjType type, String typed) {
        return stateAmong(tables, tables.state(tables.info(type).get(MobjField.SPAWN_STATE)), typed);
    }

    /** A blank, a dash and "none" are all no action. */
    public static Optional<Action> action(String typed) {
        String wanted = key(typed);
        return wanted.equals("none") || TypedNumber.tidy(typed).matches("-?")
                ? Optional.of(Action.NONE)
                : Action.ALL.stream()
                        .filter(action -> action != Action.NONE
                                && List.of(wanted, "a" + wanted).contains(key(action.doomName())))
                        .findFirst();
    }
}
