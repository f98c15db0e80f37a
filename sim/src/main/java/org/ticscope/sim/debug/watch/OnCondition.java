package org.ticscope.sim.debug.watch;

import java.util.regex.Pattern;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.StopCondition;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** An expression turns true, or an event that it describes happens. The grammar is {@link StopCondition}'s. */
public record OnCondition(String condition) implements Trigger {
    /** The name under which it is saved. */
    public static final String KIND = "condition";

    private static final Pattern BY_NUMBER = Pattern.compile("(?<![\\w-])(mobj|line|sector)\\s*\\(");

    @Override
    public TriggerWatch arm(Game game) {
        return new ConditionWatch(condition, new Setting(game));
    }

    @Override
    public String describe(World world) {
        return condition;
    }

    @Override
    public boolean namesSomething() {
        return BY_NUMBER.matcher(condition).find();
    }

    @Override
    public boolean needsDetail() {
        return StopCondition.mayAwaitEvent(condition);
    }
}
