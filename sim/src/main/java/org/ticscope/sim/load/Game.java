package org.ticscope.sim.load;

import java.util.List;
import java.util.function.Consumer;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;
import org.ticscope.sim.wad.WadStack;

/**
 * What opening a {@link WorldSpec} gives: everything needed to start the same world again and again.
 *
 * @param spec what was opened, with every file named by its absolute path
 * @param demo how the game starts, and its recorded or scripted commands; it has no tics when there are none
 * @param notices about the files and the first map; later maps carry their own
 * @param wads where sprites come from; empty for a scenario that was opened alone
 */
public record Game(
        WorldSpec spec,
        String title,
        Content content,
        Demo demo,
        List<Notice> notices,
        List<SourceFile> sources,
        WadStack wads) {
    public Game {
        notices = List.copyOf(notices);
        sources = List.copyOf(sources);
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
        return World.start(content, options(), prepare);
    }
}
