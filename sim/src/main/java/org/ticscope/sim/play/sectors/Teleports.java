package org.ticscope.sim.play.sectors;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;

/** EV_Teleport: moves a mobj to the first destination thing in a tagged sector. */
public final class Teleports {
    private static final int FREEZE_TICS = 18;
    private static final int FOG_AHEAD = 20;

    private Teleports() {}

    /** Crossing from behind does nothing, which is what lets you step off the pad. */
    static boolean send(World world, int tag, Mobj mobj, boolean fromBehind) {
        if (fromBehind || mobj.has(Flags.MISSILE)) {
            return !world.probe.test(
                    fromBehind ? Rule.TELEPORTER_CROSSED_FROM_BEHIND : Rule.MISSILE_AT_TELEPORTER, true);
        }
        if (!world.extensions.allowsTeleport(world, mobj)) {
            return false;
        }
        Mobj pad = destination(world.level, tag);
        return pad != null
                ? sendTo(world, mobj, pad)
                : !world.probe.test(
                        Rule.NO_TELEPORT_DESTINATION,
                        true,
                        tag,
                        Neighbours.tagged(world.level, tag).size());
    }

    /** The thing on which a teleporter with this tag sets its users down. */
    public static @Nullable Mobj destination(Level level, int tag) {
        for (Sector sector : Neighbours.tagged(level, tag)) {
            for (Thinker thinker : level.thinkers) {
                if (thinker instanceof Mobj pad
                        && pad.type == MobjType.TELEPORTMAN
                        && !pad.removed
                        && pad.sector == sector.number) {
                    return pad;
                }
            }
        }
        return null;
    }

    private static boolean sendTo(World world, Mobj mobj, Mobj pad) {
        int fromX = mobj.x;
        int fromY = mobj.y;
        int fromZ = mobj.z;
        if (!world.mover.teleport(mobj, pad.x, pad.y)) {
            return false;
        }
        if (world.content.version() != GameVersion.FINAL) {
            mobj.z = mobj.floorZ;
        }
        world.respawns.spawnFog(fromX, fromY, fromZ);
        world.respawns.spawnFog(
                pad.x + FOG_AHEAD * Angle.cos(pad.angle), pad.y + FOG_AHEAD * Angle.sin(pad.angle), mobj.z);
        if (mobj.isPlayer()) {
            mobj.reactionTime = FREEZE_TICS;
        }
        mobj.angle = pad.angle;
        mobj.stop();
        world.probe.note(Fact.TELEPORTED, mobj.id, fromX, fromY, pad.x, pad.y);
        return true;
    }
}
