package org.ticscope.sim.load;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;
import org.ticscope.sim.wad.WadStack;

/**
 * What opening a {@link WorldSpec} gives: everything needed to start the same world again and again.
 *
 * @param spec what was opened, with every file named by its absolute path
 * @param name a scenario's title, or the file that says most about the game
 * @param demo how the game starts, and its recorded or scripted commands; it has no tics when there are none
 * @param notices about the files and the first map; later maps carry their own
 * @param wads where sprites come from; empty for a scenario that was opened alone
 * @param scenario where the map came from, when it was not from a WAD
 */
public record Game(
        WorldSpec spec,
        String name,
        Content content,
        Demo demo,
        List<Notice> notices,
        List<SourceFile> sources,
        WadStack wads,
        @Nullable Scenario scenario) {
    public Game {
        notices = List.copyOf(notices);
        sources = List.copyOf(sources);
    }

    /** A game that is not a scenario's. */
    public Game(
            WorldSpec spec,
            String name,
            Content content,
            Demo demo,
            List<Notice> notices,
            List<SourceFile> sources,
            WadStack wads) {
        this(spec, name, content, demo, notices, sources, wads, null);
    }

    /** Its name, with the map that it starts in. */
    public String title() {
        return titleIn(content.mapName(options().episode(), options().map()));
    }

    public String titleIn(String map) {
        return scenario == null ? name + " · " + map : name;
    }

    public GameOptions options() {
        return demo.options();
    }

    /** How many tics are recorded or scripted. */
    public int ticCount() {
        return demo.ticCount();
    }

    /** The commands, indexed by player, for a world whose {@code tic} is this. Idle from {@link #ticCount} on. */
    public TicCommand[] commands(int tic) {
        return demo.commands(tic);
    }

    public World start() {
        return start(world -> {});
    }

    /** A new world at tic 0. {@code prepare} sees it before its level fills; a scenario's set-up follows. */
    public World start(Consumer<World> prepare) {
        return scenario == null
                ? World.start(content, options(), prepare)
                : scenario.start(content, options(), prepare);
    }
}
