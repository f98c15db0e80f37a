package org.ticscope.sim.map;

/** The lines that a sight check meets in each part of the tree. They are whole linedefs, which can reach beyond their segs. */
public final class SubtreeLines {
    private final Line[][] subsectorLines;

    /** Subsectors from last to first, then nodes, which is the order of their numbers as children. */
    private final FixedBox[] boxes;

    SubtreeLines(Bsp bsp, Line[] lines) {
        subsectorLines = new Line[bsp.subsectors().length][];
        boxes = new FixedBox[subsectorLines.length + bsp.nodes().length];
        gather(bsp, lines, bsp.root());
    }

    /** In the order of the subsector's segs. */
    public Line[] inSubsector(int subsector) {
        return subsectorLines[subsector];
    }

    /** The box round all the lines of a subtree, which is numbered as a node's child is. */
    public FixedBox boxOf(int subtree) {
        return boxes[subsectorLines.length + subtree];
    }

    private FixedBox gather(Bsp bsp, Line[] lines, int subtree) {
        FixedBox box = FixedBox.EMPTY;
        if (subtree >= 0) {
            Bsp.Node node = bsp.nodes()[subtree];
            box = gather(bsp, lines, node.front()).union(gather(bsp, lines, node.back()));
        } else {
            Bsp.Subsector subsector = bsp.subsectors()[~subtree];
            Line[] own = new Line[subsector.segCount()];
            for (int seg = 0; seg < own.length; seg++) {
                Line line = lines[bsp.segs()[subsector.firstSeg() + seg].line()];
                own[seg] = line;
                box = box.union(new FixedBox(line.left, line.bottom, line.right, line.top));
            }
            subsectorLines[~subtree] = own;
        }
        boxes[subsectorLines.length + subtree] = box;
        return box;
    }
}
