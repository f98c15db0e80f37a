package org.ticscope.app.shell.widget;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * How a language's source is coloured.
 *
 * @param token finds each comment, string and word
 * @param styleOf given a token and whether it starts its line: "comment", "string", "number", "flow", "condition", "order" or "name"
 */
public record Colouring(Pattern token, BiFunction<String, Boolean, String> styleOf) {
    /** Only whole lines of comment, in Java or Python. */
    static final Colouring COMMENTS =
            new Colouring(Pattern.compile("(?m)^\\h*(//|/\\*|\\*[ /]|#).*"), (word, first) -> "comment");

    public StyleSpans<Collection<String>> spans(String text) {
        var spans = new StyleSpansBuilder<Collection<String>>();
        int done = 0;
        for (Matcher found = token.matcher(text); found.find(); done = found.end()) {
            boolean startsLine =
                    done == 0 || text.substring(done, found.start()).contains("\n");
            spans.add(List.of(), found.start() - done);
            spans.add(List.of(styleOf.apply(found.group(), startsLine)), found.end() - found.start());
        }
        return spans.add(List.of(), text.length() - done).create();
    }
}
