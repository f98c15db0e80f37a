package org.ticscope.sim.play.combat;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Mobjs;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** P_KillMobj: a mobj becomes a corpse, someone gets the credit, and a zombie drops its gun. */
public final class Deaths extends Subsystem {
    private static final Map<MobjType, MobjType> DROPS = Map.ofEntries(
            Map.entry(MobjType.POSSESSED, MobjType.CLIP),
            Map.entry(MobjType.WOLFSS, MobjType.CLIP),
            Map.entry(MobjType.SHOTGUY, MobjType.SHOTGUN),
            Map.entry(MobjType.CHAINGUY, MobjType.CHAINGUN));

    public Deaths(World world) {
        super(world);
    }

    // Rule Routine.KILL: Dying
    void kill(Mobj victim, @Nullable Mobj source) {
        probe.enter(Routine.KILL, victim.id, Mobj.idOf(source));
        // > become a corpse, a quarter as tall
        int standingHeight = victim.height;
        int lost =
                Flags.SHOOTABLE | Flags.FLOAT | Flags.SKULLFLY | (victim.type == MobjType.SKULL ? 0 : Flags.NOGRAVITY);
        victim.flags = (victim.flags & ~lost) | Flags.CORPSE | Flags.DROPOFF;
        victim.height >>= 2;
        credit(victim, source);
        if (victim.isPlayer()) {
            Player player = world.players[victim.player];
            victim.flags &= ~Flags.SOLID;
            player.life = Player.Life.DEAD;
            world.weaponHandling.lower(player);
        }
        MobjInfo info = victim.info;
        // > if health below minus its full health: gib
        boolean extreme = info.extremeDeathState() != StateId.NULL
                && probe.below(Rule.OVERKILL, victim.health, -info.spawnHealth());
        probe.note(Fact.KILLED, victim.id, Mobj.idOf(source), extreme ? 1 : 0, standingHeight, victim.height);
        // > enter the death state; shorten it by a draw
        StateCause cause = extreme ? StateCause.OVERKILL : StateCause.KILLED;
        world.mobjs.setState(victim, extreme ? info.extremeDeathState() : info.deathState(), cause);
        victim.hurry(world.random(Roll.DEATH_DURATION) & 3);
        // > a zombie drops its gun or clip
        MobjType drop = DROPS.get(victim.type);
        if (drop != null) {
            world.mobjs.spawn(drop, victim.x, victim.y, Mobjs.ON_FLOOR).flags |= Flags.DROPPED;
        }
        probe.leave(Routine.KILL);
    }

    /** Playing alone, every monster's death counts as the player's kill. */
    private void credit(Mobj victim, @Nullable Mobj source) {
        Player killer = source != null && source.isPlayer() ? world.players[source.player] : null;
        if (victim.has(Flags.COUNTKILL) && (killer != null || !world.options.netGame())) {
            (killer != null ? killer : world.players[0]).kills++;
        }
        if (victim.isPlayer() && (killer != null || source == null)) {
            (killer != null ? killer : world.players[victim.player]).frags[victim.player]++;
        }
    }
}
