package org.ticscope.sim.shrink;

import java.util.List;
import java.util.Optional;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.TicCommand;

/** A map's things and one player's commands, which may show a bug. */
record Attempt(BareMap map, List<Prop> props, List<TicCommand> commands) {
    /** A minute. */
    static final int MOST_TICS = 60 * World.TICS_PER_SECOND;

    Attempt with(List<Prop> otherProps) {
        return new Attempt(map, otherProps, commands);
    }

    Attempt cutAt(int lastTic) {
        return new Attempt(map, props, commands.subList(0, Math.min(lastTic, commands.size())));
    }

    Demo demo() {
        return Demo.of(
                map.options(),
                commands.stream().map(command -> new TicCommand[] {command}).toList());
    }

    Run run() {
        return new Run(map.game(props, demo()), Inputs.NONE);
    }

    /** Plays it, and gives the first finding that is the site's bug. */
    Optional<Finding> showing(Site site) {
        return site.in(run());
    }

    /** Whether the player ends up elsewhere without a bug, so that the demo tells a port that has it from one that has not. */
    boolean dependsOn(Extension.Bug bug) {
        try {
            return !endIn(map).equals(endIn(map.without(bug)));
        } catch (HaltException halt) {
            return false;
        }
    }

    private Spot endIn(BareMap played) {
        World world = played.start(props);
        commands.forEach(world::tick);
        return Spot.of(world.viewedPlayer().body());
    }

    /** As far as a port would play it the same way: up to any halt, or any read of memory that we cannot know. */
    Attempt cutWhileExact(int firstTic) {
        Run run = run();
        World world = run.worldAt(firstTic);
        int reasons = world.inexactReasons().size();
        int last = firstTic;
        try {
            while (world.tic < commands.size() && world.inexactReasons().size() == reasons) {
                last = world.tic;
                run.tick(world);
            }
            return world.inexactReasons().size() == reasons ? this : cutAt(last);
        } catch (HaltException halt) {
            return cutAt(last);
        }
    }
}
