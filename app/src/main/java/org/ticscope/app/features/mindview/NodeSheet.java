package org.ticscope.app.features.mindview;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.extension.mind.file.OnMindNode;
import org.ticscope.sim.extension.mind.file.nodes.ConditionNode;
import org.ticscope.sim.extension.mind.file.nodes.MachineNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.extension.mind.file.nodes.UtilityNode;
import org.ticscope.sim.text.English;

/**
 * Lays nodes out from left to right, each level with its first child, and keeps what to draw. A node's size never
 * depends on its state, so that nothing jumps about in play.
 */
final class NodeSheet {
    static final double TEXT = 12;
    static final double SMALL = 11;
    static final double ROW = 22;
    static final double SPACING = 5;
    static final double GAP = 22;

    private static final double MARK = 24;
    private static final double WIDEST_LABEL = 330;
    private static final double PROGRESS = 76;
    private static final Set<String> WITH_PROGRESS =
            Set.of("repeat", "retry", "timeout", "cooldown", "wait", "planner");
    private static final TextStyle MEASURE = TextStyle.of(Colour.rgb(0), TEXT).bold();

    final ShownMind mind;
    final MindState state;

    private final List<Consumer<Board>> under = new ArrayList<>();
    private final List<Consumer<Board>> over = new ArrayList<>();
    private final Map<MindNode, Box> places = new LinkedHashMap<>();
    private double right;

    NodeSheet(ShownMind mind) {
        this.mind = mind;
        this.state = mind.state();
    }

    void add(Consumer<Board> drawing) {
        over.add(drawing);
    }

    /** Later ones go further back, since a card's size is known only after those inside it. */
    void addBehind(Consumer<Board> drawing) {
        under.add(drawing);
    }

    void draw(Board board) {
        for (int i = under.size() - 1; i >= 0; i--) {
            under.get(i).accept(board);
        }
        over.forEach(drawing -> drawing.accept(board));
    }

    double right() {
        return right;
    }

    void reach(double x) {
        right = Math.max(right, x);
    }

    Map<MindNode, Box> places() {
        return Collections.unmodifiableMap(places);
    }

    /** The node that the cursor is in, or else the one that has the body, or else the last that is running. */
    @Nullable
    Box focus() {
        Stream<MindNode> current =
                places.keySet().stream().filter(node -> node.head().id() == mind.current());
        Stream<MindNode> running =
                places.keySet().stream().filter(state::isActive).reduce((outer, inner) -> inner).stream();
        return Stream.concat(current, Stream.concat(state.commander().filter(state::isActive).stream(), running))
                .findFirst()
                .map(places::get)
                .orElse(null);
    }

    /** A node and all under it. Gives the y of its lower edge. */
    double tree(MindNode node, double x, double y) {
        if (node instanceof MachineNode machine) {
            return new MachineCards(this, machine).place(x, y);
        }
        if (node instanceof PlannerNode planner) {
            return new PlannerCards(this, planner).place(x, y);
        }
        double width = widthOf(node.head().text())
                + (WITH_PROGRESS.contains(node.head().keyword())
                                && !node.head().text().matches("wait (until|forever).*")
                        ? PROGRESS
                        : 0);
        add(board -> box(board, node, x, y, width));
        row(node, node.head().text(), node.progress(state), x, y, width);
        return node instanceof UtilityNode utility
                ? new OptionCards(this, utility).place(x + width, y)
                : branches(node.children(), x + width, y);
    }

    /** Trees to the right of a row that ends at x. Gives the y of the lower edge of both. */
    double branches(List<MindNode> nodes, double x, double y) {
        double top = y;
        for (MindNode node : nodes) {
            link(node, x, y, top);
            top = tree(node, x + GAP, top) + SPACING;
        }
        return Math.max(y + ROW, top - SPACING);
    }

