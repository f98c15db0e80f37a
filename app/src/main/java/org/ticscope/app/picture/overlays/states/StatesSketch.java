package org.ticscope.app.picture.overlays.states;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Every monster in view wears its state group, and a ring that runs down with its state. */
record StatesSketch(
        World world,
        StateGroups groups,
        @Nullable Mobj chosen,
        @Nullable MobjInGraph machine,
        boolean brief) implements Sketch {
    private static final int MOST_MONSTERS = 40;
    private static final double HEADING = 24;
    private static final double INSET_WIDTH = 980;

    @Override
    public void draw(MapPainter map) {
        if (chosen != null) {
            wear(
                    map,
                    chosen,
                    groups.of(chosen).title() + " · " + MobjInGraph.shortName(chosen.state) + " · "
                            + MobjInGraph.countdown(chosen));
        }
        for (Mobj mobj : Focus.inView(map, world, brief ? MOST_MONSTERS / 2 : MOST_MONSTERS, Mobj::isMonster)) {
            if (mobj != chosen) {
                wear(map, mobj, groups.of(mobj).title());
            }
        }
    }

    @Override
    public @Nullable Inset inset() {
        MobjInGraph shown = machine;
        if (shown == null) {
            return null;
        }
        DiagramPicture graph = shown.picture().inRoom(INSET_WIDTH, 1);
        double width = Math.max(INSET_WIDTH, graph.width());
        return Board.inset(width, graph.height() + HEADING, board -> drawHeaded(board, shown, graph, width));
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        Mobj mobj = Focus.under(world, subject);
        if (mobj == null) {
            return null;
        }
        String now =
                "In %s (%s), %s.".formatted(mobj.state.name(), groups.of(mobj).title(), MobjInGraph.countdown(mobj));
        State next = world.tables.state(mobj.state.next());
        return mobj.tics < 0
                ? now
                : now + " Then " + next.name()
                        + (next.action() == Action.NONE
                                ? "."
                                : ", which runs " + next.action().doomName() + ".");
    }

    private void wear(MapPainter map, Mobj mobj, String words) {
        Ink ink = Ink.of(groups.of(mobj));
        if (map.pixelRadius(mobj) >= 5 && mobj.tics > 0) {
            double[] arc = MapPainter.wedge(
                    Focus.x(mobj),
                    Focus.y(mobj),
                    (map.pixelRadius(mobj) + 4) / map.viewport().scale(),
                    90,
                    360 * MobjInGraph.remaining(mobj));
            map.path(Arrays.copyOfRange(arc, 2, arc.length), false, map.pen(ink, 2));
        }
        map.label(words, mobj, ink);
    }

    private static void drawHeaded(Board board, MobjInGraph shown, DiagramPicture graph, double width) {
        board.text(shown.title(), 8, 13, board.bold(Ink.TEXT, 13));
        board.text(shown.lastNote() + " · " + shown.countsNote(), width - 8, 13, board.ending(Ink.MUTED, 11));
        graph.drawing().draw(board.from(0, HEADING), width, graph.height());
    }
}
