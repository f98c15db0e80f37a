package org.ticscope.sim.map.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;

/** One map's lumps, byte for byte, except that pictures which the IWAD lacks give way to its own. */
public final class MapCopy {
    private static final int NAME_BYTES = 8;
    private static final int UPPER_TEXTURE = 4;
    private static final int LOWER_TEXTURE = UPPER_TEXTURE + NAME_BYTES;
    private static final int MIDDLE_TEXTURE = LOWER_TEXTURE + NAME_BYTES;
    private static final int FLOOR_FLAT = 4;
    private static final int CEILING_FLAT = FLOOR_FLAT + NAME_BYTES;
    private static final int LINE_SIDES = 10;
    private static final int NO_SIDE = 0xffff;
    /** Every Doom and Freedoom has it. */
    private static final String PLAIN_FLAT = "FLOOR4_8";

    private final Map<String, byte[]> lumps = new LinkedHashMap<>();
    private final Set<String> replaced = new TreeSet<>();

    /** Copies the map from the last WAD that has it. With no IWAD in the stack, its pictures stay as they are. */
    public MapCopy(WadStack wads, String name) {
        MapLumps source = find(wads, name);
        lumps.put(name, new byte[0]);
        for (MapLumps.Part part : MapLumps.Part.values()) {
            lumps.put(part.name(), source.bytes(part));
        }
        if (wads.wads().get(0).isIwad()) {
            var iwad = new WadStack(wads.wads().subList(0, 1));
            replaceTextures(new TextureHeights(wads), new TextureHeights(iwad));
            replaceFlats(iwad);
        }
    }

    /** The marker first, then the parts in Doom's order. */
    public Map<String, byte[]> lumps() {
        return Collections.unmodifiableMap(lumps);
    }

    /** The names of the textures and flats that were replaced. */
    public List<String> replaced() {
        return List.copyOf(replaced);
    }

    /** Whether a node builder has been over it, as a port needs. */
    public boolean isBuilt() {
        return bytes(MapLumps.Part.SEGS).length > 0 && bytes(MapLumps.Part.BLOCKMAP).length > 0;
    }

    private static MapLumps find(WadStack wads, String name) {
        for (int place = wads.wads().size() - 1; place >= 0; place--) {
            Wad wad = wads.wads().get(place);
            int marker = wad.lumps().stream().map(Lump::name).toList().lastIndexOf(name);
            if (marker >= 0) {
                return new MapLumps(wad, marker);
            }
        }
        throw new BadInputException("There is no map " + name + ".");
    }

    /** The new one is as tall as the old, since a floor can be raised by a texture's height. */
    private void replaceTextures(TextureHeights own, TextureHeights iwad) {
        byte[] sides = bytes(MapLumps.Part.SIDEDEFS);
        Set<Integer> seeThrough = sidesOfTwoSidedLines();
        int size = MapLumps.Part.SIDEDEFS.recordBytes;
        for (int side = 0; side < sides.length / size; side++) {
            for (int field : new int[] {UPPER_TEXTURE, LOWER_TEXTURE, MIDDLE_TEXTURE}) {
                String name = Lump.nameAt(sides, side * size + field);
                if (!name.isEmpty() && !name.startsWith("-") && !iwad.knows(name)) {
                    // A wall's texture across an opening would hide what is behind it, and can hang Doom's renderer.
                    boolean acrossOpening = field == MIDDLE_TEXTURE && seeThrough.contains(side);
                    rename(sides, side * size + field, acrossOpening ? "-" : iwad.like(own.of(name)));
                }
            }
        }
    }

    private Set<Integer> sidesOfTwoSidedLines() {
        ByteBuffer lines = ByteBuffer.wrap(bytes(MapLumps.Part.LINEDEFS)).order(ByteOrder.LITTLE_ENDIAN);
        int size = MapLumps.Part.LINEDEFS.recordBytes;
        Set<Integer> sides = new HashSet<>();
        for (int at = 0; at + size <= lines.limit(); at += size) {
            int back = lines.getChar(at + LINE_SIDES + 2);
            if (back != NO_SIDE) {
                sides.add((int) lines.getChar(at + LINE_SIDES));
                sides.add(back);
            }
        }
        return sides;
    }

    private void replaceFlats(WadStack iwad) {
        byte[] sectors = bytes(MapLumps.Part.SECTORS);
        int size = MapLumps.Part.SECTORS.recordBytes;
        for (int at = 0; at + size <= sectors.length; at += size) {
            for (int field : new int[] {FLOOR_FLAT, CEILING_FLAT}) {
                if (iwad.find(Lump.nameAt(sectors, at + field)).isEmpty()) {
                    rename(sectors, at + field, PLAIN_FLAT);
                }
            }
        }
    }

    private void rename(byte[] lump, int at, String name) {
        replaced.add(Lump.nameAt(lump, at));
        System.arraycopy(
                Arrays.copyOf(name.getBytes(StandardCharsets.ISO_8859_1), NAME_BYTES), 0, lump, at, NAME_BYTES);
    }

    private byte[] bytes(MapLumps.Part part) {
        return Objects.requireNonNull(lumps.get(part.name()));
    }
}
