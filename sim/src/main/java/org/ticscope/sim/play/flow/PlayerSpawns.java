package org.ticscope.sim.play.flow;

import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Mobjs;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.wad.GameOptions;

/** Gives players bodies: at the start of a level, and after death in a network game. */
final class PlayerSpawns extends Subsystem {
    private static final int DEATHMATCH_STARTS_KEPT = 10;
    private static final int DEATHMATCH_TRIES = 20;
    private static final int BODIES_KEPT = 32;
    private static final int FOG_AHEAD = 20;

    PlayerSpawns(World world) {
        super(world);
    }

    /** P_SpawnPlayer. */
    Mobj spawn(Player player, MapThing start) {
        if (player.life == Player.Life.AWAITING_REBIRTH) {
            giveStartingKit(player);
        }
        Mobj body = world.mobjs.spawn(MobjType.PLAYER, Fixed.of(start.x()), Fixed.of(start.y()), Mobjs.ON_FLOOR);
        body.flags |= player.number << Flags.TRANSLATION_SHIFT;
        body.angle = start.facing();
        body.player = player.number;
        body.health = player.health;
        player.mobj = body;
        player.life = Player.Life.ALIVE;
        player.refire = 0;
        world.weaponHandling.equip(player);
        if (world.options.deathmatch() != 0) {
            Arrays.fill(player.keys, true);
        }
        return body;
    }

    /** G_PlayerReborn. Both buttons count as held, so the press that asked for rebirth does nothing more. */
    private void giveStartingKit(Player player) {
        Tables tables = world.tables;
        player.health = tables.misc(Misc.INITIAL_HEALTH);
        player.armor = 0;
        player.armorClass = 0;
        player.bob = 0;
        player.backpack = false;
        player.godMode = false;
        player.noClip = false;
        player.attackHeld = true;
        player.useHeld = true;
        player.attacker = null;
        player.readyWeapon = Weapon.PISTOL;
        Arrays.fill(player.powers, 0);
        Arrays.fill(player.keys, false);
        for (Weapon weapon : Weapon.ALL) {
            player.weapons[weapon.ordinal()] = weapon == Weapon.FIST || weapon == Weapon.PISTOL;
        }
        for (Ammo kind : Ammo.ALL) {
            player.ammo[kind.ordinal()] = kind == Ammo.BULLETS ? tables.misc(Misc.INITIAL_BULLETS) : 0;
            player.maxAmmo[kind.ordinal()] = tables.ammo(kind).max();
        }
    }

    /** G_DoReborn, in a network game: the corpse stays, and the player takes their own start or any free one. */
    // Rule Routine.RESPAWN_PLAYER: A player is reborn
    void respawn(Player player) {
        probe.enter(Routine.RESPAWN_PLAYER, 0, player.number);
        player.body().player = Mobj.NO_PLAYER;
        if (world.options.deathmatch() != 0) {
            spawnInDeathmatch(player);
        } else {
            MapThing start = start(player.number);
            boolean free = claims(player, start);
            for (int other = 0; other < GameOptions.MAX_PLAYERS && !free; other++) {
                free = claims(player, start(other));
                start = free ? start(other) : start;
            }
            spawn(player, start);
        }
        probe.leave(Routine.RESPAWN_PLAYER);
    }

    /** G_DeathMatchSpawnPlayer. */
    void spawnInDeathmatch(Player player) {
        List<MapThing> starts = LevelSetup.loadedThings(world).stream()
                .filter(thing -> thing.type() == MapThing.DEATHMATCH_START)
                .limit(DEATHMATCH_STARTS_KEPT)
                .toList();
        if (starts.size() < GameOptions.MAX_PLAYERS) {
            throw new HaltException(
                    world.level.map.name + " has " + starts.size() + " deathmatch starts, and deathmatch needs 4.");
        }
        for (int attempt = 0; attempt < DEATHMATCH_TRIES; attempt++) {
            MapThing start = starts.get(world.random(Roll.DEATHMATCH_START) % starts.size());
            if (claims(player, start)) {
                spawn(player, start);
                return;
            }
        }
        spawn(player, start(player.number));
    }

    private MapThing start(int player) {
        if (world.scratch.startsHoldStandIn) {
            world.markInexact(
                    "A player respawned at a start that an intercepts overflow had filled with memory addresses.");
        }
        return world.scratch.playerStart(player);
    }

    /** G_CheckSpot. It is the corpse that is tried for size. */
    private boolean claims(Player player, MapThing start) {
        int x = Fixed.of(start.x());
        int y = Fixed.of(start.y());
        // > find a free start
        Mobj corpse = player.mobj;
        if (corpse == null) {
            return Arrays.stream(world.players, 0, player.number)
                    .noneMatch(other -> other.mobj != null && other.mobj.x == x && other.mobj.y == y);
        }
        if (!world.collision.fits(corpse, x, y)) {
            return false;
        }
        Deque<Mobj> bodies = world.level.oldBodies;
        if (bodies.size() == BODIES_KEPT) {
            world.mobjs.remove(bodies.removeFirst());
        }
        bodies.addLast(corpse);
        // > spawn fog, and a new body
        int fine = Angle.fine(start.facing());
        int signed = fine < Angle.FINE_ANGLES / 2 ? fine : fine - Angle.FINE_ANGLES;
        world.respawns.spawnFog(
                x + FOG_AHEAD * sineOrBefore(signed + Angle.FINE_ANGLES / 4),
                y + FOG_AHEAD * sineOrBefore(signed),
                world.level.sectorAt(x, y).floor);
        return true;
    }

    /** Doom shifts the angle as a signed number, so from 180 degrees up it reads the tangent table that lies before the sines. */
    static int sineOrBefore(int index) {
        return index >= 0 ? Angle.fineSine(index) : Angle.fineTangent(index + Angle.FINE_ANGLES / 2);
    }
}
