package org.ticscope.sim.extension.mind.calls;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Sign;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.BodyTopic;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;

/**
 * What one monster's calls show about a question.
 *
 * @param think its latest turn to think
 */
record CallEvidence(Inquiry inquiry, Seat seat, Step think) {
    private static final int MOST_QUOTED = 3;
    private static final String ATTACK = "attack";
    private static final Set<String> NOTICING = Set.of("sees", "hears", "wasHurt", "lastHeard", "attacker");

    void whyNoAttack() {
        Optional<Step> attack = callBehind(Sign.about(inquiry.mobj.id, Fact.ATTACKED));
        if (attack.isPresent() && seat.motor.activity() == Activity.ATTACKING) {
            inquiry.say(
                    Cause.ATTACKED,
                    attack.get(),
                    "It did attack, " + Inquiry.when(attack.get()) + ". " + quoted(attack.get()));
            sensesBefore(attack.get());
            return;
        }
        List<Step> calls = callsIn(think);
        Optional<Step> refused = calls.stream()
                .filter(call -> nameOf(call).equals(ATTACK) && !call.outcome())
                .findFirst();
        if (refused.isPresent()) {
            inquiry.say(
                    Cause.SCRIPTED,
                    refused.get(),
                    "It tried to " + Inquiry.when(think) + ", and was refused. " + quoted(refused.get()));
            return;
        }
        Optional<Step> parting = attack.flatMap(earlier -> firstOtherAnswer(calls, earlier));
        List<Step> noes =
                latest(calls, call -> isQuestion(call) && !call.outcome() && !parting.equals(Optional.of(call)));
        inquiry.say(
                Cause.SCRIPTED,
                parting.orElse(noes.isEmpty() ? think : noes.get(0)),
                seat.mind + " did not call attack " + Inquiry.when(think)
                        + (attack.isEmpty() ? ", and has made no attack on this level." : "."));
        parting.ifPresent(call -> inquiry.say(
                Cause.SCRIPTED,
                call,
                quoted(call) + " That is the first answer to differ from tic "
                        + attack.orElseThrow().cursor().tic() + ", when it last attacked."));
        noes.forEach(this::quote);
        latest(calls, CallEvidence::isOrder)
                .forEach(order ->
                        inquiry.say(Cause.SCRIPTED, order, quoted(order) + " That is the order that it gave instead."));
    }

    /** The first question that it also asked, at the same line, on its way to an attack, and that had the other answer. */
    private static Optional<Step> firstOtherAnswer(List<Step> calls, Step attack) {
        Map<String, Boolean> then = new HashMap<>();
        callsBefore(attack).forEach(call -> then.put(nameOf(call) + call.operand("line"), call.outcome()));
        return calls.stream()
                .filter(call -> isQuestion(call)
                        && then.getOrDefault(nameOf(call) + call.operand("line"), call.outcome()) != call.outcome())
                .findFirst();
    }

    void whyAsleep() {
        List<Step> senses = latest(callsIn(think), call -> NOTICING.contains(nameOf(call)));
        inquiry.say(
                Cause.SCRIPTED,
                senses.isEmpty() ? think : senses.get(0),
                seat.mind + " decides for it, so it never sleeps, and notices only what it asks about. It "
                        + (senses.isEmpty() ? "neither looked nor listened " : "last asked ") + Inquiry.when(think)
                        + ".");
        senses.forEach(this::quote);
    }

    void whyThisWay() {
        Activity activity = seat.motor.activity();
        List<Step> orders = latest(callsIn(think), CallEvidence::isOrder);
        // Steps are ordered anew in every tic. Anything else carries on from the order that began it.
        Optional<Step> order = activity == Activity.STEPPING
                ? orders.stream().filter(Step::outcome).findFirst()
                : callBehind(Sign.about(inquiry.mobj.id, BodyTopic.BEGAN)
                        .and(event -> event.get("activity") == activity.ordinal()));
        String doing = "It is " + activity.words();
        order.ifPresentOrElse(
                call -> {
                    inquiry.say(
                            Cause.SCRIPTED,
                            call,
                            doing + ", as " + seat.mind + " ordered " + Inquiry.when(call) + ". " + quoted(call));
                    sensesBefore(call);
                },
                () -> inquiry.say(
                        Cause.SCRIPTED,
                        think,
                        doing + ": it moves only when " + seat.mind + " orders it to, and no order is under way."));
        orders.stream()
                .filter(call -> !call.outcome())
                .forEach(call -> inquiry.say(
                        Cause.SCRIPTED, call, "An order was refused " + Inquiry.when(call) + ". " + quoted(call)));
    }

    void whyThisTarget() {
        callBehind(Sign.about(inquiry.mobj.id, Fact.ATTACKED))
                .ifPresentOrElse(
                        attack -> {
                            inquiry.say(
                                    Cause.SCRIPTED,
                                    attack,
                                    seat.mind + " names the victim of each attack, and last did so "
                                            + Inquiry.when(attack) + ". " + quoted(attack));
                            sensesBefore(attack);
                        },
                        () -> inquiry.say(
                                Cause.SCRIPTED,
                                think,
                                seat.mind + " names the victim of each attack, and has named none yet."));
    }

    private Optional<Step> callBehind(Predicate<Event> sign) {
        return inquiry.last(sign).flatMap(event -> event.within(MindTopic.CALL));
    }

    private void sensesBefore(Step order) {
        latest(callsBefore(order), CallEvidence::isQuestion).forEach(this::quote);
    }

    private static List<Step> callsBefore(Step call) {
        return call.within(MindTopic.THINK).map(CallEvidence::callsIn).orElse(List.of()).stream()
                .filter(earlier -> earlier.index() < call.index())
                .toList();
    }

    private static List<Step> callsIn(Step turn) {
        return turn.all().filter(step -> step.topic() == MindTopic.CALL).toList();
    }

    /** The last few, in their order. A loop's many calls from one line count as one. */
    private static List<Step> latest(List<Step> calls, Predicate<Step> wanted) {
        Map<String, Step> byLine = new LinkedHashMap<>();
        calls.stream().filter(wanted).forEach(call -> byLine.put(nameOf(call) + call.operand("line"), call));
        return byLine.values().stream()
                .skip(Math.max(0, byLine.size() - MOST_QUOTED))
                .toList();
    }

    private static String nameOf(Step call) {
        return call.event().detail() instanceof ToldCall told ? told.name() : "";
    }

    private static boolean isOrder(Step call) {
        return call.event().detail() instanceof ToldCall told && told.isDeed();
    }

    /** One whose answer is yes or no, or was nothing. */
    private static boolean isQuestion(Step call) {
        Call known = Call.ALL.get(nameOf(call));
        return known != null && !isOrder(call) && (known.method().getReturnType() == boolean.class || !call.outcome());
    }

    private void quote(Step call) {
        inquiry.say(Cause.SCRIPTED, call, quoted(call));
    }

    private static String quoted(Step call) {
        return call.operand("line") == 0 ? call.text() : "Line " + call.operand("line") + ": " + call.clause() + ".";
    }
}
