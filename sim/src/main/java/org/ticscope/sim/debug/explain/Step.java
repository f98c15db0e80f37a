package org.ticscope.sim.debug.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** One event of a tic: a routine with all that it did, a test, a draw or a change. Nothing is worked out until asked for. */
public record Step(TicStory story, int index) implements Row {
    public Event event() {
        return events().event(index);
    }

    public Topic topic() {
        return events().topic(index);
    }

    public EventKind kind() {
        return events().kind(index);
    }

    public boolean outcome() {
        return events().outcome(index);
    }

    public int operand(String name) {
        return events().operand(index, name);
    }

    /** The thinker that its routine works on, or 0. */
    public int thinker() {
        return events().thinker(index);
    }

    /** Whether it is a routine that works on this thinker, or its coming or going. */
    public boolean concerns(int thinker) {
        return story.concerns(index, thinker);
    }

    public Cursor cursor() {
        return new Cursor(events().tic(), index);
    }

    public int lastIndex() {
        return events().end(index);
    }

    @Override
    public Sentence sentence() {
        return story.narrator().tell(phrase().sentence(), index).capitalised();
    }

    /** Its gist, to quote inside another sentence: "blocked by line 41, a step of 32 where 24 is the limit". */
    public String clause() {
        return story.narrator().tell(phrase().clause(), index).text();
    }

    /** Doom's name for a routine, or for the routine that any other event happens in. */
    public String doomName() {
        Topic topic = topic();
        if (topic instanceof Roll roll) {
            return roll.doomName();
        }
        if (topic == Routine.ACTION) {
            return Phrasebook.keyOf(events(), index);
        }
        if (topic == Routine.SECTOR_TURN) {
            return story.names().routineOf(thinker()).orElse(Routine.SECTOR_TURN.doomName());
        }
        if (topic == Routine.TRIGGER_LINE) {
            return triggerName();
        }
        if (topic instanceof Routine routine) {
            return routine.doomName();
        }
        if (kind() == EventKind.ENTER) {
            return OperandWords.spelledOut(topic);
        }
        return parent().map(Step::doomName).orElse(topic == Fact.UNLINKED ? "P_RunThinkers" : "G_Ticker");
    }

    /** The name to show beside the sentence: Doom's for one of its routines, and otherwise none. */
    public String label() {
        return topic() instanceof Routine ? doomName() : "";
    }

    private String triggerName() {
        LineSpecial special = LineSpecial.of(operand("special"));
        return switch (special == null ? LineSpecial.Trigger.SWITCH : special.trigger()) {
            case WALK -> "P_CrossSpecialLine";
            case GUN -> "P_ShootSpecialLine";
            case SWITCH, DOOR -> Routine.TRIGGER_LINE.doomName();
        };
    }

    public Optional<Step> parent() {
        return story.find(events().parent(index));
    }

    /** The innermost routine on a topic that it is in. */
    public Optional<Step> within(Topic routine) {
        return parent().flatMap(outer -> outer.topic() == routine ? Optional.of(outer) : outer.within(routine));
    }

    /** The top-level event that it is in, or is. */
    public Step root() {
        return story.step(events().root(index));
    }

    /** The events directly in it, unfolded. */
    public List<Step> children() {
        return story.childrenOf(index);
    }

    /** Its last child on a topic. */
    public Optional<Step> child(Topic topic) {
        return children().stream().filter(child -> child.topic() == topic).reduce((first, second) -> second);
    }

    /** Itself and all the events under it, in order. */
    public Stream<Step> all() {
        return IntStream.rangeClosed(index, lastIndex())
                .filter(step -> events().kind(step) != EventKind.LEAVE)
                .mapToObj(story::step);
    }

    /** The event under it that settled its outcome. */
    public Optional<Step> reason() {
        return story.find(Narrator.reasonFor(events(), index));
    }

    /** The reason's reason, as far down as it goes; itself if it has none. */
    public Step decidingStep() {
        return reason().map(Step::decidingStep).orElse(this);
    }

    /** The rule of the routine that it is in, with its line marked. */
    public Optional<RuleListing> placeInRule() {
        return parent().flatMap(routine -> routine.rule(index));
    }

    /** A routine's own rule, marked at the line that holds a step. */
    public Optional<RuleListing> rule(int markedStep) {
        return kind() == EventKind.ENTER
                ? Rulebook.STANDARD.list(events(), index, label(), markedStep)
                : Optional.empty();
    }

    @Override
    public List<Row> rows() {
        return Fold.over(children());
    }

    @Override
    public boolean hasRows() {
        return lastIndex() > index && events().kind(index + 1) != EventKind.LEAVE;
    }

    @Override
    public boolean isBookkeeping() {
        return !tally().isEmpty();
    }

    @Override
    public boolean holds(int step) {
        return index <= step && step <= lastIndex();
    }

    String tally() {
        return phrase().tally();
    }

    private Phrasebook.Phrase phrase() {
        return Narrator.phrase(events(), index);
    }

    private TicRecording events() {
        return story.events();
    }

    @Override
    public String toString() {
        return cursor() + ": " + text();
    }
}
