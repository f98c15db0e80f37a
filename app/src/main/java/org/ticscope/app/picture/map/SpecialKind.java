package org.ticscope.app.picture.map;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;

/** What a line special does, as far as the map marks it. */
public enum SpecialKind {
    NONE(Ink.STEP, 0, 48),
    /** Opens the sector behind the line, and needs no tag. */
    MANUAL_DOOR(Ink.DOOR, 1, 26, 27, 28, 31, 32, 33, 34, 117, 118),
    REMOTE_DOOR(
            Ink.DOOR, 2, 3, 4, 16, 29, 42, 46, 50, 61, 63, 75, 76, 86, 90, 99, 103, 105, 106, 107, 108, 109, 110, 111,
            112, 113, 114, 115, 116, 133, 134, 135, 136, 137),
    LIFT(Ink.LIFT, 10, 21, 53, 62, 87, 88, 120, 121, 122, 123),
    CRUSHER(Ink.CRUSHER, 6, 25, 49, 55, 56, 65, 73, 77, 94, 141),

    EXIT(Ink.EXIT, 11, 51, 52, 124),
    OTHER(Ink.TRIGGER);

    private static final int LAST_SPECIAL = 141;
    private static final SpecialKind[] BY_SPECIAL = index();

    private final Ink ink;
    private final int[] specials;

    SpecialKind(Ink ink, int... specials) {

        this.ink = ink;
        this.specials = specials;
    }

    /** The ink of each sector that is a door, a lift or a crusher. */
    public static Map<Integer, Ink> machinesOf(LevelMap map) {
        Map<Integer, Ink> machines = new HashMap<>();
        Map<Integer, Ink> byTag = new HashMap<>();
        for (Line line : map.lines) {
            SpecialKind kind = of(line.initialSpecial);
            if (kind == MANUAL_DOOR && line.backSector != Line.NONE) {
                machines.put(line.backSector, kind.ink);
            } else if (line.tag != 0 && (kind == REMOTE_DOOR || kind == LIFT || kind == CRUSHER)) {
                byTag.put(line.tag, kind.ink);
            }
        }
        for (int sector = 0; sector < map.sectors.size(); sector++) {
            Ink ink = byTag.get(map.sectors.get(sector).tag());
            if (ink != null) {
                machines.put(sector, ink);
            }
        }
        return machines;
    }

    public static SpecialKind of(int special) {
        return special >= 0 && special <= LAST_SPECIAL ? BY_SPECIAL[special] : OTHER;
    }

    Ink ink() {
        return ink;
    }

    private static SpecialKind[] index() {
        var kinds = new SpecialKind[LAST_SPECIAL + 1];
        Arrays.fill(kinds, OTHER);
        for (SpecialKind kind : values()) {
            for (int special : kind.specials) {
                kinds[special] = kind;
            }
        }
        return kinds;
    }
}
