package org.ticscope.sim.debug.explain.ask;

import static org.ticscope.sim.debug.explain.ask.Inquiry.when;

import java.util.Optional;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** "Why didn't it attack?" The answer is the rung of the chase ladder at which its last call turned away. */
record WhyNoAttack(Inquiry inquiry) {
    void answer() {
        int id = inquiry.mobj.id;
        switch (inquiry.doing) {
            case SPAWN -> inquiry.sayAsleep("and only a chasing monster attacks");
            case PAIN ->
                inquiry.last(Sign.by(id, Rule.FEELS_PAIN).and(Event::outcome))
                        .ifPresentOrElse(
                                pain -> inquiry.say(
                                        Cause.IN_PAIN,
                                        pain,
                                        "It is flinching from a hit " + when(pain)
                                                + ", and decides nothing until that is over."),
                                () -> inquiry.sayEdited(
                                        "It was put in its pain state, and decides nothing until that is over."));
            case RAISE, OTHER ->
                inquiry.last(event -> event.is(Fact.RAISED) && (event.get("mobj") == id || event.get("vile") == id))
                        .ifPresentOrElse(
                                raised -> inquiry.say(
                                        Cause.BUSY,
                                        raised,
                                        raised.operand("mobj") == id
                                                ? "It is still rising from the dead, since tic "
                                                        + raised.cursor().tic() + "."
                                                : "It found " + raised.story().nameOf(raised.operand("mobj"))
                                                        + " to raise " + when(raised)
                                                        + ", and that comes before any attack."),
                                () -> inquiry.say(
                                        Cause.BUSY,
                                        "It is in " + inquiry.mobj.state.name()
                                                + ", which is not one of its chasing states."));
            default ->
                inquiry.lastCallWith(Rule.HAS_LIVE_TARGET, inquiry.now)
                        .ifPresentOrElse(
                                this::goDownLadder,
                                () -> inquiry.say(
                                        Cause.BUSY,
                                        "It has not chased anyone yet, and attacks are chosen only while chasing."));
        }
    }

    private void goDownLadder(Step chase) {
        Optional<Step> attack = chase.child(Fact.ATTACKED);
        Optional<Step> early = failed(chase, Rule.HAS_LIVE_TARGET)
                .or(() -> chase.child(Rule.JUST_ATTACKED).filter(Step::outcome));
        if (attack.isPresent()) {
            inquiry.say(
                    Cause.ATTACKED,
                    chase.decidingStep(),
                    "It did attack, " + when(chase) + ": "
                            + chase.reason().orElse(attack.get()).clause() + ".");
        } else if (early.isPresent()) {
            refused(early.get(), "It did not think of attacking");
        } else {
            Optional<Step> melee = failed(chase, Routine.CHECK_MELEE);
            Optional<Step> ranged = failed(chase, Routine.CHECK_MISSILE).or(() -> failed(chase, Rule.FREE_TO_FIRE));
            ranged.ifPresent(test -> refused(test, "It held fire"));
            melee.ifPresent(test -> refused(test, "It could not strike"));
            failed(chase, Rule.HAS_RANGED_ATTACK)
                    .ifPresent(test -> inquiry.say(
                            Cause.NO_SUCH_ATTACK,
                            test,
                            melee.isPresent()
                                    ? "It has no ranged attack."
                                    : "It has neither a melee nor a ranged attack."));
            if (ranged.filter(test -> test.topic() == Rule.FREE_TO_FIRE).isPresent()) {
                lastChance(chase);
            }
        }
    }

    /** The move count explains most calls, and hides what happens in the few where it is 0. */
    private void lastChance(Step chase) {
        inquiry.archive
                .last(Sign.about(inquiry.mobj.id, Routine.CHECK_MISSILE), chase.cursor())
                .ifPresent(check -> inquiry.say(
                        check.outcome() ? Cause.ATTACKED : Inquiry.causeOf(check.decidingStep()),
                        check.decidingStep(),
                        "At its last chance, " + when(check) + (check.outcome() ? ", it fired: " : ", it held fire: ")
                                + check.clause() + "."));
    }

    private void refused(Step step, String what) {
        Step test = step.decidingStep();
        inquiry.say(Inquiry.causeOf(test), test, what + " " + when(test) + ": " + test.clause() + ".");
    }

    private static Optional<Step> failed(Step routine, Topic topic) {
        return routine.child(topic).filter(child -> !child.outcome());
    }
}
