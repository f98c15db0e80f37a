package org.ticscope.sim.scenario.export;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.FixedBox;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

/** Writes one map, and a DeHackEd patch if there is one, as a PWAD in Doom's own format. */
public final class WadWriter {
    private static final int HEADER_SIZE = 12;
    private static final int SUBSECTOR_BIT = 0x8000;

    private final LevelMap map;
    private final Map<Vertex, Integer> vertices = new LinkedHashMap<>();

    private WadWriter(LevelMap map) {
        this.map = map;
    }

    /** Refuses a map that is too large for Doom's 16-bit numbers. {@code patch} may be empty. */
    public static byte[] write(LevelMap map, String patch) {
        return pack(new WadWriter(map).mapLumps(), patch);
    }

    /** A map's marker and lumps as they are given, in order, but with other things. */
    public static byte[] write(Map<String, byte[]> mapLumps, List<MapThing> things, String patch) {
        Map<String, LumpBytes> lumps = new LinkedHashMap<>();
        mapLumps.forEach((name, bytes) -> lumps.put(name, new LumpBytes().raw(bytes)));
        lumps.put("THINGS", thingsLump(things));
        return pack(lumps, patch);
    }

    private static LumpBytes thingsLump(List<MapThing> things) {
        var lump = new LumpBytes();
        things.forEach(thing -> lump.shorts(thing.x(), thing.y(), thing.angle(), thing.type(), thing.options()));
        return lump;
    }

    private static byte[] pack(Map<String, LumpBytes> lumps, String patch) {
        if (!patch.isEmpty()) {
            lumps.put("DEHACKED", new LumpBytes().raw(patch.getBytes(StandardCharsets.ISO_8859_1)));
        }
        var data = new LumpBytes();
        var directory = new LumpBytes();
        lumps.forEach((name, lump) -> {
            directory.integer(HEADER_SIZE + data.size()).integer(lump.size()).name(name);
            data.raw(lump.toArray());
        });
        return new LumpBytes()
                .raw("PWAD".getBytes(StandardCharsets.US_ASCII))
                .integer(lumps.size())
                .integer(HEADER_SIZE + data.size())
                .raw(data.toArray())
                .raw(directory.toArray())
                .toArray();
    }

    private Map<String, LumpBytes> mapLumps() {
        Map<String, LumpBytes> lumps = new LinkedHashMap<>();
        for (String name : List.of(
                map.name,
                "THINGS",
                "LINEDEFS",
                "SIDEDEFS",
                "VERTEXES",
                "SEGS",
                "SSECTORS",
                "NODES",
                "SECTORS",
                "REJECT",
                "BLOCKMAP")) {
            lumps.put(name, new LumpBytes());
        }
        Function<String, LumpBytes> lump = name -> Objects.requireNonNull(lumps.get(name));
        lumps.put("THINGS", thingsLump(map.things));
        writeLines(lump.apply("LINEDEFS"), lump.apply("SIDEDEFS"));
        writeSegs(lump.apply("SEGS"));
        vertices.keySet().forEach(vertex -> lump.apply("VERTEXES").units(vertex.x(), vertex.y()));
        for (Bsp.Subsector subsector : map.bsp.subsectors()) {
            lump.apply("SSECTORS").shorts(subsector.segCount(), subsector.firstSeg());
        }
        writeNodes(lump.apply("NODES"));
        for (SectorPlan sector : map.sectors) {
            lump.apply("SECTORS")
                    .units(sector.floor(), sector.ceiling())
                    .name(sector.floorFlat())
                    .name(sector.ceilingFlat())
                    .shorts(sector.light(), sector.special(), sector.tag());
        }
        lump.apply("REJECT").raw(map.reject.bits());
        writeBlockmap(lump.apply("BLOCKMAP"));
        return lumps;
    }

