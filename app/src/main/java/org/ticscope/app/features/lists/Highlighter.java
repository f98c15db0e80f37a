package org.ticscope.app.features.lists;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListCommand;

/** Colours the source of AI lists. */
final class Highlighter {
    private static final Pattern TOKEN = Pattern.compile("#[^\\n]*|\"(?:[^\"\\\\\\n]|\\\\.)*+\"?|[^\\s,()#\"]+");

    private Highlighter() {}

    static StyleSpans<Collection<String>> spans(String text) {
        var spans = new StyleSpansBuilder<Collection<String>>();
        int done = 0;
        boolean lineStart = true;
        for (Matcher token = TOKEN.matcher(text); token.find(); done = token.end()) {
            lineStart |= text.substring(done, token.start()).contains("\n");
            spans.add(List.of(), token.start() - done);
            spans.add(List.of(styleOf(token.group(), lineStart)), token.end() - token.start());
            lineStart = false;
        }
        return spans.add(List.of(), text.length() - done).create();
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
