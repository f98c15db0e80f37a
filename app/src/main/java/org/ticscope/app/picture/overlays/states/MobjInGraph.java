package org.ticscope.app.picture.overlays.states;

import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.debug.states.TransitionWords;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/** One mobj in its type's state graph. */
public record MobjInGraph(Mobj mobj, StateGraph graph, boolean wholeType, boolean full) {
    public String title() {
        return mobj.type.title() + " " + mobj.id;
    }

    public String countsNote() {
        return (wholeType ? "The whole type's counts" : "Counts") + " since tic "
                + graph.tally().sinceTic();
    }

    public String lastNote() {
        Transition last = graph.tally().last();
        return last == null
                ? "No change of state yet"
                : "Last, tic %d: %s → %s (%s)"
                        .formatted(
                                graph.tally().lastTic(),
                                shortName(graph.state(last.from())),
                                shortName(graph.state(last.to())),
                                TransitionWords.of(last.cause()).label());
    }

    StateGroup group() {
        return graph.groupOf(mobj.state.number());
    }

    /** The share of its state that a mobj still has to wait. */
    static double remaining(Mobj mobj) {
        return mobj.tics < 0 || mobj.state.tics() <= 0 ? 1 : Math.min(1, mobj.tics / (double) mobj.state.tics());
    }

    static String countdown(Mobj mobj) {
        return mobj.tics < 0 ? "for ever" : English.count(mobj.tics, "tic") + " left";
    }

    /** S_POSS_RUN1 is RUN1. */
    static String shortName(State state) {
        return state.name().substring(state.name().lastIndexOf('_') + 1);
    }

    static String counted(String words, int count) {
        return count == 0 ? words : words + " ×" + count;
    }

    static String explain(StateGraph.Link link) {
        return TransitionWords.of(link.cause()).explanation() + " Taken " + English.count(link.count(), "time") + ".";
    }

    public double height() {
        return full ? LaneDiagram.height(graph) : GroupDiagram.HEIGHT;
    }

    public double width() {
        return full ? LaneDiagram.width(graph) : GroupDiagram.WIDTH;
    }

    public void draw(Board board, double width, double height) {
        if (full) {
            new LaneDiagram(board, this, width).draw();
        } else {
            new GroupDiagram(board, this, width, height).draw();
        }
    }
}
