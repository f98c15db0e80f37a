package org.ticscope.app.features.minds;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.ticscope.app.shell.widget.Colouring;
import org.ticscope.mind.Outcome;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.calls.Call;

/** The colours of the forms of mind. The API's orders and questions look as they do in an AI list. */
final class MindSyntax {
    private static final String STRING = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"?";
    private static final String QUOTED = "'(?:[^'\\\\\\n]|\\\\.)*+'?";
    private static final String LONG_STRING = "\"\"\"(?s:.*?)(?:\"\"\"|\\z)";

    private static final Colouring JAVA = colouring(
            List.of("//.*", "/\\*(?s:.*?)(?:\\*/|\\z)", LONG_STRING, STRING, QUOTED, "\\w+"),
            (word, first) -> SourceVersion.isKeyword(word) || word.equals("var") || word.equals("record"));

    private static final Set<String> PYTHON_WORDS =
            Set.of(("False None True and as assert break class continue def del elif else except finally "
                            + "for from global if import in is lambda nonlocal not or pass raise return try while with yield")
                    .split(" "));
    private static final Colouring PYTHON = colouring(
            List.of("#.*", LONG_STRING, STRING, QUOTED, "\\w+"), (word, first) -> PYTHON_WORDS.contains(word));

    /** Each line of a mind file starts with a node, or else with a call. */
    private static final Colouring FILE = colouring(List.of("#.*", STRING, "\\w[\\w-]*"), (word, first) -> first);

    private static final Map<String, String> CALL_STYLES = Call.ALL.entrySet().stream()
            .collect(Collectors.toMap(
                    call -> plain(call.getKey()),
                    call -> Set.of(Outcome.class, void.class)
                                    .contains(call.getValue().method().getReturnType())
                            ? "order"
                            : "condition"));

    private MindSyntax() {}

    static Colouring colouringOf(String name) {
        return switch (MindForm.of(name).ending()) {
            case ".java" -> JAVA;
            case ".py" -> PYTHON;
            default -> FILE;
        };
    }

    private static Colouring colouring(List<String> tokens, BiPredicate<String, Boolean> isKeyword) {
        return new Colouring(Pattern.compile(String.join("|", tokens)), (word, first) -> switch (word.charAt(0)) {
            case '/', '#' -> "comment";
            case '"', '\'' -> "string";
            default ->
                Character.isDigit(word.charAt(0))
                        ? "number"
                        : CALL_STYLES.getOrDefault(plain(word), isKeyword.test(word, first) ? "flow" : "name");
        });
    }

    /** The same for goTo, go_to and go-to, but not for a class's name. */
    private static String plain(String word) {
        return word.charAt(0) + word.substring(1).replaceAll("[_-]", "").toLowerCase(Locale.ROOT);
    }
}
