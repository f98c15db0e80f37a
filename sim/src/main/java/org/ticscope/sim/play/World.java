package org.ticscope.sim.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.combat.Aim;
import org.ticscope.sim.play.combat.Damage;
import org.ticscope.sim.play.combat.Deaths;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.combat.Missiles;
import org.ticscope.sim.play.combat.Splash;
import org.ticscope.sim.play.flow.GameFlow;
import org.ticscope.sim.play.flow.Respawns;
import org.ticscope.sim.play.monsters.Actions;
import org.ticscope.sim.play.monsters.AttackChoice;
import org.ticscope.sim.play.monsters.Attacks;
import org.ticscope.sim.play.monsters.Chase;
import org.ticscope.sim.play.monsters.Walking;
import org.ticscope.sim.play.movement.Collision;
import org.ticscope.sim.play.movement.Contact;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.Momentum;
import org.ticscope.sim.play.movement.Mover;
import org.ticscope.sim.play.movement.Sliding;
import org.ticscope.sim.play.players.Pickups;
import org.ticscope.sim.play.players.PlayerControl;
import org.ticscope.sim.play.players.WeaponHandling;
import org.ticscope.sim.play.sectors.Planes;
import org.ticscope.sim.play.sectors.Triggers;
import org.ticscope.sim.play.senses.Hearing;
import org.ticscope.sim.play.senses.Lookout;
import org.ticscope.sim.play.senses.Sight;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/**
 * One game of Doom: everything that can change, and the rules that change it. Two worlds share nothing changeable, so
 * each can run on its own thread. Any thread may copy a world that nobody is running.
 */
public final class World {
    public static final int TICS_PER_SECOND = 35;

    public final Content content;
    public final GameOptions options;
    public final Probe probe = new Probe();

    public final Player[] players = new Player[GameOptions.MAX_PLAYERS];
    public final Scratch scratch = new Scratch();
    public final Extensions extensions = new Extensions();
    public final GameFlow flow = new GameFlow(this);
    public Level level;

    /** The tables in force, fast monsters included. */
    public Tables tables;

    /** Tics run so far: the trace's tic number. During a tic it is Doom's gametic. */
    public int tic;

    /** The index of the last random draw. */
    public int randomIndex;

    public final LineVisits lineVisits = new LineVisits();
    public final Mobjs mobjs = new Mobjs(this);

    public final Collision collision = new Collision(this);
    public final Contact contact = new Contact(this);
    public final Mover mover = new Mover(this);
    public final Momentum momentum = new Momentum(this);
    public final Sliding sliding = new Sliding(this);
    public final Intercepts intercepts = new Intercepts(this);

    public final Sight sight = new Sight(this);
    public final Hearing hearing = new Hearing(this);
    public final Lookout lookout = new Lookout(this);

    public final Actions actions = new Actions(this);
    public final Chase chase = new Chase(this);
    public final Walking walking = new Walking(this);
    public final AttackChoice attackChoice = new AttackChoice(this);
    public final Attacks attacks = new Attacks(this);

    public final Damage damage = new Damage(this);
    public final Deaths deaths = new Deaths(this);
    public final Aim aim = new Aim(this);
    public final Hitscan hitscan = new Hitscan(this);
    public final Missiles missiles = new Missiles(this);
    public final Splash splash = new Splash(this);

    final PlayerControl playerControl = new PlayerControl(this);
    public final WeaponHandling weaponHandling = new WeaponHandling(this);
    public final Pickups pickups = new Pickups(this);

    public final Triggers triggers = new Triggers(this);
    public final Planes planes = new Planes(this);
    public final Respawns respawns = new Respawns(this);

    private Tables baseTables;
    private List<String> inexactReasons = List.of();

    private World(Content content, GameOptions options) {
        this.content = content;
        this.options = options;
        baseTables = content.tables();
        tables = atGameSpeed(baseTables, options);
        for (int number = 0; number < players.length; number++) {
            players[number] = new Player(number, options.inGame(number));
        }
        level = new Level(
                content.maps().map(content.mapName(options.episode(), options.map())),
                options.episode(),
                options.map(),
                1);
    }

