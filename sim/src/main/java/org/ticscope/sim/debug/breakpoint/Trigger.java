package org.ticscope.sim.debug.breakpoint;

import java.util.Map;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** What a breakpoint waits for. Wherever one names a mobj, {@link #ANY} stands for all of them. */
public interface Trigger {
    int ANY = 0;

    /** The name under which each kind is saved. */
    Map<String, Class<? extends Trigger>> KINDS = Map.of(
            "state",
            OnState.class,
            "action",
            OnAction.class,
            "event",
            OnEvent.class,
            "field",
            OnField.class,
            "long-trace",
            OnLongTrace.class,
            "list-command",
            OnListCommand.class);

    TriggerWatch arm();

    String describe(World world);

    /** Whether it names a mobj, line or sector, and so belongs to one map. */
    boolean namesSomething();

    /** Whether it has to hear every event, rather than only the marks. */
    default boolean needsDetail() {
        return false;
    }

    static boolean concerns(Event event, int mobj) {
        return mobj == ANY || event.subject() == mobj;
    }

    /** Whom a trigger watches, as the start of a sentence. */
    static String who(World world, int mobj) {
        return mobj == ANY ? "Anything" : Subject.mobj(mobj).title(world);
    }
}
