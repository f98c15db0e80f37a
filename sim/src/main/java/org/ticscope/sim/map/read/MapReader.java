package org.ticscope.sim.map.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.Reject;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.map.build.BlockmapBuilder;
import org.ticscope.sim.map.build.NodeBuilder;
import org.ticscope.sim.map.read.MapLumps.Part;
import org.ticscope.sim.math.Fixed;

/** The loading half of P_SetupLevel. */
record MapReader(MapLumps lumps, TextureHeights textures) {
    private static final int NO_SIDE = 0xffff;

    LevelMap read(MapSurvey survey) {
        List<MapThing> things = things();
        List<SectorPlan> sectors = sectors();
        survey.refuseHeretic(lumps, things, sectors);
        Vertex[] vertexes = vertexes();
        Line[] lines = lines(vertexes, sectors.size());
        Bsp bsp = new NodeReader(lumps, vertexes, lines).read().orElseGet(() -> {
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "it has no nodes, so they were built. Another builder's nodes may play differently.");
            return built(() -> NodeBuilder.build(lines));
        });
        Blockmap blockmap = new BlockmapReader(lumps, lines.length)
                .read()
                .orElseGet(() -> built(() -> BlockmapBuilder.build(lines)));
        Reject reject = reject(lines, sectors.size());
        survey.listWhatIsIgnored(lumps, things, lines, sectors, textures);
        return new LevelMap(lumps.name, things, lines, sectors, bsp, blockmap, reject, lumps.notices());
    }

    /** The builders have limits too, and do not know the file's name. */
    private <T> T built(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (BadInputException e) {
            throw lumps.refusal(String.valueOf(e.getMessage()));
        }
    }

    private List<MapThing> things() {
        int count = lumps.count(Part.THINGS);
        LumpCursor data = lumps.data(Part.THINGS);
        List<MapThing> things = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            things.add(
                    new MapThing(data.signed16(), data.signed16(), data.signed16(), data.signed16(), data.signed16()));
        }
        return things;
    }

    private List<SectorPlan> sectors() {
        int count = lumps.count(Part.SECTORS);
        LumpCursor data = lumps.data(Part.SECTORS);
        List<SectorPlan> sectors = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            sectors.add(new SectorPlan(
                    Fixed.of(data.signed16()),
                    Fixed.of(data.signed16()),
                    data.name(),
                    data.name(),
                    data.signed16(),
                    data.signed16(),
                    data.signed16()));
        }
        return sectors;
    }

    private Vertex[] vertexes() {
        Vertex[] vertexes = new Vertex[lumps.count(Part.VERTEXES)];
        LumpCursor data = lumps.data(Part.VERTEXES);
        for (int i = 0; i < vertexes.length; i++) {
            vertexes[i] = new Vertex(Fixed.of(data.signed16()), Fixed.of(data.signed16()));
        }
        return vertexes;
    }

    private Side[] sides() {
        Side[] sides = new Side[lumps.count(Part.SIDEDEFS)];
        LumpCursor data = lumps.data(Part.SIDEDEFS);
        for (int i = 0; i < sides.length; i++) {
            int xOffset = data.signed16();
            int yOffset = data.signed16();
            String upper = texture(data);
            String lower = texture(data);
            sides[i] = new Side(xOffset, yOffset, upper, lower, texture(data), data.unsigned16(), textures.of(lower));
        }
        return sides;
    }

    /** Only the sides that lines use are checked: editors leave others behind, pointing anywhere. */
    private Line[] lines(Vertex[] vertexes, int sectorCount) {
        Side[] sides = sides();
        Line[] lines = new Line[lumps.count(Part.LINEDEFS)];
        if (lines.length == 0) {
            throw lumps.refusal("the map has no linedefs.");
        }
        List<Integer> sideless = new ArrayList<>();
        LumpCursor data = lumps.data(Part.LINEDEFS);
        for (int i = 0; i < lines.length; i++) {
            Vertex start = vertexes[lumps.reference("linedef", i, "vertex", data.unsigned16(), vertexes.length)];
            Vertex end = vertexes[lumps.reference("linedef", i, "vertex", data.unsigned16(), vertexes.length)];
            int flags = data.unsigned16();
            int special = data.signed16();
            int tag = data.signed16();
            Side front = side(sides, data.unsigned16(), i, sectorCount);
            if (front == null) {
                sideless.add(i);
                front = Objects.requireNonNull(side(sides, 0, i, sectorCount));
            }
            lines[i] =
                    new Line(i, start, end, flags, special, tag, front, side(sides, data.unsigned16(), i, sectorCount));
        }
        if (!sideless.isEmpty()) {
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "Doom reads stray memory for a linedef with no front sidedef. As in later ports,"
                            + " sidedef 0 stands in for that of linedef " + MapSurvey.some(sideless) + ".");
        }
        return lines;
    }

    private @Nullable Side side(Side[] sides, int number, int line, int sectorCount) {
        if (number == NO_SIDE) {
            return null;
        }
        Side side = sides[lumps.reference("linedef", line, "sidedef", number, sides.length)];
        lumps.reference("sidedef", number, "sector", side.sector(), sectorCount);
        return side;
    }

    /** P_LoadReject. Past a short table Doom reads the header of the next block of memory, which holds the sectors' line lists. */
    private Reject reject(Line[] lines, int sectorCount) {
        if (!lumps.has(Part.REJECT)) {
            lumps.note(Notice.Kind.NOT_EXACT, "it has no REJECT lump, so no pair of sectors is ruled out of sight.");
            return Reject.empty(sectorCount);
        }
        byte[] bits = lumps.bytes(Part.REJECT);
        long needed = ((long) sectorCount * sectorCount + 7) / 8;
        if (bits.length >= needed) {
            return new Reject(bits, sectorCount, false);
        }
        int listed = 0;
        for (Line line : lines) {
            listed += line.backSector == Line.NONE || line.backSector == line.frontSector ? 1 : 2;
        }
        lumps.note(
                Notice.Kind.WARNING,
                "REJECT has " + bits.length + " of its " + needed
                        + " bytes. The rest is read from the memory after it, as in Doom.");
        byte[] padded = new byte[bits.length + 16];
        ByteBuffer.wrap(padded)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(bits)
                .putInt(((4 * listed + 3) & ~3) + 24)
                .putInt(0)
                .putInt(50)
                .putInt(0x1d4a11);
        return new Reject(padded, sectorCount, true);
    }

    /** Doom looks only at the first letter for "no texture". */
    private static String texture(LumpCursor data) {
        String name = data.name();
        return name.isEmpty() || name.charAt(0) == '-' ? "-" : name;
    }
}
