package org.ticscope.sim.map.read;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Vertex;

/** Puts a tree together from a file's records, and makes sure that every walk through it ends. */
final class TreeAssembler {
    /** Sight descends the tree by recursion. Real trees are a few dozen deep. */
    private static final int MAX_DEPTH = 2000;

    private final MapLumps lumps;
    private final Line[] lines;
    private final List<Bsp.Seg> segs = new ArrayList<>();
    private final List<Bsp.Subsector> subsectors = new ArrayList<>();
    private final List<Bsp.Node> nodes = new ArrayList<>();
    private boolean sawMissingSide;

    TreeAssembler(MapLumps lumps, Line[] lines) {
        this.lumps = lumps;
        this.lines = lines;
    }

    int segCount() {
        return segs.size();
    }

    void addSeg(Vertex start, Vertex end, int line, boolean onBack) {
        boolean hasBack =
                lines[lumps.reference("in the nodes, seg", segs.size(), "linedef", line, lines.length)].back != null;
        if (onBack && !hasBack && !sawMissingSide) {
            sawMissingSide = true;
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "seg " + segs.size() + " lies on the back of linedef " + line
                            + ", which has none. Its front is used instead.");
        }
        segs.add(new Bsp.Seg(start, end, line, onBack && hasBack));
    }

    /** P_GroupLines: a subsector belongs to the sector of its first seg. */
    void addSubsector(int firstSeg, int segCount) {
        Bsp.Seg first =
                segs.get(lumps.reference("in the nodes, subsector", subsectors.size(), "seg", firstSeg, segs.size()));
        lumps.reference(
                "in the nodes, subsector", subsectors.size(), "seg", firstSeg + Math.max(0, segCount - 1), segs.size());
        Line line = lines[first.line()];
        subsectors.add(new Bsp.Subsector(first.onBack() ? line.backSector : line.frontSector, firstSeg, segCount));
    }

    void addNode(Bsp.Node node) {
        nodes.add(node);
    }

    Bsp finish() {
        if (subsectors.isEmpty()) {
            throw lumps.refusal("its nodes have no subsector.");
        }
        if (!nodes.isEmpty()) {
            check(nodes.size() - 1, new boolean[nodes.size()], 0);
        }
        return new Bsp(
                nodes.toArray(new Bsp.Node[0]), subsectors.toArray(new Bsp.Subsector[0]), segs.toArray(new Bsp.Seg[0]));
    }

    private void check(int node, boolean[] reached, int depth) {
        if (reached[node]) {
            throw lumps.refusal(
                    "node " + node + " is reached twice, so the nodes form a cycle or are not a tree. Rebuild them.");
        }
        if (depth > MAX_DEPTH) {
            throw lumps.refusal("its nodes are more than " + MAX_DEPTH + " deep.");
        }
        reached[node] = true;
        for (int child : new int[] {nodes.get(node).front(), nodes.get(node).back()}) {
            if (child < 0) {
                lumps.reference("node", node, "subsector", ~child, subsectors.size());
            } else {
                check(lumps.reference("node", node, "node", child, nodes.size()), reached, depth + 1);
            }
        }
    }
}
