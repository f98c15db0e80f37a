package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;

/** What really ran in one tic, as a tree of sentences. It words only the rows that are asked for, on any thread. */
public final class TicStory {
    private final TicRecording events;
    private final Names names;
    private final Narrator narrator;

    /** The world may be from any moment in or beside the tic. It lends names, and is not kept. */
    public TicStory(Run run, TicRecording events, World world) {
        this.events = events;
        // Only the world after the tic knows a door, lift or light that starts in it.
        boolean starts = events.cutShort().isEmpty()
                && events.find(0, step -> events.topic(step) == Fact.SECTOR_THINKER_STARTED) != TicRecording.NONE;
        this.names = new Names(events, starts ? List.of(world, run.worldAt(events.tic())) : List.of(world));
        this.narrator = new Narrator(
                events, new OperandWords(names, world.tables, run.inputs().edits(), quotes(run, world)));
    }

    /** An edit may swap a plug-in's text as the tic runs. */
    private List<Quoter.Quotes> quotes(Run run, World world) {
        boolean edited = events.cutShort().isEmpty()
                && events.find(0, step -> events.topic(step) == EditTopic.EDIT) != TicRecording.NONE
                && events.find(
                                0,
                                step -> !Reference.isDooms(events.topic(step)) && events.topic(step) != EditTopic.EDIT)
                        != TicRecording.NONE;
        List<World> worlds = edited ? List.of(run.worldAt(events.tic()), world) : List.of(world);
        return Plugins.parts(Quoter.class).stream()
                .map(quoter -> quoter.quotesIn(worlds))
                .toList();
    }

    /** Replays a tic, which counts from 1, to tell it. */
    public static TicStory of(Run run, int tic) {
        Run near = tic > 1 ? run.nearTo(tic - 1) : run;
        return new TicStory(near, near.record(tic), near.worldAt(tic - 1));
    }

    public TicRecording events() {
        return events;
    }

    public int tic() {
        return events.tic();
    }

    /** The event at a step. The end of a routine stands for the routine. */
    public Step step(int index) {
        return new Step(
                this,
                events.kind(index) == EventKind.LEAVE && events.parent(index) != TicRecording.NONE
                        ? events.parent(index)
                        : index);
    }

    /** The top-level events: mostly one turn for each player and thinker. */
    public List<Step> turns() {
        return childrenOf(TicRecording.NONE);
    }

    /** A thinker's own turns, and the turns of others in which a routine works on it, such as the one that hurts it. */
    public List<Step> turnsWith(int thinker) {
        return IntStream.range(0, events.size())
                .filter(step -> concerns(step, thinker))
                .map(events::root)
                .distinct()
                .mapToObj(this::step)
                .toList();
    }

    boolean concerns(int step, int thinker) {
        Topic topic = events.topic(step);
        boolean aboutFirstOperand = events.kind(step) == EventKind.ENTER
                || topic == Fact.SPAWNED
                || topic == Fact.REMOVED
                || topic == Fact.RAISED
                || topic == Fact.UNLINKED;
        return aboutFirstOperand && events.subject(step) == thinker;
    }

    /** Every draw of Doom's own stream, in order. */
    public List<Draw> draws() {
        List<Draw> draws = new ArrayList<>();
        for (int step = 0; step < events.size(); step++) {
            if (events.kind(step) == EventKind.DRAW && events.topic(step) instanceof Roll roll) {
                int root = events.root(step);
                boolean inTurn = events.topic(root) == Routine.MOBJ_TURN || events.topic(root) == Routine.PLAYER_TURN;
                draws.add(new Draw(
                        step,
                        inTurn ? events.subject(root) : 0,
                        roll.doomName(),
                        events.operand(step, "index"),
                        events.operand(step, "value")));
            }
        }
        return draws;
    }

    /** A thinker's name inside a sentence: "imp 12", "the player". */
    public String nameOf(int thinker) {
        return names.thinker(thinker);
    }

    /** The same, for a mobj of any world, as it is named alone. */
    public static String nameOf(Mobj mobj, World world) {
        String name = Subject.nameOf(mobj, world);
        return Subject.givenName(mobj, world).isPresent() ? name : English.inSentence(name);
    }

    /** A thinker's name with a capital. */
    public String titleOf(int thinker) {
        return English.capital(nameOf(thinker));
    }

    Optional<Step> find(int index) {
        return index == TicRecording.NONE ? Optional.empty() : Optional.of(step(index));
    }

    List<Step> childrenOf(int index) {
        return Arrays.stream(events.children(index)).mapToObj(this::step).toList();
    }

    Names names() {
        return names;
    }

    Narrator narrator() {
        return narrator;
    }
}
