package org.ticscope.app.features.decision;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.explain.ask.Decider;
import org.ticscope.sim.debug.explain.ask.Stepper;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Marks;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.probe.Fact;

/** Finds what to show when the cursor is not in it, by replaying. It remembers how far it has looked. */
final class DecisionFinder {
    private static final Map<Mark.Kind, Fact> HIGHLIGHTS = Map.ofEntries(
            Map.entry(Mark.Kind.WOKE, Fact.WOKE),
            Map.entry(Mark.Kind.ATTACKED, Fact.ATTACKED),
            Map.entry(Mark.Kind.DIED, Fact.KILLED),
            Map.entry(Mark.Kind.RAISED, Fact.RAISED),
            Map.entry(Mark.Kind.GHOST, Fact.RAISED));

    /** A thinker's latest decision, as far as one moment. */
    private record Known(Game game, Inputs inputs, int thinker, int level, Cursor upTo, Optional<Step> decision) {
        boolean leadsTo(Frame frame, int wanted) {
            return game.equals(frame.game())
                    && inputs.equals(frame.run().inputs())
                    && thinker == wanted
                    && level == frame.world().level.serial
                    && !frame.cursor().isBefore(upTo);
        }
    }

    private volatile @Nullable Known known;

    Shown latestOf(Frame frame, int thinker, Progress progress) {
        Known before = known;
        Known usable = before != null && before.leadsTo(frame, thinker) ? before : null;
        Optional<Step> latest = Stepper.of(frame, progress)
                .latestDecision(
                        Decider.of(frame.world(), thinker),
                        usable == null ? Cursor.START : usable.upTo(),
                        frame.cursor())
                .map(new Decider(thinker, true)::thoughtBehind)
                .or(() -> usable == null ? Optional.empty() : usable.decision());
        known = new Known(
                frame.game(), frame.run().inputs(), thinker, frame.world().level.serial, frame.cursor(), latest);
        return latest.or(() -> lastTurn(frame, thinker))
                .map(decision -> Shown.of(decision, null))
                .orElseGet(
                        () -> Shown.note(
                                Subject.thinker(thinker).title(frame.world()),
                                "It has decided nothing yet. A monster decides only when it enters a state: press Decision (F9) to go on to its first."));
    }

    /** The decision that a monster is about to make. */
    static Shown nextOf(Frame frame, int monster, Progress progress) {
        return Stepper.of(frame, progress)
                .decision(
                        Cursor.after(frame.cursor().ticsDone()),
                        Stepper.Way.FORWARD,
                        Decider.of(frame.world(), monster))
                .map(decision -> Shown.of(decision, null))
                .orElseGet(() -> Shown.note(Subject.mobj(monster).title(frame.world()), "It has no decision coming."));
    }

    /** Until its first decision, a monster shows the countdown to it. */
    private static Optional<Step> lastTurn(Frame frame, int thinker) {
        int tic = frame.cursor().ticsDone();
        return tic == 0
                ? Optional.empty()
                : TicStory.of(frame.run(), tic).turnsWith(thinker).stream()
                        .filter(turn -> turn.thinker() == thinker)
                        .findFirst();
    }

    /** The latest waking, attack, death or raising on this level. */
    static Optional<Mark> latestHighlight(Frame frame) {
        Marks marks = frame.branch().marks();
        return IntStream.iterate(
                        marks.countBefore(frame.cursor().ticsDone() + 1) - 1,
                        index -> index >= 0 && marks.kind(index) != Mark.Kind.LEVEL,
                        index -> index - 1)
                .filter(index -> HIGHLIGHTS.containsKey(marks.kind(index)))
                .mapToObj(marks::get)
                .findFirst();
    }

    /** The decision behind a mark on the timeline. */
    static Shown behind(Frame frame, Mark mark) {
        TicStory story = TicStory.of(frame.run(), mark.tic());
        int index = story.events()
                .find(
                        0,
                        step -> story.events().topic(step) == HIGHLIGHTS.get(mark.kind())
                                && story.events().subject(step) == mark.mobj());
        if (index == TicRecording.NONE) {
            return Shown.overview(story);
        }
        Step event = story.step(index);
        return Shown.of(new Decider(event.thinker(), true).decisionAround(event).orElse(event.root()), null);
    }
}
