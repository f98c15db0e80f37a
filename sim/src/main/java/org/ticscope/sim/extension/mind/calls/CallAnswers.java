package org.ticscope.sim.extension.mind.calls;

import java.util.List;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Answerer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.plugin.Plugin;

/** Answers the debugger's questions from a mind's calls, which is all that can be known of a program's logic. */
public final class CallAnswers implements Plugin, Answerer {
    @Override
    public List<Part> parts() {
        return List.of(this);
    }

    @Override
    public boolean speaksLast() {
        return true;
    }

    @Override
    public void answer(Question question, Inquiry inquiry) {
        Seat seat = Minds.in(inquiry.world).seatOf(inquiry.mobj.id);
        if (seat == null) {
            return;
        }
        Step think = inquiry.lastAbout(MindTopic.THINK).orElse(null);
        if (think == null) {
            inquiry.say(Cause.SCRIPTED, seat.mind + " decides for it, and has not thought yet.");
            return;
        }
        var evidence = new CallEvidence(inquiry, seat, think);
        switch (question) {
            case WAKE -> evidence.whyAsleep();
            case ATTACK -> evidence.whyNoAttack();
            case DIRECTION -> evidence.whyThisWay();
            case TARGET -> evidence.whyThisTarget();
            default -> {}
        }
    }
}
