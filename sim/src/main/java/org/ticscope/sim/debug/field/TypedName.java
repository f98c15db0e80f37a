package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.StateRow;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;

/** Names as people type them: case, spaces, punctuation and Doom's prefixes make no difference. */
public final class TypedName {
    /** In the order of Doom's numbers for them. */
    public static final List<String> DIRECTIONS =
            Stream.concat(English.COMPASS.stream(), Stream.of("none")).toList();

    private TypedName() {}

    /** Eighths of a turn from east, for "north-west" or "NW". */
    public static OptionalInt direction(String typed) {
        String wanted = Spelling.key(typed);
        return IntStream.range(0, 8)
                .filter(i -> Stream.of(DIRECTIONS.get(i), DIRECTIONS.get(i).replaceAll("\\B\\w", ""))
                        .map(Spelling::key)
                        .anyMatch(wanted::equals))
                .findFirst();
    }

    /** The state with this whole name, such as S_POSS_ATK2 or POSS_ATK2. */
    static OptionalInt state(Tables tables, String typed) {
        String wanted = Spelling.key(typed);
        if (wanted.equals("none")) {
            return OptionalInt.of(StateId.NULL);
        }
        return Stream.of("s" + wanted, wanted)
                .flatMapToInt(name -> IntStream.range(0, tables.stateCount())
                        .filter(number ->
                                Spelling.key(tables.state(number).name()).equals(name)))
                .findFirst();
    }

    /** Writes out a short name such as ATK2, if the owner's family of states has it. Other text is left as it is. */
    static String stateOf(World world, FieldOwner owner, String typed) {
        Tables tables = world.tables;
        if (owner instanceof StateRow) {
            return stateAmong(tables, tables.state(owner.number()), typed);
        }
        Mobj mobj = owner.mobjIn(world);
        MobjInfo info = owner instanceof TypeRow row ? tables.info(row.type()) : mobj == null ? null : mobj.info;
        return info == null ? typed : stateAmong(tables, tables.state(info.get(MobjField.SPAWN_STATE)), typed);
    }

    private static String stateAmong(Tables tables, State relative, String typed) {
        String family = relative.name().replaceFirst("^(S_[^_]*?)\\d?$|^(S_[^_]+)_.*", "$1$2");
        OptionalInt found =
                typed.chars().anyMatch(Character::isLetter) ? state(tables, family + "_" + typed) : OptionalInt.empty();
        return found.isPresent() && state(tables, typed).isEmpty()
                ? tables.state(found.getAsInt()).name()
                : typed;
    }

    /** An action by Doom's name or ours. A blank, a dash and "none" are all no action. */
    public static Action action(String typed) {
        String wanted = TypedNumber.tidy(typed).matches("-?") ? "none" : Spelling.key(typed);
        return Action.ALL.stream()
                .filter(action -> action != Action.NONE
                        && List.of(wanted, "a" + wanted).contains(Spelling.key(action.doomName())))
                .findFirst()
                .or(() -> Action.ALL.stream()
                        .filter(action -> Spelling.key(action.name()).equals(wanted))
                        .findFirst())
                .orElseThrow(() -> new BadInputException("there is no action called \"" + typed + "\"; - means none"));
    }

    /** Reads a flag word: decimal, signed or not, hex after 0x, Doom's names, or a sum of these joined by + or |. */
    public static int flagWord(String text) {
        int word = 0;
        for (String part : text.strip().toUpperCase(Locale.ROOT).split("\\s*[+|]\\s*", -1)) {
            int bit = Flags.NAMES.indexOf(part.startsWith("MF_") ? part : "MF_" + part);
            word |= bit >= 0 ? 1 << bit : number(part);
        }
        return word;
    }

    private static int number(String text) {
        long value = text.matches("0X\\p{XDigit}{1,8}")
                ? Long.parseLong(text.substring(2), 16)
                : text.matches("-?\\d{1,10}") ? Long.parseLong(text) : Long.MAX_VALUE;
        if (value < Integer.MIN_VALUE || value > 0xFFFF_FFFFL) {
            throw new BadInputException("\"" + text + "\" is neither a number of 32 bits nor one of Doom's flags");
        }
        return (int) value;
    }
}
