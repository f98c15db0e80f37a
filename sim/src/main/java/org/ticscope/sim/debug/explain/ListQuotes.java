package org.ticscope.sim.debug.explain;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ticscope.sim.debug.history.Event;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Command;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListScript;

/**
 * Quotes the source of an AI list's command, since its event carries only numbers.
 *
 * @param scripts those in force during the tic, latest first
 */
record ListQuotes(List<ListScript> scripts) {
    /** The command as it was typed. A loop word stands for several commands, so the one that ran is named too. */
    String source(Event event) {
        Command command = Command.withId(event.operand("command"));
        String word = command == null ? AiList.nameOf(event.operand("command")) : command.word();
        String typed = scriptOf(event)
                .map(script -> script.wordsAt(event.operand("list"), event.operand("line")))
                .orElse("");
        if (typed.isEmpty()) {
            return word;
        }
        return typed.regionMatches(true, 0, word, 0, word.length()) ? typed : typed + " (" + word + ")";
    }

    /** What a show_hudmsg or a dprint wrote. */
    String message(Event event) {
        return scriptOf(event)
                .map(script -> {
                    Instruction it = Objects.requireNonNull(script.find(event.operand("list")))
                            .at(event.operand("offset"));
                    return it.command() == Command.DPRINT ? it.text().strip() : script.text(it.operand(1));
                })
                .map(text -> "“" + text + "”")
                .orElse("a message");
    }

    private Optional<ListScript> scriptOf(Event event) {
        int offset = event.operand("offset");
        return scripts.stream()
                .filter(script -> {
                    AiList list = script.find(event.operand("list"));
                    return list != null
                            && offset < list.length()
                            && list.lineOf(offset) == event.operand("line")
                            && list.at(offset).command() == Command.withId(event.operand("command"));
                })
                .findFirst();
    }
}
