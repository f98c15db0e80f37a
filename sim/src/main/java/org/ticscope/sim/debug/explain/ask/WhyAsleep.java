package org.ticscope.sim.debug.explain.ask;

import static org.ticscope.sim.debug.explain.ask.Inquiry.when;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.senses.Hearing;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.text.English;

/** "Why didn't it wake?" A sleeper has failed twice, to see and to hear, and both are told. */
record WhyAsleep(Inquiry inquiry) {
    void answer() {
        if (inquiry.doing != StateGroup.SPAWN) {
            awake();
            return;
        }
        Optional<Step> look = inquiry.lastCallWith(Rule.SECTOR_HEARD_NOISE, inquiry.now);
        String nextLook = inquiry.mobj.tics > 0
                ? " Its state ends in " + English.count(inquiry.mobj.tics, "tic") + "."
                : " Its state lasts for ever.";
        if (look.isEmpty()) {
            inquiry.say(
                    Cause.NOT_LOOKED_YET,
                    "It has not looked yet: it looks and listens only on entering a state." + nextLook);
        } else if (look.get().child(Fact.WOKE).isPresent()) {
            awake();
            return;
        } else if (heardSince(look.get())) {
            int sector = inquiry.mobj.sector;
            Step noise = inquiry.last(Sign.about(sector, Fact.NOISE_REACHED)).orElse(look.get());
            inquiry.say(
                    Cause.NOT_LOOKED_YET,
                    noise,
                    "Sector " + sector + " holds a noise, but did not when it last listened, " + when(look.get()) + "."
                            + nextLook);
        } else {
            sawNobody(look.get(), "");
            heardNobody(look.get());
        }
        hurtInVain();
        int horizon = Math.min(inquiry.archive.run().lastCommandTic(), inquiry.now.tic() + Stepper.HORIZON);
        inquiry.archive
                .next(Sign.about(inquiry.mobj.id, Fact.WOKE), inquiry.now, horizon)
                .ifPresent(woke -> inquiry.say(
                        Cause.WAKES_LATER, trigger(woke), "It wakes later, " + when(woke) + ": " + how(woke) + "."));
    }

    private boolean heardSince(Step look) {
        return inquiry.world.level.sectorOf(inquiry.mobj).heard != null
                && look.child(Rule.SECTOR_HEARD_NOISE).filter(Step::outcome).isEmpty();
    }

    private void awake() {
        Optional<Step> start =
                inquiry.last(Sign.about(inquiry.mobj.id, Fact.WOKE).or(Sign.about(inquiry.mobj.id, Fact.RAISED)));
        if (start.isEmpty()) {
            Optional<Step> birth = inquiry.lastAbout(Fact.SPAWNED)
                    .filter(spawned -> spawned.root().topic() != Routine.LOAD_LEVEL);
            birth.ifPresentOrElse(
                    spawned -> inquiry.say(
                            Cause.BORN_AWAKE,
                            spawned,
                            "It is awake, and has never had to wake since it appeared " + when(spawned) + "."),
                    () -> inquiry.sayEdited("It is awake, but was put in that state and never woke by itself."));
            return;
        }
        Step woke = start.get();
        if (woke.topic() == Fact.RAISED) {
            inquiry.say(
                    Cause.RAISED,
                    woke,
                    "It is awake: " + woke.story().nameOf(woke.operand("vile")) + " raised it " + when(woke) + ".");
            return;
        }
        Step routine = woke.parent().orElse(woke);
        Cause cause = routine.topic() == Routine.DAMAGE
                ? Cause.WOKE_BY_DAMAGE
                : routine.child(Routine.LOOK_FOR_PLAYERS).isPresent()
                        ? Cause.WOKE_BY_SIGHT
                        : routine.child(Rule.SECTOR_HEARD_NOISE).isPresent() ? Cause.WOKE_BY_NOISE : Cause.SCRIPTED;
        inquiry.say(cause, trigger(woke), "It did wake, " + when(woke) + ": " + how(woke) + ".");
        inquiry.lastCallWith(Rule.SECTOR_HEARD_NOISE, routine.cursor())
                .filter(look -> look.child(Fact.WOKE).isEmpty())
                .ifPresent(look -> sawNobody(look, "Before that, "));
    }

    private static Step trigger(Step woke) {
        Step routine = woke.parent().orElse(woke);
        return routine.topic() == Routine.DAMAGE ? woke : routine.decidingStep();
    }

    private String how(Step woke) {
        Step routine = woke.parent().orElse(woke);
        if (routine.topic() == Routine.DAMAGE) {
            return woke.story().nameOf(routine.operand("source")) + " hurt it";
        }
        return routine.reason().orElse(woke).clause()
                + shotHeardIn(routine)
                        .map(shot ->
                                ". The shot that reached sector " + shot.operand("sector") + " was fired " + when(shot))
                        .orElse("");
    }

