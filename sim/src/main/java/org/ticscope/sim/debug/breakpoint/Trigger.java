package org.ticscope.sim.debug.breakpoint;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.Event;

/** What a breakpoint waits for. Wherever one names a mobj, {@link #ANY} stands for all of them. */
public interface Trigger {
    int ANY = 0;

    /**
     * One kind of trigger.
     *
     * @param name what files call it
     */
    record Kind(String name, Class<? extends Trigger> type) implements Plugin.Part {}

    /** The debugger's own and the plug-ins', by name. No other can be saved. */
    Map<String, Class<? extends Trigger>> KINDS = Stream.concat(
                    Stream.of(
                            new Kind("state", OnState.class),
                            new Kind("action", OnAction.class),
                            new Kind("event", OnEvent.class),
                            new Kind("field", OnField.class),
                            new Kind("crossing", OnCrossing.class),
                            new Kind("long-trace", OnLongTrace.class)),
                    Plugins.parts(Kind.class).stream())
            .collect(Collectors.toUnmodifiableMap(Kind::name, Kind::type));

    TriggerWatch arm(Game game);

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
