package org.ticscope.app.shell.widget;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Problem;

/** Source to edit, with colours, line numbers, problems at their lines, a marked line and completion. Lines count from 1. */
public class CodeEditor extends StackPane {
    private static final String INDENT = "    ";

    public final CodeArea area = new CodeArea();

    private final CompletionList completions;
    private BiFunction<String, Integer, Completions> completer = (text, caret) -> new Completions(caret, List.of());
    private Map<Integer, Problem> problems = Map.of();
    private int marked;

    public CodeEditor(String name, String description) {
        Widgets.named(name, Widgets.styled(area, "code-view", "code-editor"));
        area.setAccessibleText(description);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        // The character has not been put in yet.
        area.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (!key.isShortcutDown() || key.isAltDown()) {
                boolean inWord = key.getCharacter().matches("[\\w.-]");
                Platform.runLater(() -> typed(inWord));
            }
        });
        completions = new CompletionList(
                area,
                () -> area.getCaretBounds().orElse(null),
                () -> Math.round(
                        0.8 * area.getCaretBounds().map(Bounds::getHeight).orElse(16.0)),
                this::replaceWord);
        setMinSize(0, 0);
        getChildren().add(new VirtualizedScrollPane<>(area));
    }

    /** The style class of a problem's line, sign or message. */
    public static String styleOf(Problem problem) {
        return "code-" + English.words(problem.severity());
    }

    /** Such as "Error, line 3: …". */
    public static String sentenceOf(Problem problem) {
        return English.capital(English.words(problem.severity()))
                + (problem.line() > 0 ? ", line " + problem.line() : "") + ": " + problem.text();
    }

    /** The completer is given the whole text and the caret's place in it. */
    public final void completeWith(BiFunction<String, Integer, Completions> words) {
        completer = words;
    }

    /** Shows another document, whose past cannot be undone into. */
    public final void load(String text) {
        area.replaceText(text);
        area.getUndoManager().forgetHistory();
        area.moveTo(0);
        area.showParagraphAtTop(0);
    }

    /** Not for use in the middle of a change to the text. */
    public final void decorate(Colouring colouring, List<Problem> found) {
        area.setStyleSpans(0, colouring.spans(area.getText()));
        problems = found.stream()
                .collect(Collectors.toMap(
                        Problem::line,
                        problem -> problem,
                        BinaryOperator.minBy(Comparator.comparing(Problem::severity))));
        IntStream.rangeClosed(1, area.getParagraphs().size()).forEach(this::restyle);
        area.setParagraphGraphicFactory(paragraph -> margin(paragraph + 1));
    }

    /** Marks the line that is running, or none for 0. */
    public final void mark(int line) {
        int before = marked;
        marked = line;
        if (line != before) {
            redraw(before);
            redraw(line);
        }
    }

    public final int caretLine() {
        return area.getCurrentParagraph() + 1;
    }

    /** Puts the caret on a line, ready for typing. */
    public final void goTo(int line) {
        area.moveTo(paragraphOf(line), 0);
        reveal(line);
        area.requestFocus();
    }

    /** Scrolls only if the line is out of view, and then shows what leads up to it. */
    public final void reveal(int line) {
        if (area.allParToVisibleParIndex(paragraphOf(line - 1)).isEmpty()
                || area.allParToVisibleParIndex(paragraphOf(line + 1)).isEmpty()) {
            area.showParagraphAtTop(paragraphOf(line - 3));
        }
    }

    private int paragraphOf(int line) {
        return Math.max(1, Math.min(line, area.getParagraphs().size())) - 1;
    }

    protected final void redraw(int line) {
        if (line >= 1 && line <= area.getParagraphs().size()) {
            restyle(line);
            area.recreateParagraphGraphic(line - 1);
        }
    }

    private void restyle(int line) {
        List<String> style = stylesAt(line);
        if (!style.equals(List.copyOf(area.getParagraph(line - 1).getParagraphStyle()))) {
            area.setParagraphStyle(line - 1, style);
        }
    }

    protected List<String> stylesAt(int line) {
        Problem problem = problems.get(line);
        return line == marked ? List.of("counter") : problem == null ? List.of() : List.of(styleOf(problem));
    }

    protected Label signAt(int line) {
        Problem problem = problems.get(line);
        if (line == marked || problem == null) {
            return Widgets.label(line == marked ? "▶" : "", "sign");
        }
        return Widgets.label(
                problem.severity() == Problem.Severity.NOTE ? "i" : "!", "sign", "strong", styleOf(problem));
    }

    /** The margin's tooltip, or "". */
    protected String helpAt(int line) {
        Problem problem = problems.get(line);
        return problem == null ? "" : problem.text();
    }

    protected HBox margin(int line) {
        HBox margin = Widgets.styled(
                Widgets.row(0, signAt(line), Widgets.label(Integer.toString(line), "line-number")), "code-margin");
        if (!helpAt(line).isEmpty()) {
            Widgets.explain(margin, () -> helpAt(line));
        }
        return margin;
    }

    private void pressed(KeyEvent key) {
        if (!area.isEditable()) {
            return;
        }
        if (key.getCode() == KeyCode.ENTER && !key.isShortcutDown()) {
            area.replaceSelection("\n" + indentAfter(beforeCaret()));
            area.requestFollowCaret();
        } else if (key.getCode() == KeyCode.TAB && !key.isControlDown() && !key.isShiftDown()) {
            indent();
        } else if (key.getCode() == KeyCode.SPACE && key.isControlDown()) {
            completions.show(completer.apply(area.getText(), area.getCaretPosition()));
        } else {
            return;
        }
        key.consume();
    }

    private String beforeCaret() {
        return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
    }

    private static String indentAfter(String line) {
        return line.substring(0, line.length() - line.stripLeading().length())
                + (line.endsWith("{") || line.endsWith(":") ? INDENT : "");
    }

    /** Selected lines are moved along, rather than typed over. */
    private void indent() {
        int start = area.getSelection().getStart();
        String selected = area.getSelectedText();
        if (selected.contains("\n")) {
            int from = area.getText().lastIndexOf('\n', start - 1) + 1;
            String moved = area.getText(from, start + selected.length()).replaceAll("(?m)^(?=.)", INDENT);
            area.replaceText(from, start + selected.length(), moved);
            area.selectRange(from, from + moved.length());
        } else {
            area.replaceSelection(INDENT);
        }
    }

    private void typed(boolean inWord) {
        int caret = area.getCaretPosition();
        Completions found = inWord
                        && area.isEditable()
                        && !area.getStyleOfChar(Math.max(0, caret - 2)).contains("comment")
                ? completer.apply(area.getText(), caret)
                : null;
        if (found == null || found.words().equals(List.of(area.getText(found.start(), caret)))) {
            completions.hide();
        } else {
            // The caret's place on the screen is known only after a layout.
            area.layout();
            completions.show(found);
        }
    }

    private void replaceWord(int start, String word) {
        area.replaceText(Math.min(start, area.getCaretPosition()), area.getCaretPosition(), word);
    }
}
