package org.ticscope.sim.debug.breakpoint;

import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;

/** Reads a field at every event. Play reports a change after making it, so the first event to see it is its cause. */
final class FieldWatch implements TriggerWatch {
    private final OnField trigger;
    private @Nullable IntSupplier reader;
    private @Nullable Level level;
    private boolean unsigned;
    private int last;

    FieldWatch(OnField trigger) {
        this.trigger = trigger;
    }

    @Override
    public void beginTic(World world) {
        Subject subject = trigger.subject();
        Field field = Fields.find(world, subject, trigger.field()).orElse(null);
        level = world.level;
        reader = field == null ? null : field.reader(world, subject);
        unsigned = field != null && field.unit() == Unit.ANGLE;
        last = reader == null ? 0 : reader.getAsInt();
    }

    @Override
    public boolean trips(World world, Event event) {
        boolean born = event.is(Fact.SPAWNED)
                && trigger.subject().isThinker()
                && event.subject() == trigger.subject().number();
        if (born || (event.is(Fact.LEVEL_LOADED) && level != world.level)) {
            beginTic(world);
            return born && reader != null && holds(last);
        }
        return tripsAtEnd(world);
    }

    @Override
    public boolean tripsAtEnd(World world) {
        if (reader == null || reader.getAsInt() == last) {
            return false;
        }
        boolean heldBefore = trigger.condition() != OnField.Condition.CHANGES && holds(last);
        last = reader.getAsInt();
        return !heldBefore && holds(last);
    }

    private boolean holds(int value) {
        int order =
                unsigned ? Integer.compareUnsigned(value, trigger.value()) : Integer.compare(value, trigger.value());
        return switch (trigger.condition()) {
            case CHANGES -> true;
            case EQUALS -> order == 0;
            case DIFFERS -> order != 0;
            case BELOW -> order < 0;
            case ABOVE -> order > 0;
        };
    }
}
