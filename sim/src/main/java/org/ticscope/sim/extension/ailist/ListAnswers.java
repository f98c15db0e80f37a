package org.ticscope.sim.extension.ailist;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.explain.ask.Sign;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.BodyTopic;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.text.English;

/** Answers the debugger's questions from the commands that a monster's list ran. */
final class ListAnswers {
    /** A loop may yield several times between its tests. */
    private static final int MOST_RUNS_BACK = 8;

    private static final Set<ListCommand> SENSES = EnumSet.of(
            ListCommand.IF_LOS_TO_TARGET,
            ListCommand.IF_CAN_SEE_TARGET,
            ListCommand.IF_HEARS_TARGET,
            ListCommand.IF_SAW_TARGET_RECENTLY,
            ListCommand.IF_HEARD_TARGET_RECENTLY,
            ListCommand.IF_JUST_INJURED,
            ListCommand.IF_ALERTNESS);

    /** A test that went one way, and the attack that the other way leads to. */
    private record Fork(Step test, WayToAttack way) {}

    private final Inquiry inquiry;
    private final Chr chr;
    private final ListScript script;

    private ListAnswers(Inquiry inquiry, Chr chr) {
        this.inquiry = inquiry;
        this.chr = chr;
        script = AiLists.in(inquiry.world).script();
    }

    static void answer(Question question, Inquiry inquiry) {
        Chr chr = AiLists.in(inquiry.world).character(inquiry.mobj.id);
        if (chr == null || chr.saved == null) {
            return;
        }
        var answers = new ListAnswers(inquiry, chr);
        Step run = inquiry.lastAbout(ListTopic.RUN).orElse(null);
        if (run == null) {
            inquiry.say(Cause.SCRIPTED, "An AI list decides for it, and has not run yet.");
        } else if (!chr.lockedLoop.isEmpty()) {
            inquiry.say(
                    Cause.SCRIPTED,
                    run.child(ListTopic.SOFT_LOCK).orElse(run),
                    "Its AI list looped without a yield " + Inquiry.when(run) + ", and has not run since.");
        } else {
            switch (question) {
                case WAKE -> answers.whyAsleep(run);
                case ATTACK -> answers.whyNoAttack(run, chr.saved);
                case DIRECTION -> answers.whyThisWay(run);
                case TARGET -> answers.whyThisTarget(run);
                default -> {}
            }
        }
    }

    private void whyNoAttack(Step run, Place waitsAt) {
        Optional<Step> attack = chr.activity() == Activity.ATTACKING
                ? commandBehind(Sign.about(inquiry.mobj.id, Fact.ATTACKED))
                : Optional.empty();
        if (attack.isPresent()) {
            quote(Cause.ATTACKED, "It did attack, " + Inquiry.when(attack.get()) + ".", attack.get());
            jumpsBefore(attack.get());
            return;
        }
        List<Step> tests = latestTests(run);
        Optional<Step> refused = tests.stream()
                .filter(test -> WayToAttack.isAttack(commandOf(test)) && !test.outcome())
                .findFirst();
        Optional<Fork> fork = tests.stream()
                .flatMap(test -> forkAt(test).stream())
                .min(Comparator.comparingInt(each -> each.way.commands()));
        if (refused.isPresent()) {
            quote(
                    Cause.SCRIPTED,
                    "Its list tried to " + Inquiry.when(refused.get()) + ", and could not.",
                    refused.get());
        } else if (fork.isPresent()) {
            Step test = fork.get().test;
            quote(
                    Cause.SCRIPTED,
                    "Its list turned away " + Inquiry.when(test) + ", on the way to "
                            + name(fork.get().way.attack()) + ".",
                    test);
        } else {
            inquiry.say(
                    Cause.SCRIPTED,
                    run,
                    "Its list will go on from " + line(waitsAt) + ", and "
                            + wayFrom(waitsAt)
                                    .map(way -> "is still on its way to " + name(way.attack()))
                                    .orElse("no command that attacks can be reached from there")
                            + ".");
        }
        if (wayFrom(waitsAt).isEmpty()) {
            wayFrom(new Place(chr.shotList, 0))
                    .ifPresent(way -> inquiry.say(
                            Cause.SCRIPTED,
                            run,
                            "A hit would start its shot list, which leads to " + name(way.attack()) + "."));
        }
    }

