package org.ticscope.sim.debug.watch;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.StopCondition;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** Tests a condition in a running world. One that cannot be worked out trips too, rather than never stopping. */
final class ConditionWatch implements TriggerWatch {
    /** Null if the text cannot be read, as when its scene has lost a name. It then trips at every tic. */
    private @Nullable StopCondition condition;

    private String problem = "";
    private boolean heldBefore;
    private boolean failedBefore;

    ConditionWatch(String text, Setting setting) {
        try {
            condition = new StopCondition(new Tokens(text), setting, setting.firstWorld());
        } catch (BadInputException mistake) {
            problem = String.valueOf(mistake.getMessage());
        }
    }

    @Override
    public void beginTic(World world) {
        heldBefore = holdsIn(world);
        failedBefore = !problem.isEmpty();
    }

    @Override
    public boolean trips(World world, Event event) {
        if (condition == null) {
            return false;
        }
        try {
            problem = "";
            return condition.matches(event, world);
        } catch (BadInputException failure) {
            problem = String.valueOf(failure.getMessage());
            return true;
        }
    }

    @Override
    public boolean tripsAtEnd(World world) {
        boolean holds = holdsIn(world);
        return problem.isEmpty() ? holds && !heldBefore : !failedBefore || condition == null;
    }

    @Override
    public String problem() {
        return problem;
    }

    private boolean holdsIn(World world) {
        if (condition == null) {
            return false;
        }
        try {
            problem = "";
            return condition.holdsIn(world);
        } catch (BadInputException failure) {
            problem = String.valueOf(failure.getMessage());
            return false;
        }
    }
}
