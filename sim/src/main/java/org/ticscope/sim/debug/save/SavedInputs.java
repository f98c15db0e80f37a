package org.ticscope.sim.debug.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.wad.TicCommand;

/**
 * A run's inputs in the form that {@link SavedJson} stores. Making one checks it.
 *
 * @param live absent unless the user took over
 */
public record SavedInputs(List<Edit> edits, @Nullable Live live) {
    /** A day of play. */
    public static final int MAX_TIC = 35 * 60 * 60 * 24;

    /** Live commands, each as "forward side turn buttons", with " x12" after one that is held for 12 tics. */
    public record Live(int firstTic, List<String> commands) {
        public Live {
            checkTic(firstTic, 1);
            commands = List.copyOf(commands);
            long last = firstTic
                    - 1L
                    + commands.stream().mapToLong(line -> numbersOf(line)[4]).sum();
            checkTic(last, firstTic);
        }
    }

    public SavedInputs {
        edits = List.copyOf(edits);
        int tic = 0;
        for (Edit edit : edits) {
            checkTic(edit.tic(), edit.before() == Edit.AFTER_TIC ? tic : Math.max(1, tic));
            tic = edit.tic();
        }
    }

    public static SavedInputs of(Inputs inputs) {
        Takeover takeover = inputs.takeover();
        if (takeover == null) {
            return new SavedInputs(inputs.edits(), null);
        }
        List<String> lines = new ArrayList<>();
        int tic = takeover.firstTic();
        while (tic <= takeover.lastTic()) {
            TicCommand command = takeover.at(tic);
            int held = 1;
            while (tic + held <= takeover.lastTic() && takeover.at(tic + held).equals(command)) {
                held++;
            }
            lines.add(command.forward() + " " + command.side() + " " + command.turn() + " " + command.buttons()
                    + (held == 1 ? "" : " x" + held));
            tic += held;
        }
        return new SavedInputs(inputs.edits(), new Live(takeover.firstTic(), lines));
    }

    public Inputs toInputs() {
        if (live == null) {
            return new Inputs(edits, null);
        }
        List<TicCommand> commands = new ArrayList<>();
        for (String line : live.commands()) {
            int[] numbers = numbersOf(line);
            commands.addAll(
                    Collections.nCopies(numbers[4], new TicCommand(numbers[0], numbers[1], numbers[2], numbers[3])));
        }
        return new Inputs(edits, Takeover.of(live.firstTic(), commands));
    }

    static void checkTic(long tic, int earliest) {
        if (tic < earliest || tic > MAX_TIC) {
            throw new BadInputException(
                    "tic " + tic + " is out of order or range: expected " + earliest + " to " + MAX_TIC);
        }
    }

    /** The command's four numbers, and the tics that it is held. */
    private static int[] numbersOf(String line) {
        if (line.matches("(-?\\d{1,5} ){3}\\d{1,3}( x[1-9]\\d{0,6})?")) {
            int[] n = Arrays.stream((line + " 1").replace("x", "").split(" ", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (n[0] == (byte) n[0] && n[1] == (byte) n[1] && n[2] == (short) n[2] && n[3] <= 0xFF) {
                return n;
            }
        }
        throw new BadInputException("\"" + line + "\" is not a command: expected forward, side, turn and buttons");
    }
}
