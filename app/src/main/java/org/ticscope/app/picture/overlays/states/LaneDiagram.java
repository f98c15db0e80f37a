package org.ticscope.app.picture.overlays.states;

import static org.ticscope.app.picture.overlays.states.LaneLayout.HEADER;
import static org.ticscope.app.picture.overlays.states.LaneLayout.NOTE;
import static org.ticscope.app.picture.overlays.states.LaneLayout.RAIL;
import static org.ticscope.app.picture.overlays.states.LaneLayout.TEXT;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.edit.SetStateField.Part;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGraph.Lane;
import org.ticscope.sim.debug.states.StateGraph.Link;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.debug.states.TransitionWords;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.text.English;

/** Every state as a row of the table, in one lane for each label. Under a lane are the ways out of it, by cause. */
final class LaneDiagram {
    private static final double COUNT_WIDTH = 30;

    private final Board board;
    private final MobjInGraph machine;
    private final StateGraph graph;
    private final LaneLayout layout;
    private final @Nullable Rewiring rewiring;
    private final @Nullable State dropTarget;

    LaneDiagram(Board board, MobjInGraph machine, LaneLayout layout, @Nullable Rewiring rewiring) {
        this.board = board;
        this.machine = machine;
        this.layout = layout;
        this.rewiring = rewiring;
        graph = machine.graph();
        dropTarget = rewiring == null
                ? null
                : layout.stateAt(rewiring.x(), rewiring.y()).orElse(null);
    }

