package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** Gives a field of a subject a value, as Doom stores it. */
public record SetField(Subject subject, String field, int value) implements FieldChange {
    @Override
    public FieldOwner owner() {
        return subject;
    }

    @Override
    public String key() {
        return field;
    }

    @Override
    public String describe(World world) {
        Field found = Fields.named(world, subject, field);
        return subject.title(world) + ": " + found.label() + " " + found.display(world, subject) + " → "
                + found.display(world, value);
    }
}
