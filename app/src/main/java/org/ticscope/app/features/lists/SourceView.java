package org.ticscope.app.features.lists;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.text.Problem;

/** A script's text with a margin: breakpoints, the program counter, line numbers, problems and each line's bytes. */
final class SourceView {
    private static final String INDENT = "    ";

    /** The lines that play has marked: the program counter (0 for none), a soft lock's loop and breakpoints. */
    record Marks(int counter, Set<Integer> loop, Set<Integer> breakpoints) {
        static final Marks NONE = new Marks(0, Set.of(), Set.of());
    }

    final CodeArea area = new CodeArea();
    final Node node = new VirtualizedScrollPane<>(area);
    private final Consumer<Place> breakAt;
    private LineNotes listing = LineNotes.of(ListScript.EMPTY, List.of());
    private Marks marks = Marks.NONE;

    SourceView(String name, Consumer<Place> breakAt) {
        this.breakAt = breakAt;
        Widgets.named(name, Widgets.styled(area, "list-source"));
        area.setAccessibleText("AI list source");
        area.setParagraphGraphicFactory(paragraph -> margin(paragraph + 1));
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.F3) {
            toggleBreakpoint(caretLine());
        } else if (key.getCode() == KeyCode.ENTER && area.isEditable() && !key.isShortcutDown()) {
            String line = area.getText(area.getCurrentParagraph());
            area.replaceSelection("\n"
                    + line.substring(
                            0,
                            Math.min(
                                    area.getCaretColumn(),
                                    line.length() - line.stripLeading().length())));
        } else if (key.getCode() == KeyCode.TAB && area.isEditable() && !key.isControlDown() && !key.isShiftDown()) {
            area.replaceSelection(INDENT);
        } else {
            return;
        }
        key.consume();
    }

    int caretLine() {
        return area.getCurrentParagraph() + 1;
    }

    void show(ListScript script, List<Problem> problems) {
        if (!area.getText().equals(script.source())) {
            area.replaceText(script.source());
            area.getUndoManager().forgetHistory();
            area.moveTo(0);
            area.showParagraphAtTop(0);
        }
        area.setStyleSpans(0, Highlighter.spans(area.getText()));
        listing = LineNotes.of(script, problems);
        IntStream.rangeClosed(1, area.getParagraphs().size()).forEach(this::restyle);
        area.setParagraphGraphicFactory(paragraph -> margin(paragraph + 1));
    }

    void mark(Marks now, boolean follow) {
        Marks before = marks;
        marks = now;
        if (now.equals(before)) {
            return;
        }
        Stream.of(before, now)
                .flatMap(each -> Stream.of(Set.of(each.counter), each.loop, each.breakpoints))
                .flatMap(Set::stream)
                .filter(line -> line >= 1 && line <= area.getParagraphs().size())
                .distinct()
                .forEach(line -> {
                    restyle(line);
                    area.recreateParagraphGraphic(line - 1);
                });
        int focus = now.loop.isEmpty() ? now.counter : Collections.min(now.loop);
        if (follow && focus > 0 && (now.counter != before.counter || !now.loop.equals(before.loop))) {
            reveal(focus);
        }
    }

    /** Scrolls only if the line is out of view, and then shows what leads up to it. */
    void reveal(int line) {
        int paragraph = Math.min(line, area.getParagraphs().size()) - 1;
        int next = Math.min(paragraph + 1, area.getParagraphs().size() - 1);
        if (area.allParToVisibleParIndex(Math.max(0, paragraph - 1)).isEmpty()
                || area.allParToVisibleParIndex(next).isEmpty()) {
            area.showParagraphAtTop(Math.max(0, paragraph - 3));
        }
    }

    private void restyle(int line) {
        Problem problem = listing.problems().get(line);
        List<String> style = marks.loop.contains(line)
                ? List.of("locked")
                : marks.counter == line ? List.of("counter") : problem == null ? List.of() : List.of(styleOf(problem));
        if (!style.equals(List.copyOf(area.getParagraph(line - 1).getParagraphStyle()))) {
            area.setParagraphStyle(line - 1, style);
        }
    }

    static String styleOf(Problem problem) {
        return "list-" + problem.severity().name().toLowerCase(Locale.ROOT);
    }

    private Node margin(int line) {
        Problem problem = listing.problems().get(line);
        String bytes = listing.bytes().getOrDefault(line, "");
        Label stop = Widgets.label(marks.breakpoints.contains(line) ? "●" : "", "sign", "ink-fail");
        Label sign = marks.loop.contains(line)
                ? Widgets.label("↻", "sign", "ink-fail")
                : marks.counter == line
                        ? Widgets.label("▶", "sign", "ink-accent")
                        : problem == null
                                ? Widgets.label("", "sign")
                                : Widgets.label(
                                        problem.severity() == Problem.Severity.NOTE ? "i" : "!",
                                        "sign",
                                        "strong",
                                        styleOf(problem));
        var margin = Widgets.styled(
                new HBox(
                        stop,
                        sign,
                        Widgets.label(Integer.toString(line), "line-number"),
                        Widgets.label(bytes, "bytes")),
                "list-margin");
        margin.setAlignment(Pos.CENTER_LEFT);
        Place place = listing.places().get(line);
        if (problem != null || place != null) {
            Tooltip.install(
                    margin,
                    Widgets.tooltip(
                            problem != null
                                    ? problem.text()
                                    : "Byte " + Objects.requireNonNull(place).offset() + ": " + bytes
                                            + "\nClick, or press F3, for a breakpoint."));
        }
        margin.setOnMousePressed(click -> {
            toggleBreakpoint(line);
            click.consume();
        });
        return margin;
    }

    private void toggleBreakpoint(int line) {
        Place place = listing.places().get(line);
        if (place != null) {
            breakAt.accept(place);
        }
    }
}
