package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** Gives a field of the catalogue a value, as Doom stores it. */
public record SetField(Subject subject, String field, int value) implements Change {
    /** Reads the value from text, or refuses with the reason. */
    public static SetField parse(World world, Subject subject, String field, String text) {
        Field found = Fields.named(world, subject, field);
        return new SetField(subject, found.key(), found.parse(world, subject, text));
    }

    @Override
    public void apply(World world) {
        Fields.named(world, subject, field).set(world, subject, value);
    }

    @Override
    public String describe(World world) {
        Field found = Fields.named(world, subject, field);
        return subject.title(world) + ": " + found.label() + " " + found.display(world, found.get(world, subject))
                + " → " + found.display(world, value);
    }
}
