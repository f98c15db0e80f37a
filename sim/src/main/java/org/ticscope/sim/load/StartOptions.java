package org.ticscope.sim.load;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;

/** Settles where and how a game starts, from its demo or from -warp, -skill and the switches. */
final class StartOptions {
    /** "Hurt me plenty", from 0. */
    private static final int DEFAULT_SKILL = 2;

    private static final int DEATHMATCH_STARTS_NEEDED = 4;

    private final WorldSpec spec;
    private final Content content;
    private final List<Notice> notices;

    StartOptions(WorldSpec spec, Content content, List<Notice> notices) {
        if (spec.skill() < 0 || spec.skill() > GameOptions.NIGHTMARE + 1) {
            throw new BadInputException("-skill is 1 to 5, not " + spec.skill() + ".");
        }
        if (spec.has(WorldSpec.Flag.COOP_SPAWNS)) {
            notices.add(Notice.notExact(
                    "-coop_spawns places the things of network games, as dsda-doom does. Doom has no such switch."));
        }
        this.spec = spec;
        this.content = content;
        this.notices = notices;
    }

    /** A demo's header decides everything but -solo-net and -coop_spawns. G_InitNew takes an episode or a map of 0 as another. */
    Demo playing(Demo demo) {
        if (spec.warp() != null
                || spec.skill() != 0
                || Stream.of(WorldSpec.Flag.FAST, WorldSpec.Flag.RESPAWN, WorldSpec.Flag.NO_MONSTERS)
                        .anyMatch(spec::has)) {
            notices.add(
                    Notice.warning(
                            "A demo sets its own map, skill and monsters, so -warp, -skill, -fast, -respawn and -nomonsters are ignored."));
        }
        GameOptions header = demo.options();
        int episode = header.episode() > 0 ? header.episode() : content.version() == GameVersion.DOOM_1_9 ? 1 : 4;
        return demo.with(new GameOptions(
                header.skill(),
                episode,
                Math.max(1, header.map()),
                header.deathmatch(),
                header.respawn(),
                header.fast(),
                header.noMonsters(),
                header.players(),
                header.viewedPlayer(),
                spec.has(WorldSpec.Flag.SOLO_NET),
                spec.has(WorldSpec.Flag.COOP_SPAWNS)));
    }

    GameOptions warping(String defaultMap) {
        String warp =
                Objects.requireNonNullElse(spec.warp(), defaultMap).strip().toUpperCase(Locale.ROOT);
        boolean named = WadMaps.isMapName(warp);
        if (named && WadMaps.isDoom2Name(warp) != content.isDoom2()) {
            content.maps().map(warp);
        }
        String[] numbers = (named ? warp.replaceAll("\\D", " ").strip() : warp).split(" +", -1);
        if (!String.join(" ", numbers).matches(content.isDoom2() ? "\\d{1,2}" : "\\d( \\d)?")) {
            throw new BadInputException("-warp " + spec.warp() + ": this game's maps are named like "
                    + (content.isDoom2() ? "MAP07, or by one number." : "E1M3, or by an episode and a number."));
        }
        int first = Integer.parseInt(numbers[0]);
        return overriding(
                content.isDoom2()
                        ? GameOptions.singlePlayer(DEFAULT_SKILL, 1, first)
                        : GameOptions.singlePlayer(
                                DEFAULT_SKILL, first, numbers.length > 1 ? Integer.parseInt(numbers[1]) : 1));
    }

    GameOptions overriding(GameOptions base) {
        return new GameOptions(
                spec.skill() == 0 ? base.skill() : spec.skill() - 1,
                base.episode(),
                base.map(),
                base.deathmatch(),
                base.respawn() || spec.has(WorldSpec.Flag.RESPAWN),
                base.fast() || spec.has(WorldSpec.Flag.FAST),
                base.noMonsters() || spec.has(WorldSpec.Flag.NO_MONSTERS),
                base.players(),
                base.viewedPlayer(),
                base.soloNet() || spec.has(WorldSpec.Flag.SOLO_NET),
                spec.has(WorldSpec.Flag.COOP_SPAWNS));
    }

    /** Reads the first map, and makes sure that everyone has somewhere to start. */
    LevelMap firstMap(GameOptions options) {
        LevelMap map = content.maps().map(content.mapName(options.episode(), options.map()));
        if (options.deathmatch() != 0 && count(map, MapThing.DEATHMATCH_START) < DEATHMATCH_STARTS_NEEDED) {
            throw new BadInputException(map.name + " has " + count(map, MapThing.DEATHMATCH_START)
                    + " deathmatch starts, and Doom needs " + DEATHMATCH_STARTS_NEEDED + ".");
        }
        for (int player = 0; player < GameOptions.MAX_PLAYERS; player++) {
            if (options.deathmatch() == 0 && options.inGame(player) && count(map, player + 1) == 0) {
                throw new BadInputException(map.name + " has no start for player " + (player + 1) + " (a thing of type "
                        + (player + 1) + ").");
            }
        }
        notices.addAll(map.notices);
        return map;
    }

    private static int count(LevelMap map, int type) {
        int count = 0;
        for (MapThing thing : map.things) {
            count += thing.type() == type ? 1 : 0;
        }
        return count;
    }
}