    /** From the end of one row to the start of a child's. The running path is thick. */
    void link(MindNode child, double x, double fromY, double toY) {
        double[] points = {
            x, fromY + ROW / 2, x + GAP / 2, fromY + ROW / 2, x + GAP / 2, toY + ROW / 2, x + GAP, toY + ROW / 2
        };
        if (state.isActive(child)) {
            add(board -> board.path(points, false, board.pen(NodeLook.of(state.status(child)).ink, 2.5)));
        } else {
            addBehind(board -> board.path(points, false, board.pen(Ink.MUTED, 1, 0.7)));
        }
    }

    /** The room that a row needs for this label. */
    static double widthOf(String label) {
        return MARK + Math.min(WIDEST_LABEL, MEASURE.widthOf(label)) + 8;
    }

    private void box(Board board, MindNode node, double x, double y, double width) {
        NodeLook look = NodeLook.of(state.status(node));
        boolean isRecent = mind.isRecent(node);
        // What asks is round, and what does is square.
        double corner = node instanceof ConditionNode || node.isTest() ? ROW / 2 : 4;
        board.fillRoundRect(
                x,
                y,
                width,
                ROW,
                corner,
                isRecent ? board.tint(look.ink, state.isActive(node) ? 0.2 : 0.1) : board.tint(Ink.MUTED, 0.06));
        board.roundRect(
                x,
                y,
                width,
                ROW,
                corner,
                isRecent ? board.pen(look.ink, state.isActive(node) ? 2 : 1) : board.pen(Ink.MUTED, 1, 0.45));
    }

    static void card(Board board, double x, double y, double width, double height, boolean isActive) {
        board.fillRoundRect(
                x,
                y,
                width,
                height,
                7,
                isActive ? board.tint(NodeLook.RUNNING.ink, 0.11) : board.tint(Ink.MUTED, 0.07));
        board.roundRect(
                x, y, width, height, 7, isActive ? board.pen(NodeLook.RUNNING.ink, 2) : board.pen(Ink.MUTED, 1, 0.45));
    }

    /** A node's mark and label, with a note at the far end. It can be pointed at and clicked. */
    void row(MindNode node, String label, String note, double x, double y, double width) {
        places.put(node, new Box(x, y, x + width, y + ROW));
        reach(x + width);
        add(board -> {
            double middle = y + ROW / 2;
            boolean isRecent = mind.isRecent(node);
            NodeLook.of(state.status(node)).draw(board, x + 13, middle, isRecent);
            TextStyle style = state.isActive(node)
                    ? board.bold(Ink.TEXT, TEXT)
                    : board.style(isRecent ? Ink.TEXT : Ink.MUTED, TEXT);
            board.text(MEASURE.cut(label, WIDEST_LABEL), x + MARK, middle, style);
            board.text(note, x + width - 8, middle, board.ending(isRecent ? Ink.TEXT : Ink.MUTED, SMALL));
            List<Breakpoint> breakpoints = mind.breakpointsAt(node);
            if (!breakpoints.isEmpty()) {
                breakpoint(board, x + 1, y + 3, breakpoints.stream().anyMatch(Breakpoint::enabled));
            }
            if (node.head().id() == mind.current()) {
                board.roundRect(x - 3, y - 3, width + 6, ROW + 6, 7, board.pen(Ink.SELECTION, 2));
            }
            board.spot(x, y, width, ROW, helpFor(node, breakpoints), null);
        });
    }

    static void breakpoint(Board board, double x, double y, boolean isEnabled) {
        board.fillCircle(x, y, 6.5, board.colour(Ink.PAPER));
        (isEnabled ? Symbol.DOT : Symbol.RING).draw(board, x, y, 6.3, board.colour(Ink.FAIL));
    }

    private String helpFor(MindNode node, List<Breakpoint> breakpoints) {
        NodeStatus status = state.status(node);
        return "Line " + node.line() + ": " + node.head().text() + "\n"
                + English.capital(NodeLook.of(status).words)
                + (status == NodeStatus.UNVISITED ? "" : ", in tic " + state.visitedAt(node))
                + (breakpoints.isEmpty()
                        ? ". Click to break when it " + OnMindNode.When.usualFor(node).words + "."
                        : ". Click to clear its breakpoint.");
    }
}
