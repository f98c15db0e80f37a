package org.ticscope.sim.play.flow;

import java.util.Deque;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Mobjs;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** What comes back: monsters on Nightmare, and items in deathmatch. */
public final class Respawns extends Subsystem {
    private static final int CORPSE_TICS = 12 * World.TICS_PER_SECOND;
    private static final int ITEM_TICS = 30 * World.TICS_PER_SECOND;
    private static final int ITEMS_KEPT = 127;
    private static final int DAZED_CALLS = 18;

    private final PlayerSpawns players = new PlayerSpawns(world);

    public Respawns(World world) {
        super(world);
    }

    PlayerSpawns players() {
        return players;
    }

    /** The end of P_MobjThinker, for a monster whose state lasts for ever. */
    public void considerMonster(Mobj corpse) {
        if (!world.options.monstersRespawn() || world.extensions.grants(world, corpse, Extension.Trait.DORMANT)) {
            return;
        }
        corpse.moveCount++;
        if (probe.test(Rule.DEAD_LONG_ENOUGH, corpse.moveCount >= CORPSE_TICS, corpse.moveCount, CORPSE_TICS)
                && probe.test(Rule.RESPAWNING_TIC, (world.level.time & 31) == 0, world.level.time)
                && probe.below(Rule.DRAW_ALLOWS_RESPAWN, world.random(Roll.RESPAWN), 5)) {
            probe.enter(Routine.RESPAWN_MONSTER, corpse.id);
            probe.leave(Routine.RESPAWN_MONSTER, replace(corpse));
        }
    }

    /** P_NightmareRespawn: a new mobj, sized from the table, so even a crushed corpse makes no ghost. */
    // Rule Routine.RESPAWN_MONSTER: Respawning on Nightmare
    private boolean replace(Mobj corpse) {
        int x = Fixed.of(corpse.spawnPoint.x());
        int y = Fixed.of(corpse.spawnPoint.y());
        // > if its starting place is blocked: stay dead
        if (!world.collision.fits(corpse, x, y)) {
            return false;
        }
        // > spawn fog at both places, and a new monster
        spawnFog(corpse.x, corpse.y, world.level.sectorOf(corpse).floor);
        spawnFog(x, y, Mobjs.ON_FLOOR);
        Mobj monster = world.mobjs.spawnThing(corpse.type, corpse.spawnPoint, corpse.thingNumber);
        if (corpse.spawnPoint.has(MapThing.AMBUSH)) {
            monster.flags |= Flags.AMBUSH;
        }
        monster.reactionTime = DAZED_CALLS;
        // > remove the corpse
        world.mobjs.remove(corpse);
        probe.note(Fact.RESPAWNED, corpse.id, monster.id);
        return true;
    }

    public void spawnFog(int x, int y, int z) {
        world.mobjs.playSound(world.mobjs.spawn(MobjType.TFOG, x, y, z), Sound.TELEPT);
    }

    /** Queues a removed item, in the one kind of game that brings items back. Two power-ups never return. */
    public void rememberItem(Mobj item) {
        if (world.options.deathmatch() != 2
                || !item.has(Flags.SPECIAL)
                || item.has(Flags.DROPPED)
                || item.type == MobjType.INV
                || item.type == MobjType.INS) {
            return;
        }
        Deque<Level.TakenItem> taken = world.level.takenItems;
        if (taken.size() == ITEMS_KEPT) {
            taken.removeFirst();
        }
        taken.addLast(new Level.TakenItem(item.spawnPoint, item.thingNumber, world.level.time));
    }

    /** P_RespawnSpecials: at most one a tic. */
    // Rule Routine.RESPAWN_ITEM: An item comes back
    public void returnItem() {
        Level.TakenItem oldest = world.level.takenItems.peekFirst();
        if (oldest == null || world.level.time - oldest.time() < ITEM_TICS) {
            return;
        }
        probe.enter(Routine.RESPAWN_ITEM, 0);
        world.level.takenItems.removeFirst();
        MapThing thing = oldest.thing();
        // > spawn fog, and the item, where it was
        world.tables.withEditorNumber(thing.type()).ifPresent(info -> {
            world.mobjs.playSound(
                    world.mobjs.spawn(MobjType.IFOG, Fixed.of(thing.x()), Fixed.of(thing.y()), Mobjs.ON_FLOOR),
                    Sound.ITMBK);
            world.mobjs.spawnThing(info.type(), thing, oldest.thingNumber());
        });
        probe.leave(Routine.RESPAWN_ITEM);
    }
}
