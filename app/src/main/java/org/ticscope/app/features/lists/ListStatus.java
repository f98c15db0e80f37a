package org.ticscope.app.features.lists;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.CodeEditor;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.text.Problem;

/** The one line under the editor, and its style class. */
record ListStatus(String text, String style) {
    private static final Map<ListCommand, String> TOPIC_STARTS = Map.ofEntries(
            Map.entry(ListCommand.GOTO_NEXT, "Control flow"),
            Map.entry(ListCommand.RESTART_TIMER, "Timer and chance"),
            Map.entry(ListCommand.IF_LOS_TO_TARGET, "Senses"),
            Map.entry(ListCommand.SET_SELF_FLAG_BANKX, "Flags and target"),
            Map.entry(ListCommand.TRY_JOG_TO_TARGET, "Movement"),
            Map.entry(ListCommand.TRY_ATTACK_STAND, "Attacks"),
            Map.entry(ListCommand.SET_ALERTNESS, "Alertness"),
            Map.entry(ListCommand.OPEN_DOOR, "Doors and messages"));

    /** What matters most: an error, a soft lock, the command being stepped, the caret's line, then a warning. */
    static ListStatus of(
            ListsDraft draft,
            ListScript running,
            @Nullable Chr chr,
            Stepping.@Nullable Counter counter,
            int caretLine,
            String caretText) {
        Optional<Problem> atCaret = draft.problems().stream()
                .filter(problem -> problem.line() == caretLine)
                .findFirst();
        Optional<Problem> worst = draft.problems().stream().min(Comparator.comparing(Problem::severity));
        if (!draft.script().errors().isEmpty()) {
            return of(atCaret.or(() -> worst).orElseThrow());
        }
        if (!draft.isChanged() && chr != null && !chr.lockedLoop().isEmpty()) {
            return new ListStatus(
                    "Soft lock: the lines marked ↻ loop without a yield, so the tic could never end. Add a yield, and apply.",
                    "code-error");
        }
        AiList list = counter == null ? null : running.find(counter.place().list());
        if (!draft.isChanged() && counter != null && list != null && counter.outcome() != null) {
            return stepping(list, list.at(counter.place().offset()), counter.outcome());
        }
        ListCommand typed = ListCommand.named(caretText.strip().split("[\\s,(]", -1)[0]);
        if (atCaret.isEmpty() && typed != null) {
            return new ListStatus(typed.usage() + ":  " + typed.meaning(), "muted");
        }
        return atCaret.or(() -> worst)
                .map(ListStatus::of)
                .orElse(new ListStatus(
                        draft.isApplied()
                                ? "▶ marks where the next run starts. Click the margin for a breakpoint."
                                : "This text assembles, and is not running until you apply it.",
                        "muted"));
    }

    private static ListStatus of(Problem problem) {
        return new ListStatus(CodeEditor.sentenceOf(problem), CodeEditor.styleOf(problem));
    }

    private static ListStatus stepping(AiList list, Instruction instruction, boolean outcome) {
        ListCommand command = Objects.requireNonNull(instruction.command());
        boolean conditional = command.jumps() && command.id() > ListCommand.RETURN.id();
        String verdict = conditional
                ? (outcome ? "  Yes: it jumps." : "  No: it goes on.")
                : outcome ? "" : "  It has no effect.";
        return new ListStatus(Disassembler.line(list, instruction) + ":  " + command.meaning() + verdict, "ink-text");
    }

    /** Every command's usage, in the groups of the command table. */
    static Map<String, List<String>> commandsByTopic() {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        String topic = "";
        for (ListCommand command : ListCommand.values()) {
            topic = TOPIC_STARTS.getOrDefault(command, topic);
            groups.computeIfAbsent(topic, unused -> new ArrayList<>()).add(command.usage());
        }
        return groups;
    }
}
