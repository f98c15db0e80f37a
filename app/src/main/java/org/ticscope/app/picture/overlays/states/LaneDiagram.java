package org.ticscope.app.picture.overlays.states;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGraph.Lane;
import org.ticscope.sim.debug.states.StateGraph.Link;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.debug.states.TransitionWords;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.text.English;

/** Every state with its tics and action, in one lane for each label. Under a lane are the ways out of it, by cause. */
final class LaneDiagram {
    private static final double LEAST_LANE = 140;
    private static final double WIDEST_LANE = 230;
    private static final double ARCS = 20;
    private static final double HEADER = 18;
    private static final double ROW = 13.5;
    private static final double RAIL = 13;

    private final Board board;
    private final MobjInGraph machine;
    private final StateGraph graph;
    private final double laneWidth;

    LaneDiagram(Board board, MobjInGraph machine, double width) {
        this.board = board;
        this.machine = machine;
        graph = machine.graph();
        laneWidth =
                Math.min(WIDEST_LANE, (width - 4) / Math.max(1, graph.lanes().size()));
    }

    static double width(StateGraph graph) {
        return graph.lanes().size() * LEAST_LANE + 4;
    }

    static double height(StateGraph graph) {
        return ARCS
                + HEADER
                + 10
                + ROW
                        * graph.lanes().stream()
                                .mapToInt(lane -> lane.states().size()
                                        + linksOf(graph, lane).size())
                                .max()
                                .orElse(0);
    }

    void draw() {
        graph.links().stream().sorted(Comparator.comparing(Link::lit)).forEach(this::drawArc);
        graph.lanes().forEach(this::drawLane);
    }

    private static List<Link> linksOf(StateGraph graph, Lane lane) {
        return graph.links().stream()
                .filter(link -> link.from() == null ? link.to() == lane.group() : link.from() == lane.group())
                .toList();
    }

    private int indexOf(@Nullable StateGroup group) {
        return graph.lanes().stream().map(Lane::group).toList().indexOf(group);
    }

    private void drawArc(Link link) {
        int from = indexOf(link.from());
        int to = indexOf(link.to());
        if (from >= 0 && from != to) {
            double y = Math.max(1, ARCS - 7 - 2.5 * Math.abs(to - from) - (to < from ? 2.5 : 0));
            double start = laneWidth * (from + 0.5) + 9 * (to - from) + Math.signum(to - from) * 4;
            double end = laneWidth * (to + 0.5) - 9 * (to - from) + Math.signum(to - from) * 5;
            board.arrowPath(
                    link.lit() ? board.pen(Ink.ACCENT, 2) : board.pen(Ink.of(link.to()), 1, 0.7),
                    start,
                    ARCS,
                    start,
                    y,
                    end,
                    y,
                    end,
                    ARCS);
        }
    }

    private void drawLane(Lane lane) {
        Ink ink = Ink.of(lane.group());
        double x = 4 + indexOf(lane.group()) * laneWidth;
        double width = laneWidth - 5;
        board.fillRoundRect(x, ARCS, width, HEADER + 3 + ROW * lane.states().size(), 5, board.tint(ink, 0.07));
        board.fillRoundRect(x, ARCS, width, HEADER, 5, board.tint(ink, 0.25));
        board.symbol(ink, x + 10, ARCS + HEADER / 2, 4.5);
        board.text(lane.title(), x + 19, ARCS + HEADER / 2, board.bold(Ink.TEXT, 11));
        for (int row = 0; row < lane.states().size(); row++) {
            drawState(lane, row, x, width);
        }
        double y = rowY(lane.states().size()) + 4;
        for (Link link : linksOf(graph, lane)) {
            TextStyle style =
                    link.lit() ? board.bold(Ink.ACCENT, 10) : board.style(link.count() > 0 ? Ink.TEXT : Ink.MUTED, 10);
            String words = link.from() == null
                    ? "any state: " + TransitionWords.of(link.cause()).label()
                    : TransitionWords.of(link.cause()).label() + " → "
                            + link.to().title();
            board.text(MobjInGraph.counted(words, link.count()), x + 2, y, style);
            board.spot(x, y - ROW / 2, width, ROW, MobjInGraph.explain(link), null);
            y += ROW;
        }
    }

    private static double rowY(int row) {
        return ARCS + HEADER + 1.5 + ROW * (row + 0.5);
    }

    private void drawState(Lane lane, int row, double x, double width) {
        State state = lane.states().get(row);
        Ink ink = Ink.of(lane.group());
        double y = rowY(row);
        Mobj mobj = machine.mobj();
        boolean current = state.number() == mobj.state.number();
        if (current) {
            board.fillRect(
                    x + RAIL + 4,
                    y - ROW / 2,
                    (width - RAIL - 4) * MobjInGraph.remaining(mobj),
                    ROW,
                    board.tint(ink, 0.38));
            board.rect(x + RAIL + 4, y - ROW / 2, width - RAIL - 4, ROW, board.pen(ink, 1));
        }
        var onward = new Transition(state.number(), state.next(), StateCause.NEXT);
        int count = graph.counts().getOrDefault(onward, 0);
        drawRail(lane, row, x, graph.isLast(onward));
        board.fillCircle(x + RAIL - 2, y, current ? 3.5 : 2.2, board.colour(ink));
        String tics = state.tics() < 0
                ? "∞"
                : current && mobj.tics != state.tics() ? mobj.tics + "/" + state.tics() : String.valueOf(state.tics());
        TextStyle plain = board.style(Ink.TEXT, 9.5);
        String name = MobjInGraph.shortName(state);
        board.text(name, x + RAIL + 6, y, plain);
        double ticsEnd = x + RAIL + Math.max(54, 10 + plain.widthOf(name + tics));
        board.text(tics, ticsEnd, y, plain.bold().ending());
        String times = count == 0 ? "" : "×" + count;
        board.text(times, x + width - 2, y, board.ending(Ink.MUTED, 9));
        if (state.action() != Action.NONE) {
            board.text(
                    fitted(state.action().doomName(), plain, x + width - ticsEnd - 7 - plain.widthOf(times)),
                    ticsEnd + 4,
                    y,
                    current ? plain : board.style(ink, 9.5));
        }
        board.spot(x, y - ROW / 2, width, ROW, explain(state), null);
    }

    /** The next-state link: down to the next row, or round the side to an earlier one. */
    private void drawRail(Lane lane, int row, double x, boolean lit) {
        State state = lane.states().get(row);
        int next = state.tics() < 0 ? -1 : lane.states().indexOf(graph.state(state.next()));
        Pen pen = lit ? board.pen(Ink.ACCENT, 2.5) : board.pen(Ink.of(lane.group()), 1);
        if (next == row + 1) {
            board.line(x + RAIL - 2, rowY(row), x + RAIL - 2, rowY(next), pen);
        } else if (next >= 0) {
            double from = rowY(row) + (next == row ? 5 : 0);
            board.arrowPath(pen, x + RAIL - 2, from, x + 2, from, x + 2, rowY(next), x + RAIL - 4, rowY(next));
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
        return "%s (frame %d) lasts %s%s.%s"
                .formatted(
                        state.name(),
                        state.number(),
                        state.tics() < 0 ? "for ever" : English.count(state.tics(), "tic"),
                        state.action() == Action.NONE
                                ? ""
                                : ", and runs " + state.action().doomName() + " on entry",
                        ways);
    }

    private static String fitted(String action, TextStyle style, double room) {
        return style.widthOf(action) <= room ? action : style.cut(action.substring(2), room);
    }
}