    private World(World original) {
        content = original.content;
        options = original.options;
        baseTables = original.baseTables;
        tables = original.tables;
        tic = original.tic;
        randomIndex = original.randomIndex;
        inexactReasons = original.inexactReasons;
        Twins twins = original.level.thinkers.newTwins();
        level = new Level(original.level, twins);
        for (int number = 0; number < players.length; number++) {
            players[number] = new Player(original.players[number], twins);
        }
        twins.mendReferences();
        scratch.copyFrom(original.scratch);
        extensions.copyFrom(original.extensions);
        flow.copyFrom(original.flow);
    }

    /** G_InitNew: a new game at tic 0. Before its first level fills, there is a chance to listen, set the random index or install extensions. */
    public static World start(Content content, GameOptions options, Consumer<World> prepare) {
        var world = new World(content, options);
        prepare.accept(world);
        world.flow.begin();
        return world;
    }

    /** A complete, independent copy with a silent probe. It may be taken in mid-tic, to look at. */
    public World copy() {
        return new World(this);
    }

    /** The player whose view a demo shows, and whom the user drives. */
    public Player viewedPlayer() {
        return players[options.viewedPlayer()];
    }

    /** Runs one tic. Commands are indexed by player; missing ones are idle. */
    public void tick(TicCommand... commands) {
        tick(commands, null);
    }

    /** G_Ticker. */
    public void tick(TicCommand[] commands, @Nullable Interruption interruption) {
        try {
            if (flow.advance(commands)) {
                playLevel(interruption);
            }
        } catch (StackOverflowError tooDeep) {
            throw halt("its routines call one another more deeply than this thread's stack allows.");
        }
        tic++;
    }

    /** P_Ticker: the players, then every thinker in list order, then items that come back. */
    private void playLevel(@Nullable Interruption interruption) {
        for (Player player : players) {
            if (player.inGame) {
                playerControl.think(player);
            }
        }
        extensions.beforeThinkers(this);
        level.thinkers.run(this, interruption);
        respawns.returnItem();
        level.time++;
        flow.recordExit();
    }

    /** P_Random: the next number of the table, 0 to 255. */
    public int random(Roll purpose) {
        randomIndex = (randomIndex + 1) & (RandomTable.SIZE - 1);
        int value = RandomTable.at(randomIndex);
        probe.draw(purpose, randomIndex, value);
        return value;
    }

    /** One draw less the next: -255 to 255, and most often near 0. */
    public int randomSpread(Roll purpose) {
        int first = random(purpose);
        return first - random(purpose);
    }

    /** 1 to {@code sides}. */
    public int rollDie(Roll purpose, int sides) {
        return random(purpose) % sides + 1;
    }

    public Phase phase() {
        return flow.phase();
    }

    public boolean isPaused() {
        return flow.isPaused();
    }

    /** The levels finished so far. */
    public List<LevelResult> results() {
        return flow.results();
    }

    /** Why play may have left Doom's, such as a read of a pointer that cannot be reproduced. */
    public List<String> inexactReasons() {
        return inexactReasons;
    }

    public void markInexact(String reason) {
        if (!inexactReasons.contains(reason)) {
            inexactReasons =
                    Stream.concat(inexactReasons.stream(), Stream.of(reason)).toList();
        }
    }

    /** The tables before fast monsters are applied: what a type edit changes and a patch export writes. */
    public Tables baseTables() {
        return baseTables;
    }

    /** Swaps the tables, and points every mobj at its new type and state rows. */
    public void setBaseTables(Tables changed) {
        baseTables = changed;
        tables = atGameSpeed(changed, options);
        for (Mobj mobj : level.thinkers.mobjs()) {
            mobj.info = tables.info(mobj.type);
            mobj.state = tables.state(mobj.state.number());
        }
    }

    /** The state that a mobj or a weapon is about to enter. */
    public State stateToEnter(int number) {
        if (!tables.hasState(number)) {
            throw halt("a patch leads to frame " + number + ", which does not exist and would crash Doom.");
        }
        return tables.state(number);
    }

    /** Whether one of Doom's accidents is left out: by a fix, or as the port that recorded the demo left it out. */
    public boolean leavesOut(Extension.Bug bug) {
        return extensions.fixes(bug) || content.port().leftOut().contains(bug);
    }

    /** Stops play where Doom would hang or crash. */
    public HaltException halt(String cause) {
        return new HaltException(level.map.name + ", tic " + (tic + 1) + ": " + cause);
    }

    private static Tables atGameSpeed(Tables base, GameOptions options) {
        return options.fastMonsters() ? base.withFastMonsters() : base;
    }
}
