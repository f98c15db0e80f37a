package org.ticscope.app.picture.overlays.states;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.debug.states.TransitionWords;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/** One mobj in its type's state graph. */
public record MobjInGraph(
        Mobj mobj,
        String title,
        StateGraph graph,
        boolean wholeType,
        boolean full,
        StateEdits edits,
        Map<Integer, Bitmap> sprites) {
    private static final double TALLEST_SPRITE = 60;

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

    public DiagramPicture picture() {
        return picture(null, layout -> {});
    }

    /** The same with an arrow being dragged. Each drawing of all the states tells where it has put them. */
    public DiagramPicture picture(@Nullable Rewiring rewiring, Consumer<LaneLayout> drawn) {
        String description = title() + " is in " + mobj.state.name();
        if (!full) {
            return GroupDiagram.picture(description, this);
        }
        return lanes(description, new LaneLayout(this, 1, 0), rewiring, drawn)
                .reflowing(
                        (width, height) -> lanes(description, LaneLayout.best(this, width, height), rewiring, drawn));
    }

    private DiagramPicture lanes(
            String description, LaneLayout least, @Nullable Rewiring rewiring, Consumer<LaneLayout> drawn) {
        return new DiagramPicture(
                description,
                least.width(),
                least.height(),
                least.laneOf(mobj.state.number()) < 0 ? null : least.boxOf(mobj.state),
                (board, width, height) -> {
                    var layout = new LaneLayout(this, least.columns(), width);
                    drawn.accept(layout);
                    new LaneDiagram(board, this, layout, rewiring).draw();
                });
    }

    /** Stands a state's sprite on a point, within a square. A corpse stays lower than the living. */
    void drawSprite(Board board, State state, double x, double foot, double side) {
        Bitmap sprite = sprites.get(state.number());
        if (sprite != null) {
            double scale = side / Math.max(TALLEST_SPRITE, Math.max(sprite.width, sprite.height));
            board.image(
                    sprite,
                    x - sprite.width * scale / 2,
                    foot - sprite.height * scale,
                    sprite.width * scale,
                    sprite.height * scale);
        }
    }
}
