package org.ticscope.app.features.lists;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.ticscope.app.shell.widget.CodeEditor;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.text.Problem;

/** A script's editor, whose margin adds breakpoints, a soft lock's loop and each line's bytes. */
final class SourceView extends CodeEditor {
    /** The lines that play has marked: the program counter (0 for none), a soft lock's loop and breakpoints. */
    record Marks(int counter, Set<Integer> loop, Set<Integer> breakpoints) {
        static final Marks NONE = new Marks(0, Set.of(), Set.of());
    }

    private final Consumer<Place> breakAt;
    private LineNotes listing = LineNotes.of(ListScript.EMPTY);
    private Marks marks = Marks.NONE;

    SourceView(String name, Consumer<Place> breakAt) {
        super(name, "AI list source");
        this.breakAt = breakAt;
        completeWith(ListSyntax::completions);
        Widgets.takeKey(area, KeyCode.F3, () -> toggleBreakpoint(caretLine()));
    }

    void show(ListScript script, List<Problem> problems) {
        if (!area.getText().equals(script.source())) {
            load(script.source());
        }
        listing = LineNotes.of(script);
        decorate(ListSyntax.COLOURING, problems);
    }

    void mark(Marks now, boolean follow) {
        Marks before = marks;
        marks = now;
        if (now.equals(before)) {
            return;
        }
        mark(now.counter);
        Stream.of(before.loop, before.breakpoints, now.loop, now.breakpoints)
                .flatMap(Set::stream)
                .distinct()
                .forEach(this::redraw);
        int focus = now.loop.isEmpty() ? now.counter : Collections.min(now.loop);
        if (follow && focus > 0 && (now.counter != before.counter || !now.loop.equals(before.loop))) {
            reveal(focus);
        }
    }

    @Override
    protected List<String> stylesAt(int line) {
        return marks.loop.contains(line) ? List.of("code-error") : super.stylesAt(line);
    }

    @Override
    protected Label signAt(int line) {
        return marks.loop.contains(line) ? Widgets.label("↻", "sign", "code-error") : super.signAt(line);
    }

    @Override
    protected String helpAt(int line) {
        Place place = listing.places().get(line);
        return place == null || !super.helpAt(line).isEmpty()
                ? super.helpAt(line)
                : "Byte " + place.offset() + ": " + listing.bytes().get(line)
                        + "\nClick, or press F3, for a breakpoint.";
    }

    @Override
    protected HBox margin(int line) {
        HBox margin = Widgets.styled(super.margin(line), "list-margin");
        margin.getChildren().add(0, Widgets.label(marks.breakpoints.contains(line) ? "●" : "", "sign", "code-error"));
        margin.getChildren().add(Widgets.label(listing.bytes().getOrDefault(line, ""), "bytes"));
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