    private Optional<Fork> forkAt(Step test) {
        AiList list = script.find(test.operand("list"));
        int offset = test.operand("offset");
        // The lists may have been edited since it ran.
        if (list == null || offset >= list.length() || list.at(offset).command() != commandOf(test)) {
            return Optional.empty();
        }
        int taken = wayFrom(WayToAttack.after(list, list.at(offset), test.outcome()))
                .map(WayToAttack::commands)
                .orElse(Integer.MAX_VALUE);
        return wayFrom(WayToAttack.after(list, list.at(offset), !test.outcome()))
                .filter(way -> way.commands() < taken)
                .map(way -> new Fork(test, way));
    }

    private Optional<WayToAttack> wayFrom(Place place) {
        return WayToAttack.from(place, script, chr.returnList);
    }

    private void whyAsleep(Step run) {
        List<Step> senses = latestTests(run).stream()
                .filter(test -> SENSES.contains(commandOf(test)))
                .toList();
        inquiry.say(
                Cause.SCRIPTED,
                senses.isEmpty() ? run : senses.get(0).decidingStep(),
                "An AI list decides for it, so it never sleeps, and notices only what the list asks about. "
                        + (senses.isEmpty()
                                ? "Where it is now, the list neither looks nor listens."
                                : "It last asked " + Inquiry.when(senses.get(0)) + "."));
        senses.forEach(sense -> quote(Cause.SCRIPTED, "", sense));
    }

    private void whyThisWay(Step run) {
        String doing = "It is " + chr.activity().words();
        commandBehind(Sign.about(inquiry.mobj.id, BodyTopic.BEGAN)
                        .and(event -> event.get("activity") == chr.activity().ordinal()))
                .ifPresentOrElse(
                        order -> {
                            quote(Cause.SCRIPTED, doing + ", as its list ordered " + Inquiry.when(order) + ".", order);
                            jumpsBefore(order);
                        },
                        () -> inquiry.say(
                                Cause.SCRIPTED,
                                run,
                                doing + ": it moves only when its list orders it to, and no order is under way."));
    }

    private void whyThisTarget(Step run) {
        commandBehind(Sign.about(inquiry.mobj.id, ListTopic.STORED)
                        .and(event -> event.get("register") == ListTopic.Register.TARGET.ordinal()))
                .ifPresentOrElse(
                        choice -> quote(
                                Cause.SCRIPTED, "Its list chose its target " + Inquiry.when(choice) + ".", choice),
                        () -> inquiry.say(
                                Cause.SCRIPTED,
                                run,
                                "An AI list's target is the player until set_target_chr chooses another, whoever hurts it."));
    }

    /** The command in which the latest such event happened, if it was in one. */
    private Optional<Step> commandBehind(Predicate<Event> sign) {
        return inquiry.last(sign).flatMap(event -> event.within(ListTopic.COMMAND));
    }

    /** The tests of its latest run that had any. */
    private List<Step> latestTests(Step latest) {
        return Stream.iterate(
                        latest,
                        Objects::nonNull,
                        run -> inquiry.lastBefore(Sign.about(inquiry.mobj.id, ListTopic.RUN), run)
                                .orElse(null))
                .limit(MOST_RUNS_BACK)
                .map(ListAnswers::testsIn)
                .filter(tests -> !tests.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Step> testsIn(Step run) {
        return run.children().stream()
                .filter(step -> step.topic() == ListTopic.COMMAND && WayToAttack.isTest(commandOf(step)))
                .toList();
    }

    /** The tests that sent the run to a command. */
    private void jumpsBefore(Step command) {
        command.parent().map(ListAnswers::testsIn).orElse(List.of()).stream()
                .filter(test -> test.outcome() && test.index() < command.index())
                .limit(3)
                .forEach(test -> quote(Cause.SCRIPTED, "", test));
    }

    private void quote(Cause cause, String opening, Step command) {
        String whose = script.defines(command.operand("list"))
                ? ""
                : "In global list " + AiList.nameOf(command.operand("list")) + ":";
        inquiry.say(cause, command, English.joined(" ", opening, whose, command.text()));
    }

    private static @Nullable ListCommand commandOf(Step command) {
        return ListCommand.withId(command.operand("command"));
    }

    private String name(Place place) {
        AiList list = Objects.requireNonNull(script.find(place.list()));
        return Objects.requireNonNull(list.at(place.offset()).command()).word() + " at " + line(place);
    }

    private String line(Place place) {
        AiList list = script.find(place.list());
        return "line " + (list == null ? 0 : list.lineOf(place.offset()))
                + (script.defines(place.list()) ? "" : " of global list " + AiList.nameOf(place.list()));
    }
}
