package org.ticscope.sim.debug.history;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.wad.TicCommand;

/** All that the user has put into a run: edits in the order that they happen, and live commands for the viewed player. */
public record Inputs(List<Edit> edits, @Nullable Takeover takeover) {
    public static final Inputs NONE = new Inputs(List.of(), null);

    public Inputs {
        edits = List.copyOf(edits);
    }

    /** How many edits belong to tics before this one. */
    public int editsBefore(int tic) {
        int count = edits.size();
        while (count > 0 && edits.get(count - 1).tic() >= tic) {
            count--;
        }
        return count;
    }

    /** The tic of the first edit that only one of the two has, or {@link Run#NEVER}. */
    int firstOtherEdit(Inputs other) {
        int same = 0;
        while (same < Math.min(edits.size(), other.edits.size())
                && edits.get(same).equals(other.edits.get(same))) {
            same++;
        }
        return Math.min(ticOf(same), other.ticOf(same));
    }

    private int ticOf(int edit) {
        return edit < edits.size() ? edits.get(edit).tic() : Run.NEVER;
    }

    int drivenFrom() {
        return takeover == null ? Run.NEVER : takeover.firstTic();
    }

    Inputs keeping(int editCount) {
        return editCount == edits.size() ? this : new Inputs(edits.subList(0, editCount), takeover);
    }

    Inputs plus(Edit edit) {
        return new Inputs(Stream.concat(edits.stream(), Stream.of(edit)).toList(), takeover);
    }

    Inputs driven(int tic, TicCommand command) {
        return new Inputs(
                edits, takeover == null ? Takeover.of(tic, List.of(command)) : takeover.endingWith(tic, command));
    }

    /** Whether these are the other inputs, with perhaps more edits after them. */
    boolean startsWith(Inputs other) {
        return edits.size() >= other.edits.size() && keeping(other.edits.size()).equals(other);
    }
}
