package org.ticscope.sim.extension.ailist;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Quoter;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/**
 * Quotes the source of an AI list's command, since its event carries only numbers.
 *
 * @param scripts those in force during the tic, latest first
 */
record ListQuotes(List<ListScript> scripts) implements Quoter.Quotes {
    static ListQuotes in(List<World> worlds) {
        return new ListQuotes(
                worlds.stream().map(world -> AiLists.in(world).script()).toList());
    }

    @Override
    public @Nullable String quote(String style, Event event, int value) {
        if (!(event.topic() instanceof ListTopic)) {
            return null;
        }
        return switch (style) {
            case "list" -> AiList.nameOf(value);
            case "source" -> source(event);
            case "message" -> message(event);
            default -> null;
        };
    }

    /** The command as it was typed. A loop word stands for several commands, so the one that ran is named too. */
    private String source(Event event) {
        ListCommand command = ListCommand.withId(event.get("command"));
        String word = command == null ? AiList.nameOf(event.get("command")) : command.word();
        String typed = scriptOf(event)
                .map(script -> script.wordsAt(event.get("list"), event.get("line")))
                .orElse("");
        if (typed.isEmpty()) {
            return word;
        }
        return typed.regionMatches(true, 0, word, 0, word.length()) ? typed : typed + " (" + word + ")";
    }

    /** What a show_hudmsg or a dprint wrote. */
    private String message(Event event) {
        return scriptOf(event)
                .map(script -> {
                    Instruction it = Objects.requireNonNull(script.find(event.get("list")))
                            .at(event.get("offset"));
                    return it.command() == ListCommand.DPRINT ? it.text().strip() : script.text(it.operand(1));
                })
                .map(text -> "“" + text + "”")
                .orElse("a message");
    }

    private Optional<ListScript> scriptOf(Event event) {
        int offset = event.get("offset");
        return scripts.stream()
                .filter(script -> {
                    AiList list = script.find(event.get("list"));
                    return list != null
                            && offset < list.length()
                            && list.lineOf(offset) == event.get("line")
                            && list.at(offset).command() == ListCommand.withId(event.get("command"));
                })
                .findFirst();
    }
}
