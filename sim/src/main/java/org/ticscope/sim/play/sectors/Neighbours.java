package org.ticscope.sim.play.sectors;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** Finds sectors by tag, and the heights and light of the sectors next to one. */
public final class Neighbours {
    /** Doom's list of higher neighbours has room for 20, and two more land on other variables. */
    private static final int HIGHER_NEIGHBOUR_LIMIT = 22;

    private Neighbours() {}

    /** P_FindSectorFromLineTag: the next sector with a tag after this number, or -1. */
    static int nextTagged(Level level, int tag, int after) {
        for (int number = after + 1; number < level.sectors.length; number++) {
            if (level.sectors[number].tag == tag) {
                return number;
            }
        }
        return -1;
    }

    static List<Sector> tagged(Level level, int tag) {
        List<Sector> sectors = new ArrayList<>();
        for (int number = nextTagged(level, tag, -1); number >= 0; number = nextTagged(level, tag, number)) {
            sectors.add(level.sectors[number]);
        }
        return sectors;
    }

    /** Starts something in each tagged sector that is not moving by the time it is reached. False if there was none. */
    static boolean startInIdle(Level level, int tag, Consumer<Sector> start) {
        boolean started = false;
        for (Sector sector : tagged(level, tag)) {
            if (sector.mover == null) {
                start.accept(sector);
                started = true;
            }
        }
        return started;
    }

    /** getNextSector. It goes by the line's two-sided flag. */
    static @Nullable Sector across(Level level, Line line, Sector sector) {
        int other = line.frontSector == sector.number ? line.backSector : line.frontSector;
        return line.has(Line.TWO_SIDED) && other != Line.NONE ? level.sectors[other] : null;
    }

    /** One entry for each shared line, so a neighbour can appear several times. */
    private static List<Sector> of(Level level, Sector sector) {
        List<Sector> neighbours = new ArrayList<>();
        for (Line line : level.map.linesOf(sector.number)) {
            Sector other = across(level, line, sector);
            if (other != null) {
                neighbours.add(other);
            }
        }
        return neighbours;
    }

    private static int least(Level level, Sector sector, int start, ToIntFunction<Sector> measure) {
        int least = start;
        for (Sector other : of(level, sector)) {
            least = Math.min(least, measure.applyAsInt(other));
        }
        return least;
    }

    private static int most(Level level, Sector sector, int start, ToIntFunction<Sector> measure) {
        return ~least(level, sector, ~start, other -> ~measure.applyAsInt(other));
    }

    static int lowestFloor(Level level, Sector sector) {
        return least(level, sector, sector.floor, other -> other.floor);
    }

    static int highestFloor(Level level, Sector sector) {
        return most(level, sector, Fixed.of(-500), other -> other.floor);
    }

    static int lowestCeiling(Level level, Sector sector) {
        return least(level, sector, Integer.MAX_VALUE, other -> other.ceiling);
    }

    static int highestCeiling(Level level, Sector sector) {
        return most(level, sector, 0, other -> other.ceiling);
    }

    static int dimmestLight(Level level, Sector sector) {
        return least(level, sector, sector.light, other -> other.light);
    }

    static int brightestLight(Level level, Sector sector) {
        return most(level, sector, 0, other -> other.light);
    }

    /** P_FindNextHighestFloor. The 22nd higher neighbour overwrites the height that later ones must beat. */
    static int nextHigherFloor(World world, Sector sector) {
        int toBeat = sector.floor;
        int next = sector.floor;
        int found = 0;
        for (Sector other : of(world.level, sector)) {
            if (other.floor > toBeat) {
                next = found == 0 ? other.floor : Math.min(next, other.floor);
                found++;
                if (found > HIGHER_NEIGHBOUR_LIMIT) {
                    throw world.halt("sector " + sector.number
                            + " has more than 22 lines to higher floors, which would crash Doom.");
                }
                toBeat = found == HIGHER_NEIGHBOUR_LIMIT ? other.floor : toBeat;
            }
        }
        return next;
    }
}
