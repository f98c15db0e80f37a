package org.ticscope.app.features.workshop;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.input.BadInputException;

/** One cell of a table that can be edited. Enter or leaving makes the edit, Escape drops it, and a refused value stays to be mended. */
final class ValueBox extends TextField {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("patched");

    private String shown = "";

    ValueBox(Workbench bench, String name, double ems, Function<String, Change> parse, Consumer<String> report) {
        setId(name);
        setStyle("-fx-pref-width: " + ems + "em; -fx-min-width: " + ems * 0.8 + "em;");
        Consumer<String> refuse = reason -> {
            pseudoClassStateChanged(REFUSED, !reason.isEmpty());
            report.accept(reason);
        };
        Runnable commit = () -> {
            refuse.accept("");
            try {
                if (!getText().equals(shown)) {
                    bench.edit(parse.apply(getText()), refuse);
                }
            } catch (BadInputException e) {
                refuse.accept(Notices.sentence(e));
            }
        };
        setOnAction(event -> commit.run());
        focusedProperty().addListener((property, old, focused) -> {
            if (!focused && !getText().equals(shown)) {
                commit.run();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !getText().equals(shown)) {
                event.consume();
                setText(shown);
                refuse.accept("");
            }
        });
    }

    /** Shows the value in force, marked if it is not Doom's own. */
    void show(String value, boolean patched) {
        shown = value;
        if (!isFocused() || !getPseudoClassStates().contains(REFUSED)) {
            setText(value);
            pseudoClassStateChanged(REFUSED, false);
        }
        pseudoClassStateChanged(CHANGED, patched);
    }
}
