package org.ticscope.sim.play;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** PROVISIONAL: these members are final, and the play code behind them is being written. */
public final class World {
    public final Content content;
    public final GameOptions options;
    public final Probe probe = new Probe();
    public final Extensions extensions = new Extensions();
    public final Mobjs mobjs = new Mobjs(this);
    public final Player[] players = new Player[GameOptions.MAX_PLAYERS];
    public Level level;
    /** The tables in force, fast monsters included. */
    public Tables tables;
    /** Tics run so far: the trace's tic number. */
    public int tic;

    public int randomIndex;

    private World(Content content, GameOptions options) {
        this.content = content;
        this.options = options;
        this.tables = content.tables();
        for (int i = 0; i < 4; i++) {
            players[i] = new Player(i, options.inGame(i));
        }
        level = new Level(
                content.maps().map(content.mapName(options.episode(), options.map())),
                options.episode(),
                options.map(),
                1);
    }

    /** A new game with its first level loaded, at tic 0. */
    public static World start(Content content, GameOptions options) {
        return start(content, options, world -> {});
    }

    /** The same, with a chance to listen, set the random index or install extensions before the level fills. */
    public static World start(Content content, GameOptions options, Consumer<World> prepare) {
        var world = new World(content, options);
        prepare.accept(world);
        for (MapThing thing : world.level.map.things) {
            MobjType type = thing.type() == 1
                    ? MobjType.PLAYER
                    : world.tables
                            .withEditorNumber(thing.type())
                            .map(MobjInfo::type)
                            .orElse(null);
            if (type != null) {
                Mobj mobj = world.mobjs.spawnStanding(type, Fixed.of(thing.x()), Fixed.of(thing.y()));
                mobj.angle = thing.facing();
                if (type == MobjType.PLAYER) {
                    mobj.player = 0;
                    world.players[0].mobj = mobj;
                }
            }
        }
        return world;
    }

    /** A complete, independent copy with a silent probe. It may be taken in mid-tic, to look at. */
    public World copy() {
        var copy = new World(content, options);
        Twins twins = level.thinkers.newTwins();
        copy.level = new Level(level, twins);
        for (int i = 0; i < 4; i++) {
            copy.players[i] = new Player(players[i], twins);
        }
        twins.mendReferences();
        copy.tic = tic;
        copy.extensions.copyFrom(extensions);
        return copy;
    }

    /** Runs one tic. Commands are indexed by player; missing ones are idle. */
    public void tick(TicCommand... commands) {
        tick(commands, null);
    }

    public void tick(TicCommand[] commands, @Nullable Interruption interruption) {
        level.thinkers.run(this, interruption);
        tic++;
        level.time++;
    }

    public Phase phase() {
        return Phase.LEVEL;
    }

    public boolean isPaused() {
        return false;
    }

    /** The levels finished so far. */
    public List<LevelResult> results() {
        return List.of();
    }

    /** Why play may have left Doom's, such as a read of a pointer that cannot be reproduced. */
    public List<String> inexactReasons() {
        return List.of();
    }

    /** The tables before fast monsters are applied: what a type edit changes and a patch export writes. */
    public Tables baseTables() {
        return tables;
    }

    /** Swaps the tables, and points every mobj at its new type and state rows. */
    public void setBaseTables(Tables changed) {
        tables = changed;
    }
}
