package org.ticscope.sim.map.read;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.wad.FileLimits;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.Wad;

/** The lumps of one map. Doom finds them by their places after the marker, whatever they are called. */
final class MapLumps {
    /** In Doom's order, with the size of one record. */
    enum Part {
        THINGS(10),
        LINEDEFS(14),
        SIDEDEFS(30),
        VERTEXES(4),
        SEGS(1),
        SSECTORS(1),
        NODES(1),
        SECTORS(26),
        REJECT(1),
        BLOCKMAP(1);

        final int recordBytes;

        Part(int recordBytes) {
            this.recordBytes = recordBytes;
        }
    }

    private static final List<Part> PARTS = List.of(Part.values());
    private static final List<Part> ESSENTIAL =
            List.of(Part.THINGS, Part.LINEDEFS, Part.SIDEDEFS, Part.VERTEXES, Part.SECTORS);

    final String name;
    private final String place;
    private final Map<Part, Lump> parts;
    private final List<Notice> notices = new ArrayList<>();

    MapLumps(Wad wad, int marker) {
        name = wad.lumps().get(marker).name();
        place = wad.name() + ", " + name;
        List<Lump> following = new ArrayList<>();
        for (Lump lump : wad.lumps().subList(marker + 1, Math.min(wad.lumps().size(), marker + 2 + PARTS.size()))) {
            if (WadMaps.isMapName(lump.name())) {
                break;
            }
            following.add(lump);
        }
        refuseOtherFormats(following);
        parts = assign(following);
        for (Part part : ESSENTIAL) {
            if (!parts.containsKey(part)) {
                throw refusal("the map has no " + part + " lump.");
            }
        }
    }

    private void refuseOtherFormats(List<Lump> following) {
        for (Lump lump : following) {
            String format = switch (lump.name()) {
                case "TEXTMAP" -> lump == following.get(0) ? "UDMF" : null;
                case "BEHAVIOR" -> "Hexen";
                case "LEAFS" -> "Doom 64 or PlayStation";
                default -> null;
            };
            if (format != null) {
                throw refusal("the map is in " + format + " format. Ticscope reads Doom's own map format only.");
            }
        }
    }

    /** Names are trusted only where places make no sense: editors leave out the lumps that a node builder makes. */
    private Map<Part, Lump> assign(List<Lump> following) {
        Map<Part, Lump> byPlace = new EnumMap<>(Part.class);
        Map<Part, Lump> byName = new EnumMap<>(Part.class);
        boolean displaced = false;
        boolean inOrder = true;
        int previous = -1;
        for (int i = 0; i < following.size(); i++) {
            Lump lump = following.get(i);
            if (i < PARTS.size()) {
                byPlace.put(PARTS.get(i), lump);
            }
            for (Part part : PARTS) {
                if (part.name().equals(lump.name()) && byName.putIfAbsent(part, lump) == null) {
                    displaced |= part.ordinal() != i;
                    inOrder &= part.ordinal() > previous;
                    previous = part.ordinal();
                }
            }
        }
        if (displaced && makesSense(byName) && (inOrder || !makesSense(byPlace))) {
            if (!inOrder) {
                note(
                        Notice.Kind.NOT_EXACT,
                        "its lumps are out of order, which Doom could not load. They were found by name.");
            }
            return byName;
        }
        return byPlace;
    }

    private static boolean makesSense(Map<Part, Lump> candidate) {
        for (Part part : ESSENTIAL) {
            Lump lump = candidate.get(part);
            if (lump == null || lump.size() % part.recordBytes != 0) {
                return false;
            }
        }
        return true;
    }

    static boolean isPartName(String lumpName) {
        return PARTS.stream().anyMatch(part -> part.name().equals(lumpName));
    }

    boolean has(Part part) {
        return parts.containsKey(part);
    }

    /** A lump's bytes; none if it is missing. */
    byte[] bytes(Part part) {
        Lump lump = parts.get(part);
        return lump == null ? new byte[0] : lump.bytes();
    }

    LumpCursor data(Part part) {
        return new LumpCursor(bytes(part));
    }

    /** How many whole records a lump holds. */
    int count(Part part) {
        Lump lump = parts.get(part);
        return lump == null
                ? 0
                : withinLimit(
                        lump.size() / part.recordBytes,
                        FileLimits.MAP_RECORDS,
                        part.name().toLowerCase(Locale.ROOT));
    }

    int withinLimit(int count, int limit, String what) {
        if (count < 0 || count > limit) {
            throw refusal(
                    "it claims " + Integer.toUnsignedString(count) + " " + what + ", and the limit is " + limit + ".");
        }
        return count;
    }

    /** Checks a number by which one record refers to another. */
    int reference(String owner, int ownerNumber, String target, int number, int count) {
        if (number < 0 || number >= count) {
            throw refusal(owner + " " + ownerNumber + " refers to " + target + " " + Integer.toUnsignedString(number)
                    + ", and the map has only " + count + ".");
        }
        return number;
    }

    BadInputException refusal(String cause) {
        return new BadInputException(place + ": " + cause);
    }

    void note(Notice.Kind kind, String text) {
        notices.add(new Notice(kind, name + ": " + text));
    }

    List<Notice> notices() {
        return notices;
    }
}
