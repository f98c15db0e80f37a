package org.ticscope.app.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.World;

/** Plays a run straight through with no history, reporting what later levels and the run itself have to say. */
final class Playback {
    final World world;

    private final Run run;
    private final int lastTic;
    private final WorldOptions options;
    private final Set<String> mapsSeen = new HashSet<>();
    private Level level;

    Playback(WorldOptions options, @Nullable Integer askedTics) {
        this.run = options.open();
        this.lastTic = RunLength.of(run, options, askedTics);
        if (askedTics == null && lastTic == 0 && run.game().spec().demo() == null) {
            throw new BadInputException(
                    "There is no demo or script to play. Give -playdemo, or say with --tics how long the player should stand still.");
        }
        this.options = options;
        this.world = run.worldAt(0);
        this.level = world.level;
        mapsSeen.add(level.map.name);
    }

    boolean hasMore() {
        return world.tic < lastTic;
    }

    void tick() {
        run.tick(world);
        if (world.level != level) {
            level = world.level;
            if (mapsSeen.add(level.map.name)) {
                options.report(level.map.notices);
            }
        }
    }

    void finish() {
        for (String reason : world.inexactReasons()) {
            options.report(List.of(Notice.notExact(reason)));
        }
    }
}
