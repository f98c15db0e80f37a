package org.ticscope.sim.debug.senses;

import java.util.List;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/**
 * Where a player would be noticed by one monster. It is found by standing the player on thousands of spots in a copy of
 * the world and running P_LookForPlayers, so a sliver between two spots can be missed.
 *
 * @param rings outlines in map units; the area is what an odd number of them enclose
 * @param allAround whether the monster is alerted, and so looks behind it too
 */
public record NoticeArea(List<double[]> rings, boolean allAround) {
    /** The monster and the player's body belong to the copy, which is spoilt. A rough area takes a fifth of the time. */
    public static NoticeArea survey(World copy, Mobj monster, Mobj body, double range, boolean rough) {
        boolean allAround = isAlerted(copy, monster);
        leaveAlive(copy, body);
        body.height = body.info.height();
        var contour = new PolarContour(Fixed.toDouble(monster.x), Fixed.toDouble(monster.y), range, rough, (x, y) -> {
            body.x = Fixed.nearest(x);
            body.y = Fixed.nearest(y);
            Sector sector = copy.level.sectorAt(body.x, body.y);
            body.sector = sector.number;
            body.z = sector.floor;
            return looksFor(copy, monster, body, allAround);
        });
        return new NoticeArea(contour.rings(), allAround);
    }

    /** Whether the player would be noticed on the spot where it stands. This too spoils the copy. */
    public static boolean notices(World copy, Mobj monster, Mobj body) {
        leaveAlive(copy, body);
        return looksFor(copy, monster, body, isAlerted(copy, monster));
    }

    /** Dead players are passed over, so only this one can be found. */
    private static void leaveAlive(World copy, Mobj body) {
        for (Player player : copy.players) {
            player.health = player.number == body.player ? 1 : 0;
        }
    }

    private static boolean looksFor(World copy, Mobj monster, Mobj body, boolean allAround) {
        monster.lastLook = body.player;
        return copy.lookout.findsPlayer(monster, allAround);
    }

    /** Only a sleeper that has heard nothing is limited to looking ahead. */
    public static boolean isAlerted(World world, Mobj monster) {
        Mobj heard = world.level.sectorOf(monster).heard;
        boolean asleep = new StateGroups(world.tables).of(monster) == StateGroup.SPAWN;
        return !asleep || (heard != null && heard.has(Flags.SHOOTABLE));
    }

    public boolean contains(double x, double y) {
        boolean inside = false;
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                int j = (i + 2) % ring.length;
                if ((ring[i + 1] > y) != (ring[j + 1] > y)
                        && x < ring[i] + (y - ring[i + 1]) / (ring[j + 1] - ring[i + 1]) * (ring[j] - ring[i])) {
                    inside = !inside;
                }
            }
        }
        return inside;
    }
}
