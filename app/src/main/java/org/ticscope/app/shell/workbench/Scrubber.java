package org.ticscope.app.shell.workbench;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.FieldLimits;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

/**
 * Lets the number in a box be dragged sideways, or stepped with Up and Down, under a {@link Preview}. The release, or
 * Enter, makes one edit, and Escape none. It never sets the text, which follows the previewed frame.
 */
public final class Scrubber {
    public static final String HELP = "Drag the number sideways, or press Up and Down. Shift goes in tens.";

    private static final double PIXELS_A_STEP = 3;
    private static final int LONG_STEP = 10;

    /** A number as it stands when scrubbing begins, and the change that gives it another value. */
    public record Start(Unit unit, FieldLimits limits, int value, IntFunction<Change> change) {
        public static Start of(Field field, FieldOwner owner, int value) {
            return new Start(field.unit(), field.limits(), value, next -> FieldChange.of(owner, field.key(), next));
        }

        int after(long steps) {
            if (steps == 0) {
                return value;
            }
            if (unit == Unit.ANGLE) {
                return Angle.ofDegrees(Math.floorMod(Math.round(Angle.toDegrees(value)) + steps, 360));
            }
            long size = unit == Unit.LENGTH ? Fixed.of(1) : unit == Unit.SPEED ? Fixed.of(1) / 4 : 1;
            long wanted = (Math.round((double) value / size) + steps) * size;
            return (int) Math.max(limits.min(), Math.min(limits.max(), wanted));
        }
    }

    private final Workbench bench;
    private final TextField box;
    private final Supplier<@Nullable Start> reader;
    private final Consumer<Change> edit;
    private final EventHandler<KeyEvent> escape = this::escape;
    private @Nullable Start start;
    private double steps;
    private boolean pressed;
    private boolean dragged;
    private double lastX;

    private Scrubber(Workbench bench, TextField box, Supplier<@Nullable Start> reader, Consumer<Change> edit) {
        this.bench = bench;
        this.box = box;
        this.reader = reader;
        this.edit = edit;
    }

    public static boolean suits(Field field) {
        Unit unit = field.unit();
        return field.editable()
                && field.limits().choices().isEmpty()
                && (unit.isFixedPoint() || unit == Unit.COUNT || unit == Unit.TICS || unit == Unit.ANGLE);
    }

    /** The reader gives null while the box holds nothing that can be scrubbed. */
    public static void attach(Workbench bench, TextField box, Supplier<@Nullable Start> reader, Consumer<Change> edit) {
        var scrubber = new Scrubber(bench, box, reader, edit);
        box.setAccessibleHelp(HELP);
        String style = box.getStyle();
        box.addEventFilter(
                MouseEvent.MOUSE_ENTERED,
                event -> box.setStyle(reader.get() == null ? style : style + "-fx-cursor: h-resize;"));
        box.addEventFilter(MouseEvent.MOUSE_PRESSED, scrubber::press);
        box.addEventFilter(MouseEvent.MOUSE_DRAGGED, scrubber::drag);
        box.addEventFilter(MouseEvent.MOUSE_RELEASED, scrubber::release);
        box.addEventFilter(KeyEvent.KEY_PRESSED, scrubber::key);
        box.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().chars().anyMatch(letter -> !Character.isISOControl(letter))) {
                scrubber.finish(false);
            }
        });
        box.focusedProperty().addListener((property, old, focused) -> {
            if (!focused && !scrubber.pressed) {
                scrubber.finish(true);
            }
        });
        box.sceneProperty().addListener((property, old, now) -> {
            if (old != null) {
                old.removeEventFilter(KeyEvent.KEY_PRESSED, scrubber.escape);
                scrubber.finish(false);
            }
        });
    }

    /** In the middle of typing, a drag selects text as usual. */
    private void press(MouseEvent event) {
        pressed = event.getButton() == MouseButton.PRIMARY && !box.isUndoable() && reader.get() != null;
        dragged = false;
        lastX = event.getScreenX();
    }

    private void drag(MouseEvent event) {
        double moved = event.getScreenX() - lastX;
        if (pressed) {
            event.consume();
        }
        if (pressed && (dragged || Math.abs(moved) >= PIXELS_A_STEP)) {
            dragged = true;
            lastX = event.getScreenX();
            step(moved / PIXELS_A_STEP, event.isShiftDown());
        }
    }

    private void release(MouseEvent event) {
        if (pressed && dragged) {
            finish(true);
        }
        pressed = false;
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if ((code == KeyCode.UP || code == KeyCode.DOWN) && !box.isUndoable() && reader.get() != null) {
            event.consume();
            step(code == KeyCode.UP ? 1 : -1, event.isShiftDown());
        } else if (code == KeyCode.ENTER && start != null) {
            event.consume();
            finish(true);
        }
    }

    private void escape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            pressed = false;
            finish(false);
        }
    }

    private void step(double count, boolean inTens) {
        if (start == null || !bench.preview().isActive()) {
            finish(false);
            start = reader.get();
            steps = 0;
            box.getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
        }
        if (start != null) {
            double further = steps + count * (inTens ? LONG_STEP : 1);
            // At a limit the count stops too, so that the way back begins at once.
            long whole = Math.round(steps);
            boolean stuck = start.after(whole) == start.after(whole + (long) Math.signum(count));
            steps = stuck ? steps : further;
            bench.preview().show(start.change().apply(start.after(Math.round(steps))));
        }
    }

    private void finish(boolean kept) {
        Start begun = start;
        start = null;
        if (box.getScene() != null) {
            box.getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
        }
        if (begun != null && bench.preview().isActive()) {
            int value = begun.after(Math.round(steps));
            if (kept && value != begun.value()) {
                edit.accept(begun.change().apply(value));
            } else {
                bench.preview().cancel();
            }
        }
    }
}
