package org.ticscope.app.features.inspector;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Scrubber;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** One field of the inspected subject: how it reads, whether it has just changed, and why an edit was refused. */
final class FieldModel {
    private final Workbench bench;
    private final Field field;
    private final StringProperty refusal = new SimpleStringProperty("");
    private Subject subject;
    private @Nullable Frame frame;
    private int value;
    private boolean changed;
    private String text = "";

    FieldModel(Workbench bench, Field field, Subject subject) {
        this.bench = bench;
        this.field = field;
        this.subject = subject;
    }

    Field field() {
        return field;
    }

    Subject subject() {
        return subject;
    }

    int value() {
        return value;
    }

    String text() {
        return text;
    }

    /** Whether the last move of the world changed it. It stays so until the next move. */
    boolean isChanged() {
        return changed;
    }

    /** Empty unless the last edit was refused. */
    StringProperty refusalProperty() {
        return refusal;
    }

    /** Reads the field again, and answers whether the same subject now has another value. */
    boolean update(Frame next, Subject shown, boolean raw) {
        World world = next.world();
        int now = field.get(world, shown);
        boolean same = frame != null && shown.equals(subject);
        boolean differs = same && now != value;
        changed = differs || (changed && same && frame != null && frame.cursor().equals(next.cursor()));
        if (!same) {
            refusal.set("");
        }
        frame = next;
        subject = shown;
        value = now;
        text = raw ? field.raw(now) : field.display(world, now);
        return differs;
    }

    /** Forgets the last value, so that the next is not taken for a change. */
    void reset() {
        frame = null;
    }

    void submit(String typed) {
        try {
            submit(field.parse(bench.world(), typed));
        } catch (BadInputException e) {
            refusal.set(Notices.sentence(e));
        }
    }

    void submit(int newValue) {
        refusal.set("");
        bench.edit(new SetField(subject, field.key(), newValue), refusal::set);
    }

    /** Lets a box that shows this field be scrubbed, if the field is a number. */
    void scrubIn(TextField box) {
        if (Scrubber.suits(field)) {
            Scrubber.attach(bench, box, () -> Scrubber.Start.of(field, subject, value), change -> {
                refusal.set("");
                bench.edit(change, refusal::set);
            });
        }
    }

    /** For a tooltip: what the field means, and its value both ways. */
    String explanation() {
        String shown = (field.display(bench.world(), value) + " " + field.unit().suffix()).strip();
        String raw = field.raw(value);
        return field.label() + " (" + field.doomName() + ")\n" + field.help()
                + (raw.equals(field.display(bench.world(), value)) ? "" : "\n\n" + shown + " is stored as " + raw + ".")
                + (Scrubber.suits(field) ? "\n\n" + Scrubber.HELP : "");
    }
}
