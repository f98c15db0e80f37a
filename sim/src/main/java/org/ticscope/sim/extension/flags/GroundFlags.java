package org.ticscope.sim.extension.flags;

import java.util.List;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.monsters.Direction;

/** The flags that depend on the ground: wind, liquid, and keeping to one floor. */
final class GroundFlags {
    private static final List<String> LIQUIDS = List.of("NUKAGE", "FWATER", "SWATER", "LAVA", "BLOOD");
    private static final int FIRST_WIND = 40;
    private static final int[] WIND_STRENGTHS = {5 * 2048, 10 * 2048, 25 * 2048};
    private static final int[] WIND_DIRECTIONS = {Direction.EAST, Direction.NORTH, Direction.SOUTH, Direction.WEST};

    private GroundFlags() {}

    static boolean standsInLiquid(World world, Mobj mobj) {
        Sector sector = world.level.sectorOf(mobj);
        String flat = sector.floorFlat;
        return mobj.z <= sector.floor
                && (LIQUIDS.stream().anyMatch(flat::startsWith)
                        || (flat.compareTo("SLIME01") >= 0 && flat.compareTo("SLIME08") <= 0));
    }

    /** Walking gives a monster no momentum, so wind leaves it alone until something has shoved it. */
    static void blow(World world, Mobj mobj) {
        int wind = world.level.sectorOf(mobj).special - FIRST_WIND;
        if (wind < 0 || wind >= WIND_STRENGTHS.length * WIND_DIRECTIONS.length || (mobj.momX | mobj.momY) == 0) {
            return;
        }
        int direction = WIND_DIRECTIONS[wind / WIND_STRENGTHS.length];
        int strength = WIND_STRENGTHS[wind % WIND_STRENGTHS.length];
        mobj.momX += Fixed.mul(strength, Direction.stepX(direction));
        mobj.momY += Fixed.mul(strength, Direction.stepY(direction));
        RavenFlag.WINDTHRUST.acted(world, mobj, null, strength, 0);
    }

    static boolean staysOnItsFloor(World world, Mobj mobj, int x, int y) {
        boolean same = world.level.sectorAt(x, y).floorFlat.equals(world.level.sectorOf(mobj).floorFlat)
                && world.collision.floor() == mobj.z;
        return same || !RavenFlag.CANTLEAVEFLOORPIC.acted(world, mobj);
    }
}
