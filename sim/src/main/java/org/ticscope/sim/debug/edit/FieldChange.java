package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.play.World;

/** Gives a field of the catalogue a value, as Doom stores it. Each sort of owner has its own kind, for its saved form. */
public interface FieldChange extends Change {
    FieldOwner owner();

    String key();

    int value();

    static FieldChange of(FieldOwner owner, String key, int value) {
        if (owner instanceof Subject subject) {
            return new SetField(subject, key, value);
        }
        return owner instanceof TypeRow row
                ? new SetTypeField(row.type(), TableFields.constant(MobjField.class, key), value)
                : new SetStateField(owner.number(), TableFields.constant(SetStateField.Part.class, key), value);
    }

    /** Reads the value from text, or refuses with the reason. */
    static FieldChange parse(World world, FieldOwner owner, String name, String text) {
        Field field = Fields.named(world, owner, name);
        return of(owner, field.key(), field.parse(world, owner, text));
    }

    @Override
    default void apply(World world) {
        Fields.named(world, owner(), key()).set(world, owner(), value());
    }
}
