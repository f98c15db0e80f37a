package org.ticscope.app.features.workshop;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Scrubber;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** One cell of a table that can be edited. Enter or leaving makes the edit, Escape drops it, and a refused value stays to be mended. */
final class ValueBox extends TextField {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("patched");

    private final Supplier<FieldOwner> row;
    private final String key;
    private String shown = "";

    ValueBox(Workbench bench, String name, double ems, Supplier<FieldOwner> row, String key, Consumer<String> report) {
        this.row = row;
        this.key = key;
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
                    bench.edit(FieldChange.parse(bench.world(), row.get(), key, getText()), refuse);
                }
            } catch (BadInputException e) {
                refuse.accept(Notices.sentence(e));
            }
        };
        setOnAction(event -> commit.run());
        Scrubber.attach(bench, this, () -> scrubStart(bench.world()), change -> {
            refuse.accept("");
            bench.edit(change, refuse);
        });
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

    private Scrubber.@Nullable Start scrubStart(World world) {
        FieldOwner owner = row.get();
        Field field = Fields.named(world, owner, key);
        return Scrubber.suits(field)
                ? Scrubber.Start.of(field, owner, TableFields.read(world.baseTables(), owner, key))
                : null;
    }

    /** Shows the value in force, marked if it is not Doom's own. */
    void show(World world) {
        FieldOwner owner = row.get();
        int value = TableFields.read(world.baseTables(), owner, key);
        shown = Fields.named(world, owner, key).display(world, value);
        if (!isFocused() || !getPseudoClassStates().contains(REFUSED)) {
            setText(shown);
            pseudoClassStateChanged(REFUSED, false);
        }
        pseudoClassStateChanged(CHANGED, value != TableFields.read(Tables.STOCK, owner, key));
    }
}