    private void writeLines(LumpBytes lines, LumpBytes sides) {
        int sideCount = 0;
        for (Line line : map.lines) {
            lines.shorts(
                    vertex(new Vertex(line.x1, line.y1)),
                    vertex(new Vertex(line.x2, line.y2)),
                    line.flags,
                    line.initialSpecial,
                    line.tag);
            for (Side side : new @Nullable Side[] {line.front, line.back}) {
                lines.shorts(side == null ? Line.NONE : fitting(sideCount++, "sides"));
                if (side != null) {
                    sides.shorts(side.xOffset(), side.yOffset())
                            .name(side.upper())
                            .name(side.lower())
                            .name(side.middle())
                            .shorts(side.sector());
                }
            }
        }
    }

    private void writeSegs(LumpBytes segs) {
        fitting(map.bsp.segs().length, "segs");
        for (Bsp.Seg seg : map.bsp.segs()) {
            Line line = map.lines[seg.line()];
            int angle = Angle.ofDegrees(Math.toDegrees(StrictMath.atan2(line.dy, line.dx)))
                    + (seg.onBack() ? Angle.DEG_180 : 0);
            Vertex origin = seg.onBack() ? new Vertex(line.x2, line.y2) : new Vertex(line.x1, line.y1);
            int offset = (int) StrictMath.hypot(
                    Fixed.whole(seg.start().x() - origin.x()),
                    Fixed.whole(seg.start().y() - origin.y()));
            segs.shorts(vertex(seg.start()), vertex(seg.end()), angle >>> 16, seg.line(), seg.onBack() ? 1 : 0, offset);
        }
    }

    /** Play never reads the boxes round a node's children, but a port's renderer does. Children precede parents. */
    private void writeNodes(LumpBytes lump) {
        List<FixedBox> boxes = new ArrayList<>();
        for (Bsp.Node node : map.bsp.nodes()) {
            FixedBox front = boxOf(node.front(), boxes);
            FixedBox back = boxOf(node.back(), boxes);
            boxes.add(front.union(back));
            lump.units(node.x(), node.y(), node.dx(), node.dy());
            for (FixedBox box : List.of(front, back)) {
                lump.units(box.top(), box.bottom(), box.left(), box.right());
            }
            lump.shorts(childNumber(node.front()), childNumber(node.back()));
        }
    }

    private static int childNumber(int child) {
        return child < 0 ? ~child | SUBSECTOR_BIT : child;
    }

    private FixedBox boxOf(int child, List<FixedBox> nodeBoxes) {
        if (child >= 0) {
            return nodeBoxes.get(child);
        }
        Bsp.Subsector subsector = map.bsp.subsectors()[~child];
        return Arrays.stream(map.bsp.segs(), subsector.firstSeg(), subsector.firstSeg() + subsector.segCount())
                .flatMap(seg -> Stream.of(seg.start(), seg.end()))
                .map(FixedBox::at)
                .reduce(FixedBox.EMPTY, FixedBox::union);
    }

    /** Cells with the same lines share one list. */
    private void writeBlockmap(LumpBytes lump) {
        Blockmap blockmap = map.blockmap;
        lump.units(blockmap.originX(), blockmap.originY()).shorts(blockmap.width(), blockmap.height());
        int firstList = lump.size() / 2 + blockmap.cells().length;
        var lists = new LumpBytes();
        Map<List<Integer>, Integer> offsets = new HashMap<>();
        for (int[] cell : blockmap.cells()) {
            lump.shorts(offsets.computeIfAbsent(Arrays.stream(cell).boxed().toList(), unused -> {
                int offset = fitting(firstList + lists.size() / 2, "blockmap entries");
                lists.shorts(cell).shorts(-1);
                return offset;
            }));
        }
        lump.raw(lists.toArray());
    }

    private int vertex(Vertex vertex) {
        return vertices.computeIfAbsent(vertex, unused -> fitting(vertices.size(), "vertices"));
    }

    private static int fitting(int number, String what) {
        if (number > Short.MAX_VALUE) {
            throw new BadInputException("the map has more " + what + " than Doom's format can hold (32,767)");
        }
        return number;
    }
}
