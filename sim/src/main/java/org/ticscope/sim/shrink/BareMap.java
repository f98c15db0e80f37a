package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchWriter;
import org.ticscope.sim.info.patch.TableChange;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.read.MapCopy;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;

/**
 * The user's map with no things on it, as it plays with the IWAD alone.
 *
 * @param spec names the IWAD and the version, and nothing else
 * @param content has the patched tables if {@code patch} is not empty
 * @param patch DeHackEd text
 */
record BareMap(WorldSpec spec, Content content, LevelMap geometry, MapCopy lumps, GameOptions options, String patch) {
    /** The level's map with the IWAD's own tables, and then with the game's, if its patches make them differ. */
    static List<BareMap> choicesFor(Game game, Level level) {
        Content own = game.content();
        String name = level.map.name;
        List<Wad> iwad =
                game.wads().wads().stream().limit(1).filter(Wad::isIwad).toList();
        WorldSpec spec = WorldSpec.EMPTY
                .withIwad(iwad.isEmpty() ? null : iwadOf(game.spec()))
                .withVersion(game.spec().version());
        Content plain = iwad.isEmpty()
                ? new Content(own.edition(), own.version(), Tables.STOCK, own.maps())
                : GameLoader.open(spec.withWarp(own.isDoom2() ? "1" : "1 1")).content();
        MapCopy copy = game.scenario() == null ? new MapCopy(game.wads(), name) : null;
        if (copy == null || !copy.isBuilt()) {
            List<Wad> wads = new ArrayList<>(game.wads().wads());
            wads.add(Wad.read(ByteSource.of(name, WadWriter.write(own.maps().map(name), ""))));
            copy = new MapCopy(new WadStack(wads), name);
        }
        List<Wad> stack = new ArrayList<>(iwad);
        stack.add(Wad.read(ByteSource.of(name, WadWriter.write(copy.lumps(), List.of(), ""))));
        LevelMap geometry = new WadMaps(new WadStack(stack), plain.tables(), own.isDoom2()).map(name);
        int skill = Math.min(game.options().skill(), GameOptions.ULTRA_VIOLENCE);
        GameOptions options = GameOptions.singlePlayer(skill, level.episode, level.mapNumber);
        var unpatched = new BareMap(spec, plain, geometry, copy, options, "");
        if (TableChange.between(plain.tables(), own.tables()).isEmpty()) {
            return List.of(unpatched);
        }
        var patched = new Content(plain.edition(), plain.version(), own.tables(), plain.maps());
        return List.of(
                unpatched,
                new BareMap(spec, patched, geometry, copy, options, PatchWriter.write(Tables.STOCK, own.tables())));
    }

    /** An IWAD that was not named is the first of the files. */
    private static String iwadOf(WorldSpec spec) {
        return spec.iwad() != null ? spec.iwad() : spec.files().get(0).toString();
    }

    BareMap with(GameOptions otherOptions) {
        return new BareMap(spec, content, geometry, lumps, otherOptions, patch);
    }

    /** As a port would play it that has mended a bug. */
    BareMap without(Extension.Bug bug) {
        var mended = new Port(Port.DOOM.name(), Map.of(), Port.DOOM.firstLineAddress(), Set.of(bug));
        return new BareMap(
                spec,
                new Content(content.edition(), content.version(), tables(), content.maps(), mended),
                geometry,
                lumps,
                options,
                patch);
    }

    Tables tables() {
        return content.tables();
    }

    int editorNumberOf(MobjType type) {
        return tables().info(type).editorNumber();
    }

    Game game(List<Prop> props, Demo demo) {
        return new Game(spec, geometry.name, contentWith(props), demo, List.of(), List.of(), new WadStack(List.of()));
    }

    /** A world at tic 0. Once it has filled it goes back to the bare geometry, whose graphs all worlds then share. */
    World start(List<Prop> props) {
        World world = World.start(contentWith(props), options, fresh -> {});
        world.level.map = geometry;
        return world;
    }

    byte[] wad(List<Prop> props) {
        return WadWriter.write(lumps.lumps(), thingsOf(props), patch);
    }

    private Content contentWith(List<Prop> props) {
        LevelMap filled = geometry.with(thingsOf(props));
        return new Content(
                content.edition(),
                content.version(),
                content.tables(),
                new MapLibrary() {
                    @Override
                    public List<String> names() {
                        return List.of(filled.name);
                    }

                    @Override
                    public LevelMap map(String name) {
                        return filled;
                    }
                },
                content.port());
    }

    private static List<MapThing> thingsOf(List<Prop> props) {
        return props.stream().map(Prop::thing).toList();
    }
}
