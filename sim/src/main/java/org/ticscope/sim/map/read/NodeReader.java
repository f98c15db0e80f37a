package org.ticscope.sim.map.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.map.read.MapLumps.Part;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.wad.Limits;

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
        ByteBuffer nodes = lumps.data(Part.NODES);
        ByteBuffer subsectors = lumps.data(Part.SSECTORS);
        String signature = signature(nodes);
        try {
            if (signature.equals("XNOD") || signature.equals("ZNOD")) {
                readExtended(signature, nodes);
            } else if (signature.equals("xNd4")) {
                readPlain(true, subsectors, nodes.position(Math.min(8, nodes.limit())));
            } else if (List.of("XGLN", "ZGLN", "XGL2", "ZGL2", "XGL3", "ZGL3").contains(signature(subsectors))) {
                readExtended(signature(subsectors), subsectors);
            } else if (subsectors.limit() == 0
                    || lumps.data(Part.SEGS).limit() == 0
                    || (nodes.limit() == 0 && subsectors.limit() > 4)) {
                return Optional.empty();
            } else {
                readPlain(false, subsectors, nodes);
            }
        } catch (BufferUnderflowException e) {
            throw lumps.refusal("its extended nodes are cut off.");
        }
        return Optional.of(tree.finish());
    }

    private static String signature(ByteBuffer lump) {
        byte[] letters = new byte[Math.min(4, lump.limit())];
        lump.get(0, letters);
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    /** P_LoadSegs, P_LoadSubsectors and P_LoadNodes. DeePBSP's format is the same with wider numbers. */
    private void readPlain(boolean wide, ByteBuffer subsectors, ByteBuffer nodes) {
        ByteBuffer segs = lumps.data(Part.SEGS);
        int segCount = limited(segs.limit() / (wide ? 16 : 12), "segs");
        for (int seg = 0; seg < segCount; seg++) {
            Vertex start = vertex(seg, index(segs, wide));
            Vertex end = vertex(seg, index(segs, wide));
            skip(segs, 2);
            tree.addSeg(start, end, segs.getChar(), segs.getShort() != 0);
            skip(segs, 2);
        }
        for (int left = limited(subsectors.limit() / (wide ? 6 : 4), "subsectors"); left > 0; left--) {
            int count = subsectors.getChar();
            tree.addSubsector(index(subsectors, wide), count);
        }
        readNodes(nodes, nodes.remaining() / (wide ? 32 : 28), wide, false);
    }

    private void readExtended(String signature, ByteBuffer lump) {
        ByteBuffer data = signature.startsWith("Z") ? inflate(lump) : lump.position(4);
        int kept = data.getInt();
        if (kept < 0 || kept > vertexes.length) {
            throw lumps.refusal("its nodes were built for " + Integer.toUnsignedString(kept)
                    + " vertexes, and the map has only " + vertexes.length + ".");
        }
        vertexes = Arrays.copyOf(vertexes, kept + limited(data.getInt(), "node vertexes"));
        for (int i = kept; i < vertexes.length; i++) {
            vertexes[i] = new Vertex(data.getInt(), data.getInt());
        }
        int[] segCounts = new int[limited(data.getInt(), "subsectors in its nodes")];
        long total = 0;
        for (int i = 0; i < segCounts.length; i++) {
            segCounts[i] = limited(data.getInt(), "segs in its nodes");
            total += segCounts[i];
        }
        if (total != limited(data.getInt(), "segs in its nodes")) {
            throw lumps.refusal("the subsectors and segs of its extended nodes do not add up.");
        }
        boolean gl = signature.contains("GL");
        for (int count : segCounts) {
            readExtendedSubsector(data, count, gl, gl && !signature.endsWith("N"));
        }
        readNodes(data, data.getInt(), true, signature.endsWith("3"));
    }

    /** A GL seg has no end of its own: it runs to the start of the next. */
    private void readExtendedSubsector(ByteBuffer data, int count, boolean gl, boolean wideLines) {
        int first = tree.segCount();
        int firstRecord = data.position();
        for (int i = 0; i < count; i++) {
            Vertex start = vertex(first + i, data.getInt());
            int end = data.getInt();
            int line = index(data, wideLines);
            boolean onBack = data.get() != 0;
            if (gl) {
                end = i + 1 == count
                        ? data.getInt(firstRecord)
                        : data.duplicate().order(ByteOrder.LITTLE_ENDIAN).getInt();
                line = !wideLines && line == 0xffff ? NO_LINE : line;
            }
            if (line != NO_LINE) {
                tree.addSeg(start, vertex(first + i, end), line, onBack);
            }
        }
        tree.addSubsector(first, tree.segCount() - first);
    }

    private void readNodes(ByteBuffer data, int count, boolean wideChildren, boolean fixedPoint) {
        for (int left = limited(count, "nodes"); left > 0; left--) {
            int x = coordinate(data, fixedPoint);
            int y = coordinate(data, fixedPoint);
            int dx = coordinate(data, fixedPoint);
            int dy = coordinate(data, fixedPoint);
            skip(data, BOX_BYTES);
            tree.addNode(new Bsp.Node(x, y, dx, dy, child(data, wideChildren), child(data, wideChildren)));
        }
    }

    private ByteBuffer inflate(ByteBuffer lump) {
        byte[] packed = new byte[lump.limit() - 4];
        lump.get(4, packed);
        try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = in.readNBytes(Limits.UNPACKED_NODE_BYTES);
            if (in.read() >= 0) {
                throw lumps.refusal("its compressed nodes unpack to more than the limit of "
                        + (Limits.UNPACKED_NODE_BYTES >> 20) + " MB.");
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw lumps.refusal("its compressed nodes are cut off or damaged.");
        }
    }

    private Vertex vertex(int seg, int number) {
        return vertexes[lumps.reference("in the nodes, seg", seg, "vertex", number, vertexes.length)];
    }

    private int limited(int count, String what) {
        return lumps.withinLimit(count, Limits.TREE_RECORDS, what);
    }

    private static int index(ByteBuffer data, boolean wide) {
        return wide ? data.getInt() : data.getChar();
    }

    private static int coordinate(ByteBuffer data, boolean fixedPoint) {
        return fixedPoint ? data.getInt() : Fixed.of(data.getShort());
    }

    /** The top bit marks a subsector. */
    private static int child(ByteBuffer data, boolean wide) {
        int child = wide ? data.getInt() : data.getShort();
        return child >= 0 ? child : ~(child & (wide ? Integer.MAX_VALUE : Short.MAX_VALUE));
    }

    private static void skip(ByteBuffer data, int bytes) {
        if (data.remaining() < bytes) {
            throw new BufferUnderflowException();
        }
        data.position(data.position() + bytes);
    }
}
