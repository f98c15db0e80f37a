package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.widget.Colouring;
import org.ticscope.lessons.format.Statement;
import org.ticscope.lessons.run.Page;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.expression.Completions;

/** The colours and completions of a lesson's text. */
record LessonSyntax(LessonWriting writing) {
    static final Colouring COLOURING = new Colouring(
            Pattern.compile("(?m)^##? .*|^```.*|\\{[^{}\\n]*+}|\\[\\[[^\\]\\n]*+]]|\\$`[^`\\n]*+`\\$|^\\h*+(?:"
                    + String.join("|", Statement.WORDS) + ")(?![\\w:-])"),
            (token, first) -> switch (token.charAt(0)) {
                case '#' -> "flow";
                case '`' -> "comment";
                case '{', '$' -> "number";
                case '[' -> "string";
                default -> "condition";
            });

    private static final Pattern STATEMENT = Pattern.compile("\\h*+([a-z-]++)\\h++.*");
    private static final Set<String> TAKE_PROSE = Set.of("ask", "hint", "choice", "reason", "if-wrong", "check");

    Completions completions(String text, int caret) {
        int start = text.lastIndexOf('\n', caret - 1) + 1;
        String line = text.substring(start, caret);
        int fence = text.lastIndexOf("\n```", start - 1);
        boolean inBlock = fence >= 0
                && fence + 1 < start
                && Stream.of("do", "predict", "task", "write").anyMatch(sort -> text.startsWith(sort, fence + 4));
        Matcher statement = STATEMENT.matcher(line);
        List<String> words = List.of();
        if (line.lastIndexOf('{') > line.lastIndexOf('}')) {
            words = inExpression(line.substring(line.lastIndexOf('{') + 1));
        } else if (inBlock && line.matches("\\h*[a-z-]*")) {
            words = Statement.WORDS;
        } else if (inBlock && statement.matches() && !TAKE_PROSE.contains(statement.group(1))) {
            words = switch (statement.group(1)) {
                case "overlays" ->
                    writing.room.bench.overlays().stream().map(Overlay::name).toList();
                case "panels", "show" -> writing.panelNames();
                default -> inExpression(line.substring(statement.end(1)));
            };
        }
        return Completions.among(words, text, caret);
    }

    private List<String> inExpression(String typed) {
        Stream<String> names = writing.page().stream()
                .map(Page::stage)
                .flatMap(stage -> Stream.concat(
                        stage.moment().setting().scenario().cast().names().stream(),
                        stage.variables().keySet().stream()));
        return Stream.concat(
                        Completions.at(typed, typed.length(), Formula::read).words().stream(),
                        typed.matches(".*\\.[\\w-]*") ? Stream.of() : names)
                .filter(word -> word.length() > 1)
                .distinct()
                .toList();
    }
}
