package org.ticscope.app.features.lists;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ticscope.app.shell.widget.Colouring;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListCommand;

/** The colours and completions of AI lists. */
final class ListSyntax {
    static final Colouring COLOURING =
            new Colouring(Pattern.compile("#[^\\n]*|\"(?:[^\"\\\\\\n]|\\\\.)*+\"?|[^\\s,()#\"]+"), ListSyntax::styleOf);

    private ListSyntax() {}

    /** Commands, where a line starts. */
    static Completions completions(String text, int caret) {
        Completions found = Completions.among(
                Stream.concat(
                                Assembler.DIRECTIVES.stream(),
                                Stream.of(ListCommand.values()).map(ListCommand::word))
                        .distinct()
                        .toList(),
                text,
                caret);
        boolean startsLine = text.substring(text.lastIndexOf('\n', found.start() - 1) + 1, found.start())
                .isBlank();
        return startsLine ? found : new Completions(caret, List.of());
    }

    private static String styleOf(String word, boolean lineStart) {
        char first = word.charAt(0);
        if (first == '#' || first == '"') {
            return first == '#' ? "comment" : "string";
        }
        if (!lineStart) {
            return Character.isDigit(first) ? "number" : "name";
        }
        ListCommand command = ListCommand.named(word);
        if (command == null) {
            return Assembler.DIRECTIVES.contains(word.toLowerCase(Locale.ROOT)) ? "flow" : "name";
        }
        if (command.id() <= ListCommand.RETURN.id()) {
            return "flow";
        }
        return command.jumps() ? "condition" : "order";
    }
}
