package org.ticscope.app.picture.overlays.states;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGraph.Lane;
import org.ticscope.sim.debug.states.StateGraph.Link;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;

/** Where the lanes of a state graph lie: in shelves of equal columns, with gutters between them for the arrows. */
public final class LaneLayout {
    static final double TEXT = 11;
    static final double GUTTER = 16;
    /** The room above a shelf, along which arrows cross. */
    static final double BAND = 18;

    static final double HEADER = 19;
    static final double NOTE = 14;
    static final double RAIL = 17;
    private static final double GAP = 6;
    private static final double MOST_SPARE = 70;

    final double row;
    final double sprite;
    final double nameWidth;
    final double ticsWidth;
    final double nextWidth;
    final double laneWidth;
    /** How much wider a lane is than it need be. */
    final double spare;

    private final StateGraph graph;
    private final List<Lane> lanes;
    private final List<Link> links;
    private final int columns;

    LaneLayout(MobjInGraph machine, int columns, double room) {
        graph = machine.graph();
        lanes = graph.lanes();
        links = graph.links();
        this.columns = Math.max(1, columns);
        sprite = machine.sprites().isEmpty() ? 0 : 28;
        row = Math.max(16, sprite);
        nameWidth = widest(MobjInGraph::shortName) + GAP;
        ticsWidth = widest(state -> state.tics() + "/" + state.tics());
        nextWidth = widest(this::nextName) + 12;
        double least = RAIL + sprite + nameWidth + ticsWidth + widest(LaneLayout::actionName) + 2 * GAP + nextWidth;
        spare = Math.max(0, Math.min(MOST_SPARE, (room - GUTTER) / this.columns - GUTTER - least));
        laneWidth = least + spare;
    }

    /** The layout that can be drawn largest in a room. If none fits whole, the one that needs panning only up and down. */
    static LaneLayout best(MobjInGraph machine, double width, double height) {
        List<LaneLayout> narrow = IntStream.rangeClosed(
                        1, machine.graph().lanes().size())
                .mapToObj(columns -> new LaneLayout(machine, columns, 0))
                .filter(layout -> layout.width() <= width)
                .toList();
        return narrow.stream()
                .max(Comparator.comparingDouble(layout -> Math.min(width / layout.width(), height / layout.height())))
                .orElse(new LaneLayout(machine, 1, 0));
    }

    /** The state whose next-state arrow can be picked up here. */
    public Optional<State> handleAt(double x, double y) {
        return stateAt(x, y).filter(state -> x >= boxOf(state).right() - nextWidth - 2);
    }

    public Optional<State> stateAt(double x, double y) {
        return states().filter(state -> boxOf(state).contains(x, y)).findFirst();
    }

    /** A state's row. Its y runs down. */
    public Box boxOf(State state) {
        int lane = laneOf(state.number());
        double y = top(lane) + HEADER + 1 + row * lanes.get(lane).states().indexOf(graph.state(state.number()));
        return new Box(left(lane), y, left(lane) + laneWidth, y + row);
    }

    int columns() {
        return columns;
    }

    double width() {
        return GUTTER + columns * (laneWidth + GUTTER);
    }

    double height() {
        int last = Math.max(0, lanes.size() - 1);
        return top(last) + shelfHeight(last / columns);
    }

    /** -1 for a state that is not drawn, such as S_NULL. */
    int laneOf(int state) {
        return IntStream.range(0, lanes.size())
                .filter(lane -> lanes.get(lane).states().stream().anyMatch(each -> each.number() == state))
                .findFirst()
                .orElse(-1);
    }

    double left(int lane) {
        return GUTTER + (lane % columns) * (laneWidth + GUTTER);
    }

    double top(int lane) {
        return BAND
                + IntStream.range(0, lane / columns)
                        .mapToDouble(shelf -> shelfHeight(shelf) + BAND)
                        .sum();
    }

    /** The jumps that code makes out of a lane, and into it from any state. */
    List<Link> notesOf(Lane lane) {
        return links.stream()
                .filter(link -> link.from() == null ? link.to() == lane.group() : link.from() == lane.group())
                .toList();
    }

    String nextName(State state) {
        return state.next() == StateId.NULL ? "gone" : MobjInGraph.shortName(graph.state(state.next()));
    }

    static String actionName(State state) {
        return state.action() == Action.NONE ? "" : state.action().doomName();
    }

    private double shelfHeight(int shelf) {
        return lanes.stream()
                .skip((long) shelf * columns)
                .limit(columns)
                .mapToDouble(lane -> HEADER
                        + 5
                        + row * lane.states().size()
                        + NOTE * notesOf(lane).size())
                .max()
                .orElse(0);
    }

    private Stream<State> states() {
        return lanes.stream().flatMap(lane -> lane.states().stream());
    }

    private double widest(Function<State, String> words) {
        TextStyle style = Palette.DARK.style(Ink.TEXT, TEXT);
        return states().map(words).mapToDouble(style::widthOf).max().orElse(0);
    }
}
