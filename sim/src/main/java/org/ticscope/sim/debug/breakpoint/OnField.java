package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** A field changes, or a condition on it turns true. A mobj's fields count as changing when it spawns. */
public record OnField(Subject subject, String field, Condition condition, int value) implements Trigger {
    /** How the field is compared with the value. */
    public enum Condition {
        CHANGES("changes"),
        EQUALS("becomes"),
        DIFFERS("stops being"),
        BELOW("falls below"),
        ABOVE("rises above");

        private final String words;

        Condition(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public static OnField changes(Subject subject, String field) {
        return new OnField(subject, field, Condition.CHANGES, 0);
    }

    @Override
    public TriggerWatch arm(Game game) {
        return new FieldWatch(this);
    }

    @Override
    public String describe(World world) {
        Field found = Fields.named(world, subject, field);
        return subject.title(world) + ": " + found.label() + " " + condition.words
                + (condition == Condition.CHANGES ? "" : " " + found.display(world, value));
    }

    @Override
    public boolean namesSomething() {
        return subject.kind() != Subject.Kind.PLAYER;
    }

    @Override
    public boolean needsDetail() {
        return true;
    }
}
