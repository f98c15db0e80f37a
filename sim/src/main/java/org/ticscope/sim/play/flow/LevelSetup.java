package org.ticscope.sim.play.flow;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorEffects;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.wad.GameOptions;

/** P_SetupLevel: fills a new level with its things, its players and its sector thinkers. */
final class LevelSetup {
    /** In the first Doom, meeting one of these editor numbers stops the loading of all later things. */
    private static final Set<Integer> DOOM_2_ONLY = Set.of(64, 65, 66, 67, 68, 69, 71, 84, 88, 89);

    private LevelSetup() {}

    // Rule Routine.LOAD_LEVEL: Loading a level
    static void fill(World world) {
        Level level = world.level;
        // Nothing may point into the old level by the first report, since a listener can copy the world there.
        for (Player player : world.players) {
            prepare(player);
        }
        world.extensions.levelStarting(world);
        world.probe.enter(Routine.LOAD_LEVEL, 0, level.episode, level.mapNumber);
        // > for each thing on the map, in order:
        List<MapThing> things = loadedThings(world);
        for (int number = 0; number < things.size(); number++) {
            place(world, things.get(number), number);
        }
        // > in deathmatch: place the players @ DEATHMATCH_START CHECK_POSITION
        for (Player player : world.players) {
            if (player.inGame && world.options.deathmatch() != 0) {
                world.respawns.players().spawnInDeathmatch(player);
            }
            if (player.inGame && player.mobj == null) {
                throw new HaltException(level.map.name + " has no start for player " + (player.number + 1) + ".");
            }
        }
        // > start the lights and timed doors
        SectorEffects.start(world);
        world.probe.note(Fact.LEVEL_LOADED, level.episode, level.mapNumber);
        world.probe.leave(Routine.LOAD_LEVEL);
    }

    static List<MapThing> loadedThings(World world) {
        List<MapThing> things = world.level.map.things;
        return world.content.isDoom2()
                ? things
                : things.stream()
                        .takeWhile(thing -> !DOOM_2_ONLY.contains(thing.type()))
                        .toList();
    }

    private static void prepare(Player player) {
        if (player.life == Player.Life.DEAD) {
            player.life = Player.Life.AWAITING_REBIRTH;
        }
        Arrays.fill(player.frags, 0);
        player.kills = 0;
        player.items = 0;
        player.secrets = 0;
        player.mobj = null;
        player.attacker = null;
    }

    /** P_SpawnMapThing. A second start for one player leaves the first body behind as a voodoo doll. */
    private static void place(World world, MapThing thing, int number) {
        // >   spawn it
        int type = thing.type();
        if (type >= 1 && type <= GameOptions.MAX_PLAYERS) {
            Player player = world.players[type - 1];
            world.scratch.setPlayerStart(player.number, thing);
            if (player.inGame && world.options.deathmatch() == 0) {
                world.respawns.players().spawn(player, thing).thingNumber = number;
            }
        } else if (type > 0 && type != MapThing.DEATHMATCH_START && suitsTheGame(thing, world.options)) {
            MobjInfo info = world.tables.withEditorNumber(type).orElse(null);
            if (info != null && suitsTheGame(info, world.options)) {
                spawn(world, info, thing, number);
            }
        }
    }

    private static boolean suitsTheGame(MapThing thing, GameOptions options) {
        int skillBit = switch (options.skill()) {
            case GameOptions.BABY, GameOptions.EASY -> MapThing.ON_EASY;
            case GameOptions.ULTRA_VIOLENCE, GameOptions.NIGHTMARE -> MapThing.ON_HARD;
            default -> MapThing.ON_MEDIUM;
        };
        return thing.has(skillBit) && (options.placesMultiplayerThings() || !thing.has(MapThing.MULTIPLAYER_ONLY));
    }

    private static boolean suitsTheGame(MobjInfo info, GameOptions options) {
        boolean monster = (info.flags() & Flags.COUNTKILL) != 0 || info.type() == MobjType.SKULL;
        return !(monster && options.noMonsters())
                && !((info.flags() & Flags.NOTDMATCH) != 0 && options.deathmatch() != 0);
    }

    private static void spawn(World world, MobjInfo info, MapThing thing, int number) {
        Mobj mobj = world.mobjs.spawnThing(info.type(), thing, number);
        // >   shorten its first state by chance
        if (mobj.tics > 0) {
            mobj.tics = world.rollDie(Roll.FIRST_STATE_DURATION, mobj.tics);
        }
        if (thing.has(MapThing.AMBUSH)) {
            mobj.flags |= Flags.AMBUSH;
        }
        world.level.totalKills += mobj.has(Flags.COUNTKILL) ? 1 : 0;
        world.level.totalItems += mobj.has(Flags.COUNTITEM) ? 1 : 0;
    }
}
