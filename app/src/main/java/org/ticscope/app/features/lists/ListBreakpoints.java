package org.ticscope.app.features.lists;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.extension.ailist.OnListCommand;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListScript;

/** Keeps the breakpoints on list commands. */
final class ListBreakpoints {
    private ListBreakpoints() {}

    static Notes toggled(Notes notes, Breakpoint breakpoint) {
        return notes.breakpoints().stream()
                .filter(each -> each.trigger().equals(breakpoint.trigger()))
                .findAny()
                .map(notes::minus)
                .orElseGet(() -> notes.plus(breakpoint));
    }

    /** An edit shifts offsets, so each breakpoint follows its command, or goes if the command has gone. */
    static Notes carriedOver(Notes notes, ListScript before, ListScript after) {
        return notes.withBreakpoints(notes.breakpoints().stream()
                .flatMap(each -> each.trigger() instanceof OnListCommand on
                        ? follow(on, before.find(on.list()), after.find(on.list()))
                                .map(moved -> new Breakpoint(moved, each.map(), each.text(), each.enabled()))
                                .stream()
                        : Stream.of(each))
                .toList());
    }

    private static Optional<OnListCommand> follow(OnListCommand on, @Nullable AiList before, @Nullable AiList after) {
        if (before == null || on.offset() < 0 || on.offset() >= before.length()) {
            return Optional.of(on);
        }
        if (after == null) {
            return Optional.empty();
        }
        Instruction command = before.at(on.offset());
        String line = Disassembler.line(before, command);
        int rank = alike(before, line).indexOf(command);
        return alike(after, line).stream()
                .skip(rank)
                .findFirst()
                .map(found -> new OnListCommand(on.list(), found.offset()));
    }

    private static List<Instruction> alike(AiList list, String line) {
        return list.instructions().stream()
                .filter(each -> Disassembler.line(list, each).equals(line))
                .toList();
    }
}
