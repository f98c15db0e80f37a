package org.ticscope.sim.play.sectors;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** Sets off special lines when they are crossed, used or shot. */
public final class Triggers extends Subsystem {
    /** The missiles of the first Doom. Later ones were never added, so they trigger lines as monsters do. */
    private static final Set<MobjType> NEVER_TRIGGER = Set.of(
            MobjType.ROCKET,
            MobjType.PLASMA,
            MobjType.BFG,
            MobjType.TROOPSHOT,
            MobjType.HEADSHOT,
            MobjType.BRUISERSHOT);

    public Triggers(World world) {
        super(world);
    }

    /** P_CrossSpecialLine. A line that works once is used up even if it had nothing to do. */
    public void cross(Line line, Mobj user, boolean fromBehind) {
        LineSpecial special = special(line, LineSpecial.Trigger.WALK);
        if (special != null
                && ((!NEVER_TRIGGER.contains(user.type) && admits(special, line, user))
                        || (!line.has(Line.SECRET)
                                && world.extensions.grants(world, user, Extension.Trait.TRIPS_LINES)))) {
            activate(special, line, user, fromBehind);
            useUp(special, line);
        }
    }

    /** P_ShootSpecialLine. */
    public void shoot(Line line, Mobj user) {
        LineSpecial special = special(line, LineSpecial.Trigger.GUN);
        if (special != null && admits(special, line, user)) {
            activate(special, line, user, false);
            useUp(special, line);
        }
    }

    /** P_UseSpecialLine. True for any line that the user may try, even a locked door that stays shut. */
    public boolean use(Line line, Mobj user, boolean fromBehind) {
        LineSpecial special = isManualDoor(line)
                ? special(line, LineSpecial.Trigger.DOOR)
                : special(line, LineSpecial.Trigger.SWITCH);
        if (special == null
                || probe.test(Rule.USED_FROM_BEHIND, fromBehind, line.number)
                || !admits(special, line, user)) {
            return false;
        }
        if (!user.isPlayer() && probe.test(Rule.DOOR_IS_SECRET, line.has(Line.SECRET), line.number)) {
            return false;
        }
        if (unlocks(special, line, user) && activate(special, line, user, false)) {
            useUp(special, line);
        }
        return true;
    }

    private @Nullable LineSpecial special(Line line, LineSpecial.Trigger trigger) {
        int number = world.level.specialOf(line);
        LineSpecial special = number == 0 ? null : LineSpecial.of(number);
        return special != null && special.trigger() == trigger ? special : null;
    }

    private boolean admits(LineSpecial special, Line line, Mobj user) {
        return probe.test(Rule.MAY_TRIGGER_LINE, special.admits(user), line.number, special.number());
    }

    private boolean unlocks(LineSpecial special, Line line, Mobj user) {
        return special.lock() == LineSpecial.Lock.NONE
                || probe.test(
                        Rule.HAS_KEY,
                        user.isPlayer() && special.lock().opensFor(world.players[user.player]),
                        line.number,
                        special.lock().ordinal());
    }

    // Rule Routine.TRIGGER_LINE: A special line
    private boolean activate(LineSpecial special, Line line, Mobj user, boolean fromBehind) {
        probe.enter(Routine.TRIGGER_LINE, user.id, line.number, special.number());
        // > start a thinker in each sector that it works on, @ SECTOR_THINKER_STARTED MOVING_DOOR_PUSHED
        // > or teleport whoever crossed it, @ TELEPORT_MOVE FIRST_PLAYER_TO_LOOK_FOR TELEPORTED
        // >   unless from behind, or a missile, @ TELEPORTER_CROSSED_FROM_BEHIND MISSILE_AT_TELEPORTER
        // >   or with nowhere to go, @ NO_TELEPORT_DESTINATION
        // > or end the level @ LEVEL_LEFT
        return probe.leave(Routine.TRIGGER_LINE, special.effect().apply(world, line, user, fromBehind));
    }

    private void useUp(LineSpecial special, Line line) {
        if (!special.repeats()) {
            world.level.setSpecial(line.number, 0);
        }
    }

    boolean isManualDoor(Line line) {
        return special(line, LineSpecial.Trigger.DOOR) != null;
    }

    /** EV_VerticalDoor. A door that stays open starts a second thinker even in a sector that is already moving. */
    boolean pushDoor(Line line, Mobj user, DoorKind kind) {
        if (line.backSector == Line.NONE) {
            throw world.halt("line " + line.number + " is a door with no sector behind it, which would crash Doom.");
        }
        Sector sector = world.level.sectors[line.backSector];
        if (kind.closesAgain() && sector.mover instanceof PlaneMover moving) {
            moving.pushAsDoor(user.isPlayer());
            probe.note(Fact.MOVING_DOOR_PUSHED, moving.id, sector.number);
        } else {
            kind.startIn(world, sector);
        }
        return true;
    }
}
