package org.ticscope.sim.map.build;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.build.Piece.Divider;

/** Builds a BSP tree: divides the map along its own lines until every part is convex. */
public final class NodeBuilder {
    private static final int CANDIDATES = 24;
    private static final int COST_OF_A_CUT = 8;
    /** Side tests against a slanted line round, so a square one is better. */
    private static final int COST_OF_A_SLANT = 4;

    private static final long MAX_SIDE_TESTS = 1_000_000_000L;
    private static final int MAX_PIECES = 2_000_000;

    /** A node whose children are still being built. */
    private record Fork(Divider divider, int[] children) {}

    /** Pieces waiting to be divided, and the slot that is to name what they become. */
    private record Part(List<Piece> pieces, int[] parent, int slot) {}

    private final List<Fork> forks = new ArrayList<>();
    private final List<Bsp.Subsector> subsectors = new ArrayList<>();
    private final List<Bsp.Seg> segs = new ArrayList<>();
    private long sideTests;
    private int cuts;

    private NodeBuilder() {}

    /** The same lines always give the same tree. Lines of no length are left out. */
    public static Bsp build(Line[] lines) {
        List<Piece> faces = new ArrayList<>();
        for (Line line : lines) {
            if (line.dx != 0 || line.dy != 0) {
                faces.add(Piece.whole(line, false));
                if (line.back != null) {
                    faces.add(Piece.whole(line, true));
                }
            }
        }
        if (faces.isEmpty()) {
            throw new BadInputException("the map has no lines to build nodes from");
        }
        return new NodeBuilder().divide(faces);
    }

    /** Keeps its own stack, since the tree of a round pillar is as deep as the pillar has sides. */
    private Bsp divide(List<Piece> faces) {
        Deque<Part> waiting = new ArrayDeque<>();
        waiting.push(new Part(faces, new int[1], 0));
        while (!waiting.isEmpty()) {
            Part part = waiting.pop();
            Divider divider = chooseDivider(part.pieces);
            if (divider == null) {
                part.parent[part.slot] = ~addSubsector(part.pieces);
                continue;
            }
            List<Piece> front = new ArrayList<>();
            List<Piece> back = new ArrayList<>();
            part.pieces.forEach(piece -> divider.sort(piece, front, back));
            cuts += front.size() + back.size() - part.pieces.size();
            int[] children = new int[2];
            part.parent[part.slot] = forks.size();
            forks.add(new Fork(divider, children));
            waiting.push(new Part(back, children, 1));
            waiting.push(new Part(front, children, 0));
        }
        Bsp.Node[] nodes = new Bsp.Node[forks.size()];
        for (int i = 0; i < nodes.length; i++) {
            Fork fork = forks.get(i);
            nodes[rootLast(i)] = fork.divider.toNode(rootLast(fork.children[0]), rootLast(fork.children[1]));
        }
        return new Bsp(nodes, subsectors.toArray(new Bsp.Subsector[0]), segs.toArray(new Bsp.Seg[0]));
    }

    private int rootLast(int child) {
        return child < 0 ? child : forks.size() - 1 - child;
    }

    /** The cheapest of a sample of the pieces, or of a later sample if none divides. Null when they are convex. */
    private @Nullable Divider chooseDivider(List<Piece> pieces) {
        int stride = Math.max(1, pieces.size() / CANDIDATES);
        Divider best = null;
        int lowest = Integer.MAX_VALUE;
        for (int first = 0; first < stride && best == null; first++) {
            for (int i = first; i < pieces.size(); i += stride) {
                Divider candidate = Divider.along(pieces.get(i));
                int cost = cost(candidate, pieces);
                if (cost < lowest) {
                    lowest = cost;
                    best = candidate;
                }
            }
        }
        return best;
    }

    private int cost(Divider divider, List<Piece> pieces) {
        sideTests += pieces.size();
        if (sideTests > MAX_SIDE_TESTS || cuts > MAX_PIECES) {
            throw new BadInputException("the map's lines are too many or too tangled to build nodes for");
        }
        int front = 0;
        int back = 0;
        for (Piece piece : pieces) {
            Piece.Position position = divider.positionOf(piece);
            front += position == Piece.Position.BACK ? 0 : 1;
            back += position == Piece.Position.FRONT ? 0 : 1;
        }
        if (front == 0 || back == 0) {
            return Integer.MAX_VALUE;
        }
        int cut = front + back - pieces.size();
        return Math.abs(front - back) + cut * COST_OF_A_CUT + (divider.isSlanted() ? COST_OF_A_SLANT : 0);
    }

    /** Doom takes a subsector's sector from its first seg, so a line with one sector on both sides goes last. */
    private int addSubsector(List<Piece> pieces) {
        pieces.sort(Comparator.comparing(piece -> piece.line().frontSector == piece.line().backSector));
        subsectors.add(new Bsp.Subsector(pieces.get(0).sector(), segs.size(), pieces.size()));
        pieces.forEach(piece -> segs.add(piece.toSeg()));
        return subsectors.size() - 1;
    }
}