    /** For a look that woke it by noise, the first shot to reach its sector since it last listened, or else the latest before. */
    private Optional<Step> shotHeardIn(Step look) {
        if (look.child(Routine.LOOK_FOR_PLAYERS).isPresent()) {
            return Optional.empty();
        }
        return look.child(Rule.SECTOR_HEARD_NOISE).flatMap(listening -> {
            Predicate<Event> arrival = Sign.about(listening.operand("sector"), Fact.NOISE_REACHED);
            return inquiry.lastCallWith(Rule.SECTOR_HEARD_NOISE, look.cursor())
                    .flatMap(earlier -> inquiry.archive.next(
                            arrival, earlier.cursor(), look.cursor().tic()))
                    .or(() -> inquiry.archive.last(arrival, look.cursor()));
        });
    }

    private void sawNobody(Step look, String opening) {
        String lookedAt = (opening.isEmpty() ? "It" : opening + "it") + " looked " + when(look) + " and saw nobody: ";
        Optional<Step> ambush = look.child(Routine.CHECK_SIGHT);
        if (ambush.isPresent()) {
            inquiry.say(
                    Cause.AMBUSH,
                    look.child(Rule.WAITS_IN_AMBUSH).orElse(look),
                    (opening.isEmpty() ? "It has" : opening + "it had") + " heard "
                            + look.story().nameOf(ambush.get().operand("target"))
                            + ", but in ambush only sight can wake it.");
        }
        Step test = ambush.or(() -> look.child(Routine.LOOK_FOR_PLAYERS))
                .orElse(look)
                .decidingStep();
        inquiry.say(
                Inquiry.causeOf(test),
                test,
                (ambush.isPresent() ? "It looked " + when(look) + ": " : lookedAt) + test.clause() + ".");
    }

    private void heardNobody(Step look) {
        look.child(Rule.NOISE_MAKER_SHOOTABLE)
                .filter(maker -> !maker.outcome())
                .ifPresent(maker -> inquiry.say(
                        Cause.NOISE_MAKER_DEAD, maker, "Its sector remembered a shot, but " + maker.clause() + "."));
        look.child(Rule.SECTOR_HEARD_NOISE).filter(heard -> !heard.outcome()).ifPresent(this::heardNothing);
    }

    private void heardNothing(Step listening) {
        Optional<Step> shot = inquiry.archive.last(Sign.any(Routine.NOISE_ALERT), listening.cursor());
        if (shot.isEmpty()) {
            inquiry.say(
                    Cause.NO_SHOT,
                    listening,
                    "There was nothing to hear: no player had fired, and no other sound counts.");
            return;
        }
        int sector = listening.operand("sector");
        String missed = "The last shot, " + when(shot.get()) + ", did not reach sector " + sector + ": ";
        nearestBarrier(shot.get(), sector)
                .ifPresentOrElse(
                        stop -> inquiry.say(
                                stop.operand("barrier") == Hearing.Barrier.CLOSED.ordinal()
                                        ? Cause.SOUND_SHUT_OUT
                                        : Cause.SOUND_BLOCKED,
                                stop,
                                missed + stop.clause() + "."),
                        () -> inquiry.say(
                                Cause.SOUND_NOT_CONNECTED,
                                shot.get(),
                                missed + "no chain of two-sided lines leads there."));
    }

    /** Walks out from the sector that the flood missed, to the first line at which the flood was turned back. */
    private Optional<Step> nearestBarrier(Step flood, int sector) {
        Map<Integer, Step> stops = new HashMap<>();
        flood.children().stream()
                .filter(event -> event.topic() == Fact.NOISE_STOPPED)
                .forEach(stop -> stops.put(stop.operand("line"), stop));
        Set<Integer> seen = new HashSet<>(Set.of(sector));
        Deque<Integer> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            int from = waiting.removeFirst();
            for (Line line : inquiry.world.level.map.linesOf(from)) {
                if (stops.containsKey(line.number)) {
                    return Optional.of(stops.get(line.number));
                }
                int beyond = line.frontSector == from ? line.backSector : line.frontSector;
                if (line.has(Line.TWO_SIDED) && beyond != Line.NONE && seen.add(beyond)) {
                    waiting.addLast(beyond);
                }
            }
        }
        return Optional.empty();
    }

    private void hurtInVain() {
        if (inquiry.mobj.target == null || inquiry.mobj.health == inquiry.mobj.info.spawnHealth()) {
            return;
        }
        inquiry.last(Sign.by(inquiry.mobj.id, Rule.IN_FIRST_STANDING_STATE)
                        .or(Sign.about(inquiry.mobj.id, Fact.GAVE_UP)))
                .filter(test -> test.kind() == EventKind.TEST && !test.outcome())
                .ifPresent(test -> inquiry.say(
                        Cause.HURT_BUT_STANDING,
                        test,
                        "It was hurt " + when(test)
                                + ", but a blow without pain wakes it only in its first standing state."));
    }
}