    void draw() {
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            drawLane(lane);
        }
        for (int lane = 0; lane < graph.lanes().size(); lane++) {
            drawNotes(lane);
        }
        graph.lanes().stream()
                .flatMap(lane -> lane.states().stream())
                .sorted(Comparator.comparing(state -> graph.isLast(onward(state))))
                .forEach(this::drawNextArrow);
        if (rewiring != null && layout.laneOf(rewiring.state()) >= 0) {
            Box from = layout.boxOf(graph.state(rewiring.state()));
            board.arrow(
                    from.right() - layout.nextWidth,
                    from.middleY(),
                    rewiring.x(),
                    rewiring.y(),
                    board.pen(Ink.EDIT, 2.2));
        }
    }

    private static Transition onward(State state) {
        return new Transition(state.number(), state.next(), StateCause.NEXT);
    }

    private void drawLane(int index) {
        Lane lane = graph.lanes().get(index);
        Ink ink = Ink.of(lane.group());
        double x = layout.left(index);
        double top = layout.top(index);
        double height = HEADER + 3 + layout.row * lane.states().size();
        board.fillRoundRect(x, top, layout.laneWidth, height, 5, board.tint(ink, 0.07));
        board.fillRoundRect(x, top, layout.laneWidth, HEADER, 5, board.tint(ink, 0.25));
        board.symbol(ink, x + 10, top + HEADER / 2, 4.5);
        TextStyle title = board.bold(Ink.TEXT, 12);
        board.text(lane.title(), x + 19, top + HEADER / 2, title);
        board.text(
                lane.group().doing(),
                x + 25 + title.widthOf(lane.title()),
                top + HEADER / 2,
                board.style(Ink.MUTED, TEXT));
        board.text(
                "next",
                x + layout.laneWidth - layout.nextWidth / 2 - 2,
                top + HEADER / 2,
                board.centred(Ink.MUTED, TEXT));
        lane.states().forEach(state -> drawState(state, ink));
    }

    private void drawNotes(int index) {
        Lane lane = graph.lanes().get(index);
        double y = layout.top(index) + HEADER + 4 + layout.row * lane.states().size() + NOTE / 2;
        for (Link link : layout.notesOf(lane)) {
            drawNote(link, index, y);
            y += NOTE;
        }
    }

    /** A jump that code makes has no row to start from, so its dashed arrow starts at its note. */
    private void drawNote(Link link, int lane, double y) {
        TextStyle style =
                link.lit() ? board.bold(Ink.ACCENT, TEXT) : board.style(link.count() > 0 ? Ink.TEXT : Ink.MUTED, TEXT);
        String cause = TransitionWords.of(link.cause()).label();
        String words = MobjInGraph.counted(
                link.from() == null
                        ? "from any state: " + cause
                        : cause + " → " + link.to().title(),
                link.count());
        double x = layout.left(lane);
        board.text(words, x + 2, y, style);
        board.spot(x, y - NOTE / 2, layout.laneWidth, NOTE, MobjInGraph.explain(link), null);
        if (link.from() != null && link.from() != link.to() && link.cause() != StateCause.NEXT) {
            graph.counts().keySet().stream()
                    .filter(way -> way.cause() == link.cause()
                            && graph.groupOf(way.to()) == link.to()
                            && layout.laneOf(way.from()) == lane)
                    .map(Transition::to)
                    .distinct()
                    .forEach(to -> cross(
                            lane,
                            x + style.widthOf(words) + 9,
                            y,
                            to,
                            link.lit() ? board.dashed(Ink.ACCENT, 2) : board.dashed(Ink.of(link.to()), 1)));
        }
    }

    private void drawState(State state, Ink ink) {
        Box box = layout.boxOf(state);
        Mobj mobj = machine.mobj();
        boolean current = state.number() == mobj.state.number();
        double x = box.left() + RAIL;
        double y = box.middleY();
        double width = layout.laneWidth - RAIL;
        if (current) {
            board.fillRect(x - 2, box.bottom(), width * MobjInGraph.remaining(mobj), layout.row, board.tint(ink, 0.38));
            board.rect(x - 2, box.bottom(), width + 1, layout.row, board.pen(ink, 1));
        }
        if (state.equals(dropTarget)) {
            board.rect(x - 2, box.bottom(), width + 1, layout.row, board.pen(Ink.EDIT, 2));
        }
        if (machine.edits().describe(state).isEmpty()) {
            board.fillCircle(x - 6, y, current ? 3.5 : 2.2, board.colour(ink));
        } else {
            board.symbol(Ink.EDIT, x - 6, y, 4);
        }
        machine.drawSprite(board, state, x + layout.sprite / 2 - 1, y + layout.row / 2 - 1, layout.sprite - 2);
        x += layout.sprite;
        board.text(MobjInGraph.shortName(state), x, y, board.style(Ink.TEXT, TEXT));
        x += layout.nameWidth + layout.ticsWidth;
        String tics = state.tics() < 0
                ? "∞"
                : current && mobj.tics != state.tics() ? mobj.tics + "/" + state.tics() : String.valueOf(state.tics());
        board.text(tics, x, y, styleOf(state, Part.TICS, Ink.TEXT).bold().ending());
        String action = LaneLayout.actionName(state);
        board.text(
                action.isEmpty() && machine.edits().changed(state, Part.ACTION) ? "none" : action,
                x + 6,
                y,
                styleOf(state, Part.ACTION, current ? Ink.TEXT : ink));
        int count = graph.counts().getOrDefault(onward(state), 0);
        if (count > 0 && layout.spare >= COUNT_WIDTH) {
            board.text("×" + count, box.right() - layout.nextWidth - 5, y, board.ending(Ink.MUTED, TEXT));
        }
        board.spot(box.left(), box.bottom(), layout.laneWidth, layout.row, explain(state), null);
        drawHandle(state, box);
    }

    /** The next state's name, on a tab by which its arrow is dragged. */
    private void drawHandle(State state, Box box) {
        boolean held = rewiring != null && rewiring.state() == state.number();
        double left = box.right() - layout.nextWidth - 2;
        double y = box.middleY();
        Ink ink = held || machine.edits().changed(state, Part.NEXT) ? Ink.EDIT : Ink.MUTED;
        board.fillRoundRect(left, y - 7, layout.nextWidth, 14, 7, board.tint(ink, 0.16));
        board.roundRect(left, y - 7, layout.nextWidth, 14, 7, board.pen(ink, 1, ink == Ink.EDIT ? 1 : 0.45));
        String name = held && dropTarget != null
                ? MobjInGraph.shortName(dropTarget)
                : state.tics() < 0 && ink != Ink.EDIT ? "–" : layout.nextName(state);
        board.text(name, left + layout.nextWidth / 2, y, board.centred(ink == Ink.EDIT ? ink : Ink.TEXT, TEXT));
        board.spot(
                left,
                box.bottom(),
                layout.nextWidth,
                layout.row,
                (state.tics() < 0
                                ? "It lasts for ever, so it never goes on."
                                : "Next comes " + graph.state(state.next()).name() + ".")
                        + " Drag this on to another row to rewire it.",
                null);
    }

    private TextStyle styleOf(State state, Part part, Ink usual) {
        return machine.edits().changed(state, part) ? board.bold(Ink.EDIT, TEXT) : board.style(usual, TEXT);
    }

    /** Down the rail to the next row, round the side to another of its lane, or across to another lane. */
    private void drawNextArrow(State state) {
        int lane = layout.laneOf(state.number());
        int target = layout.laneOf(state.next());
        if (state.tics() < 0 || target < 0 || (rewiring != null && rewiring.state() == state.number())) {
            return;
        }
        Pen pen = graph.isLast(onward(state))
                ? board.pen(Ink.ACCENT, 2.4)
                : machine.edits().changed(state, Part.NEXT)
                        ? board.pen(Ink.EDIT, 2)
                        : board.pen(Ink.of(graph.groupOf(state.next())), 1);
        Box from = layout.boxOf(state);
        double y = from.middleY();
        double toY = layout.boxOf(graph.state(state.next())).middleY();
        double rail = from.left() + RAIL - 6;
        if (target != lane) {
            cross(lane, from.right() - 2, y, state.next(), pen);
        } else if (Math.abs(toY - y - layout.row) < 1) {
            board.line(rail, y + 3, rail, toY - 3, pen);
        } else {
            double start = state.next() == state.number() ? y + 7 : y;
            board.arrowPath(pen, rail, start, from.left(), start, from.left(), toY, rail - 3, toY);
        }
    }

    /** Out to the gutter on the right, along the band above the target's shelf, and down the gutter on its left. */
    private void cross(int lane, double x, double y, int state, Pen pen) {
        int target = layout.laneOf(state);
        if (target < 0) {
            return;
        }
        Box to = layout.boxOf(graph.state(state));
        double out = layout.left(lane) + layout.laneWidth + 4;
        double in = to.left() - 7;
        double band = layout.top(target) - 5 - 3 * (target % 4);
        double end = to.left() + RAIL - 9;
        if (Math.abs(in - out) < LaneLayout.GUTTER) {
            board.arrowPath(pen, x, y, out, y, out, to.middleY(), end, to.middleY());
        } else {
            board.arrowPath(pen, x, y, out, y, out, band, in, band, in, to.middleY(), end, to.middleY());
        }
    }

    private String explain(State state) {
        String ways = graph.counts().entrySet().stream()
                .filter(way -> way.getKey().from() == state.number())
                .map(way -> "\n"
                        + MobjInGraph.counted(
                                TransitionWords.of(way.getKey().cause()).label() + " → "
                                        + graph.state(way.getKey().to()).name(),
                                way.getValue()))
                .collect(Collectors.joining());
        List<String> edits = machine.edits().describe(state);
        return "%s (frame %d) lasts %s%s.%s%s"
                .formatted(
                        state.name(),
                        state.number(),
                        state.tics() < 0 ? "for ever" : English.count(state.tics(), "tic"),
                        state.action() == Action.NONE
                                ? ""
                                : ", and runs " + state.action().doomName() + " on entry",
                        ways,
                        edits.isEmpty() ? "" : "\nEdited: " + String.join("; ", edits));
    }
}
