package org.ticscope.sim.extension.mind.file.words;

import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.probe.Probe;

/** What the expressions of one monster can see during one tic, and the work that they have left. */
public class Thought {
    /** A node, a sign or an item of a list is one unit. */
    public static final int WORK_PER_TIC = 100_000;

    static final int WORK_PER_CALL = 20;

    public final Agent agent;
    public final Probe probe;

    final Object[] blackboard;

    /** The item that {@code where} or {@code best} is looking at. */
    Object item = Nothing.NONE;

    private int workLeft = WORK_PER_TIC;

    /** The blackboard's values come first in the array. */
    protected Thought(Agent agent, Object[] blackboard) {
        this.agent = agent;
        this.probe = agent.world.probe;
        this.blackboard = blackboard;
    }

    public final void spend(int work) {
        workLeft -= work;
        if (workLeft < 0) {
            throw new BadInputException("this mind needs more than the " + WORK_PER_TIC
                    + " units of work that it may do in a tic: look at fewer things, or do it less often");
        }
    }

    /** Whether anyone is listening. Ask before making a {@link Telling}. */
    public final boolean isHeard() {
        return probe.isRecording();
    }

    public final void report(NodeTopic topic, int line, Telling words) {
        probe.detail(words);
        probe.note(topic, agent.mobj.id, line);
    }
}
