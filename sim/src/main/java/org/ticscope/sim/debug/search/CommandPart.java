package org.ticscope.sim.debug.search;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.TicCommand;

/** One of the four numbers of a command, as a demo stores it and as users write it. */
public enum CommandPart {
    FORWARD,
    STRAFE,
    TURN,
    BUTTONS;

    private static final int BYTE_TURN = 256;

    /** What a turn of 1 is in a command: a demo holds only the top byte, unless it has finer turns. */
    public static int turnUnitOf(Game game) {
        return DemoFormat.hasFineTurns(game.demo()) ? 1 : BYTE_TURN;
    }

    public int of(TicCommand command, int turnUnit) {
        return switch (this) {
            case FORWARD -> command.forward();
            case STRAFE -> command.side();
            case TURN -> command.turn() / turnUnit;
            case BUTTONS -> command.buttons();
        };
    }

    public TicCommand set(TicCommand old, int value, int turnUnit) {
        return new TicCommand(
                this == FORWARD ? value : old.forward(),
                this == STRAFE ? value : old.side(),
                this == TURN ? value * turnUnit : old.turn(),
                this == BUTTONS ? value : old.buttons());
    }

    /** As {@link #read} takes it. */
    public String text(TicCommand command, int turnUnit) {
        return this == BUTTONS ? buttonsText(command) : Integer.toString(of(command, turnUnit));
    }

    /** A number, or for the buttons also words such as "fire+use". */
    public int read(String text, int turnUnit) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        boolean isNumber = word.matches("[-+]?\\d{1,9}");
        if (this == BUTTONS && !isNumber) {
            return Arrays.stream(word.split("\\+", -1))
                    .mapToInt(CommandPart::button)
                    .reduce(0, CommandPart::together);
        }
        // A forward move of -128 is the byte that ends a demo.
        int lowest = switch (this) {
            case FORWARD -> -Byte.MAX_VALUE;
            case STRAFE -> Byte.MIN_VALUE;
            case TURN -> Short.MIN_VALUE / turnUnit;
            case BUTTONS -> 0;
        };
        int highest = this == BUTTONS ? 0xff : this == TURN ? Short.MAX_VALUE / turnUnit : Byte.MAX_VALUE;
        if (!isNumber || Integer.parseInt(word) < lowest || Integer.parseInt(word) > highest) {
            throw new BadInputException(English.words(this) + " takes whole numbers from " + lowest + " to " + highest
                    + ", not \"" + text.strip() + "\".");
        }
        return Integer.parseInt(word);
    }

    /** Values and ranges with commas between them, such as "46:50" or "-50,0,50", in the order given. */
    public List<Integer> readAll(String text, int turnUnit) {
        Set<Integer> values = new LinkedHashSet<>();
        for (String item : text.split(",", -1)) {
            String[] ends = item.split(":", 2);
            int low = read(ends[0], turnUnit);
            int high = read(ends[ends.length - 1], turnUnit);
            if (low > high) {
                throw new BadInputException(English.words(this) + " " + item.strip() + " is an empty range: write "
                        + high + ":" + low + ".");
            }
            IntStream.rangeClosed(low, high).forEach(values::add);
        }
        return List.copyOf(values);
    }

    private static int button(String name) {
        String word = name.strip();
        if (word.matches("weapon[1-8]")) {
            return TicCommand.CHANGE_WEAPON | (word.charAt(word.length() - 1) - '1') << TicCommand.WEAPON_SHIFT;
        }
        return switch (word) {
            case "none" -> 0;
            case "fire", "attack" -> TicCommand.ATTACK;
            case "use" -> TicCommand.USE;
            default ->
                throw new BadInputException("there is no button \"" + word
                        + "\": write none, fire, use or weapon1 to weapon8, joined by +, or a number from 0 to 255.");
        };
    }

    private static int together(int one, int other) {
        if ((one & other & TicCommand.CHANGE_WEAPON) != 0) {
            throw new BadInputException("a command can choose only one weapon.");
        }
        return one | other;
    }

    private static String buttonsText(TicCommand command) {
        String words = English.joined(
                "+",
                command.presses(TicCommand.ATTACK) ? "fire" : "",
                command.presses(TicCommand.USE) ? "use" : "",
                command.presses(TicCommand.CHANGE_WEAPON) ? "weapon" + (command.weaponKey() + 1) : "");
        String text = words.isEmpty() ? "none" : words;
        // A pause, or a bit that means nothing, has no word.
        return BUTTONS.read(text, 1) == command.buttons() ? text : Integer.toString(command.buttons());
    }
}
