package org.ticscope.sim.scenario;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.math.Fixed;

/** What a symbol says of the floor and ceiling in its cells. Touching cells with the same ground are one sector. */
final class Ground {
    static final int HEADROOM = 128;
    private static final int LIFT_HEIGHT = 64;
    private static final int SILL = 32;
    private static final int WINDOW_HEIGHT = 48;

    /** What the ground is for, with the floor and the face that show it in a port. */
    enum Kind {
        PLAIN("FLOOR4_8", "STARTAN2"),
        DOOR("FLAT20", "BIGDOOR2"),
        LIFT("STEP1", "PLAT1"),
        CRUSHER("FLAT1", "SUPPORT3"),
        TELEPORT("GATE1", "SUPPORT3"),
        WINDOW("FLAT20", "STARTAN2");

        final String flat;
        final String texture;

        Kind(String flat, String texture) {
            this.flat = flat;
            this.texture = texture;
        }
    }

    Kind kind = Kind.PLAIN;

    @Nullable
    Integer floor;

    @Nullable
    Integer ceiling;

    @Nullable
    String flat;

    int light = 176;
    int effect;
    int tag;
    boolean sky;
    /** What the lines round it are like. Their fronts face outwards. */
    Marking border = Marking.NONE;

    int floorHeight() {
        if (floor != null) {
            return floor;
        }
        return switch (kind) {
            case LIFT -> LIFT_HEIGHT;
            case WINDOW -> SILL;
            default -> 0;
        };
    }

    int ceilingHeight() {
        if (ceiling != null) {
            return ceiling;
        }
        return switch (kind) {
            case DOOR -> floorHeight();
            case WINDOW -> floorHeight() + WINDOW_HEIGHT;
            default -> Math.max(0, floorHeight()) + HEADROOM;
        };
    }

    /** A lift or crusher with no tag is worked by its own border, and needs a tag to itself. */
    boolean worksItself() {
        return tag == 0 && (kind == Kind.LIFT || kind == Kind.CRUSHER);
    }

    SectorPlan toSector(int sectorTag) {
        return new SectorPlan(
                Fixed.of(floorHeight()),
                Fixed.of(ceilingHeight()),
                flat == null ? kind.flat : flat,
                sky ? "F_SKY1" : "CEIL3_5",
                light,
                effect,
                sectorTag);
    }
}
