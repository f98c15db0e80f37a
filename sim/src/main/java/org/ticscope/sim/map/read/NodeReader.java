package org.ticscope.sim.map.read;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.map.read.MapLumps.Part;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.wad.FileLimits;

/** Reads a map's tree in Doom's format, in DeePBSP's, or in any of ZDBSP's extended and compressed ones. */
final class NodeReader {
    private static final int BOX_BYTES = 16;
    /** The line of a GL seg that only closes a subsector's outline. */
    private static final int NO_LINE = -1;

    private final MapLumps lumps;

    private final TreeAssembler tree;
    private Vertex[] vertexes;

    NodeReader(MapLumps lumps, Vertex[] vertexes, Line[] lines) {
        this.lumps = lumps;
        this.vertexes = vertexes;

        this.tree = new TreeAssembler(lumps, lines);
    }

    /** The tree, or none if the map has not been through a node builder. */
    Optional<Bsp> read() {
        LumpCursor nodes = lumps.data(Part.NODES);
        LumpCursor subsectors = lumps.data(Part.SSECTORS);
        String signature = nodes.signature();
        try {
            if (signature.equals("XNOD") || signature.equals("ZNOD")) {
                readExtended(signature, nodes);
            } else if (signature.equals("xNd4")) {
                nodes.skip(8);
                readPlain(true, subsectors, nodes);
            } else if (List.of("XGLN", "ZGLN", "XGL2", "ZGL2", "XGL3", "ZGL3").contains(subsectors.signature())) {
                readExtended(subsectors.signature(), subsectors);
            } else if (subsectors.size() == 0
                    || lumps.bytes(Part.SEGS).length == 0
                    || (nodes.size() == 0 && subsectors.size() > 4)) {
                return Optional.empty();
            } else {
                readPlain(false, subsectors, nodes);
            }
        } catch (BufferUnderflowException e) {
            throw lumps.refusal("its extended nodes are cut off.");
        }
        return Optional.of(tree.finish());
    }

    /** P_LoadSegs, P_LoadSubsectors and P_LoadNodes. DeePBSP's format is the same with wider numbers. */
    private void readPlain(boolean wide, LumpCursor subsectors, LumpCursor nodes) {
        LumpCursor segs = lumps.data(Part.SEGS);
        int segCount = limited(segs.size() / (wide ? 16 : 12), "segs");
        for (int seg = 0; seg < segCount; seg++) {
            Vertex start = vertex(seg, index(segs, wide));
            Vertex end = vertex(seg, index(segs, wide));
            segs.skip(2);
            tree.addSeg(start, end, segs.unsigned16(), segs.signed16() != 0);
            segs.skip(2);
        }
        for (int left = limited(subsectors.size() / (wide ? 6 : 4), "subsectors"); left > 0; left--) {
            int count = subsectors.unsigned16();
            tree.addSubsector(index(subsectors, wide), count);
        }
        readNodes(nodes, nodes.remaining() / (wide ? 32 : 28), wide, false);
    }

    private void readExtended(String signature, LumpCursor lump) {
        lump.skip(signature.length());
        LumpCursor data = signature.startsWith("Z") ? inflate(lump) : lump;
        int kept = data.signed32();
        if (kept < 0 || kept > vertexes.length) {
            throw lumps.refusal("its nodes were built for " + Integer.toUnsignedString(kept)
                    + " vertexes, and the map has only " + vertexes.length + ".");
        }
        vertexes = Arrays.copyOf(vertexes, kept + limited(data.signed32(), "node vertexes"));
        for (int i = kept; i < vertexes.length; i++) {
            vertexes[i] = new Vertex(data.signed32(), data.signed32());
        }
        int[] segCounts = new int[limited(data.signed32(), "subsectors in its nodes")];
        long total = 0;
        for (int i = 0; i < segCounts.length; i++) {
            segCounts[i] = limited(data.signed32(), "segs in its nodes");
            total += segCounts[i];
        }
        if (total != limited(data.signed32(), "segs in its nodes")) {
            throw lumps.refusal("the subsectors and segs of its extended nodes do not add up.");
        }
        boolean gl = signature.contains("GL");
        for (int count : segCounts) {
            readExtendedSubsector(data, count, gl, gl && !signature.endsWith("N"));
        }
        readNodes(data, data.signed32(), true, signature.endsWith("3"));
    }

    /** A GL seg has no end of its own: it runs to the start of the next. */
    private void readExtendedSubsector(LumpCursor data, int count, boolean gl, boolean wideLines) {
        record Stored(int start, int end, int line, boolean onBack) {}
        List<Stored> stored = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            stored.add(new Stored(data.signed32(), data.signed32(), index(data, wideLines), data.signed8() != 0));
        }
        int first = tree.segCount();
        for (int i = 0; i < count; i++) {
            Stored seg = stored.get(i);
            if (!gl || seg.line() != (wideLines ? NO_LINE : NO_LINE & 0xffff)) {
                int end = gl ? stored.get((i + 1) % count).start() : seg.end();
                tree.addSeg(vertex(first + i, seg.start()), vertex(first + i, end), seg.line(), seg.onBack());
            }
        }
        tree.addSubsector(first, tree.segCount() - first);
    }

    private void readNodes(LumpCursor data, int count, boolean wideChildren, boolean fixedPoint) {
        for (int left = limited(count, "nodes"); left > 0; left--) {
            int x = coordinate(data, fixedPoint);
            int y = coordinate(data, fixedPoint);
            int dx = coordinate(data, fixedPoint);
            int dy = coordinate(data, fixedPoint);
            data.skip(BOX_BYTES);
            tree.addNode(new Bsp.Node(x, y, dx, dy, child(data, wideChildren), child(data, wideChildren)));
        }
    }

    private LumpCursor inflate(LumpCursor lump) {
        try (var in = new InflaterInputStream(lump.rest())) {
            byte[] bytes = in.readNBytes(FileLimits.UNPACKED_NODE_BYTES);
            if (in.read() >= 0) {
                throw lumps.refusal("its compressed nodes unpack to more than the limit of "
                        + (FileLimits.UNPACKED_NODE_BYTES >> 20) + " MB.");
            }
            return new LumpCursor(bytes);
        } catch (IOException e) {
            throw lumps.refusal("its compressed nodes are cut off or damaged.");
        }
    }

    private Vertex vertex(int seg, int number) {
        return vertexes[lumps.reference("in the nodes, seg", seg, "vertex", number, vertexes.length)];
    }

    private int limited(int count, String what) {
        return lumps.withinLimit(count, FileLimits.TREE_RECORDS, what);
    }

    private static int index(LumpCursor data, boolean wide) {
        return wide ? data.signed32() : data.unsigned16();
    }

    private static int coordinate(LumpCursor data, boolean fixedPoint) {
        return fixedPoint ? data.signed32() : Fixed.of(data.signed16());
    }

    /** The top bit marks a subsector. */
    private static int child(LumpCursor data, boolean wide) {
        int child = wide ? data.signed32() : data.signed16();
        return child >= 0 ? child : ~(child & (wide ? Integer.MAX_VALUE : Short.MAX_VALUE));
    }
}
