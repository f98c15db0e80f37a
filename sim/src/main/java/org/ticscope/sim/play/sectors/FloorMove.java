package org.ticscope.sim.play.sectors;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** The ways that a floor can be set going (floor_e). */
public enum FloorMove {
    LOWER_TO_HIGHEST(-1),
    LOWER_TO_LOWEST(-1),
    LOWER_TO_LOWEST_AND_CHANGE(-1),
    FAST_LOWER_TO_ABOVE_HIGHEST(-4),
    RAISE_TO_CEILING(1),
    RAISE_AND_CRUSH(1),
    RAISE_TO_NEXT(1),
    FAST_RAISE_TO_NEXT(4),
    RAISE_24(1),
    RAISE_24_AND_CHANGE(1),
    RAISE_512(1),
    RAISE_BY_TEXTURE(1);

    private static final int GAP = Fixed.of(8);

    private final int unitsPerTic;

    FloorMove(int unitsPerTic) {
        this.unitsPerTic = unitsPerTic;
    }

    /** EV_DoFloor. The line, if there is one, is the model for a change of flat. */
    public boolean start(World world, int tag, @Nullable Line line) {
        return Neighbours.startInIdle(world.level, tag, sector -> startIn(world, sector, line));
    }

    private void startIn(World world, Sector sector, @Nullable Line line) {
        FloorMover floor = FloorMover.start(
                world,
                sector,
                Integer.signum(unitsPerTic),
                Fixed.of(Math.abs(unitsPerTic)),
                destination(world, sector));
        if (this == RAISE_AND_CRUSH) {
            floor.force = Planes.Force.CRUSHES;
        } else if (this == LOWER_TO_LOWEST_AND_CHANGE) {
            Sector model = neighbourAt(world.level, sector, floor.destination);
            floor.newFlat = (model == null ? sector : model).floorFlat;
            floor.newSpecial = model == null ? 0 : model.special;
        } else if (this == RAISE_24_AND_CHANGE && line != null) {
            sector.floorFlat = world.level.sectors[line.frontSector].floorFlat;
            sector.special = world.level.sectors[line.frontSector].special;
        }
    }

    private int destination(World world, Sector sector) {
        Level level = world.level;
        return switch (this) {
            case LOWER_TO_HIGHEST -> Neighbours.highestFloor(level, sector);
            case LOWER_TO_LOWEST, LOWER_TO_LOWEST_AND_CHANGE -> Neighbours.lowestFloor(level, sector);
            case FAST_LOWER_TO_ABOVE_HIGHEST -> {
                int highest = Neighbours.highestFloor(level, sector);
                yield highest == sector.floor ? highest : highest + GAP;
            }
            case RAISE_TO_CEILING -> Math.min(sector.ceiling, Neighbours.lowestCeiling(level, sector));
            case RAISE_AND_CRUSH -> RAISE_TO_CEILING.destination(world, sector) - GAP;
            case RAISE_TO_NEXT, FAST_RAISE_TO_NEXT -> Neighbours.nextHigherFloor(world, sector);
            case RAISE_24, RAISE_24_AND_CHANGE -> sector.floor + Fixed.of(24);
            case RAISE_512 -> sector.floor + Fixed.of(512);
            case RAISE_BY_TEXTURE -> sector.floor + shortestLowerTexture(level, sector);
        };
    }

    private static int shortestLowerTexture(Level level, Sector sector) {
        int shortest = Integer.MAX_VALUE;
        for (Line line : level.map.linesOf(sector.number)) {
            if (line.has(Line.TWO_SIDED)) {
                shortest = Math.min(
                        shortest,
                        Fixed.of(Math.min(
                                line.front.lowerHeight(), (line.back == null ? line.front : line.back).lowerHeight())));
            }
        }
        return shortest;
    }

    /**
     * The first neighbour whose floor is at a height. Doom's loop takes its length from the neighbour it saw last, so it
     * can stop early, or run on into the lines of the sectors that follow.
     */
    private static @Nullable Sector neighbourAt(Level level, Sector sector, int height) {
        List<Line> lines = new ArrayList<>(List.of(level.map.linesOf(sector.number)));
        int length = lines.size();
        int following = sector.number + 1;
        for (int i = 0; i < length; i++) {
            while (i >= lines.size() && following < level.sectors.length) {
                lines.addAll(List.of(level.map.linesOf(following++)));
            }
            Sector other = i < lines.size() ? Neighbours.across(level, lines.get(i), sector) : null;
            if (other != null && other.floor == height) {
                return other;
            }
            length = other == null ? length : level.map.linesOf(other.number).length;
        }
        return null;
    }
}
