package org.ticscope.sim.debug.compare;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** One side of a comparison as it is played. It holds one tic of its trace and three worlds, however long the run is. */
final class ComparedRun {
    private static final int TICS_BETWEEN_KEYFRAMES = 128;

    final Run run;
    final int lastTic;
    final World world;

    /** Why it stopped early, if it did. Its world is then left in mid-tic. */
    @Nullable
    String halt;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final TraceWriter trace = new TraceWriter(printed);
    private World older;
    private World newer;
    private int levelBefore;
    private long digest;

    ComparedRun(Run run, int lastTic) {
        this.run = run;
        this.lastTic = lastTic;
        world = run.worldAt(0);
        older = world.copy();
        newer = older;
        world.probe.listenForMarks(event -> {
            if (event.topic() != Fact.TRACE_COLLECTED) {
                digest = 31 * digest + event.topic().name().hashCode();
            }
        });
    }

    /** Plays the next tic, if there is one. */
    boolean advance() {
        if (halt != null || world.tic >= lastTic) {
            return false;
        }
        if (world.tic - newer.tic == TICS_BETWEEN_KEYFRAMES) {
            older = newer;
            newer = world.copy();
        }
        levelBefore = world.tic == 0 ? 0 : world.level.serial;
        int randomIndex = world.randomIndex;
        int thinkers = world.level.thinkers.size();
        digest = 0;
        try {
            run.tick(world);
        } catch (HaltException stop) {
            halt = String.valueOf(stop.getMessage());
            return false;
        }
        digest = 31 * (31 * digest + ((world.randomIndex - randomIndex) & (RandomTable.SIZE - 1)))
                + world.level.thinkers.size()
                - thinkers;
        return true;
    }

    /** Sums up what kinds of thing happened in the last tic, whoever they happened to. Finding out more takes a replay. */
    long digest() {
        return digest;
    }

    boolean isInLevel() {
        return world.phase() == Phase.LEVEL;
    }

    boolean hasJustLoaded() {
        return world.level.serial != levelBefore;
    }

    /** What the trace says of the last tic. It must have been asked for every tic before. */
    String traceOfTic() {
        printed.reset();
        try {
            trace.write(world);
            trace.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return printed.toString(StandardCharsets.ISO_8859_1);
    }

    /** Player 1, unless the game has none. */
    Player player() {
        return world.players[0].inGame ? world.players[0] : world.viewedPlayer();
    }

    /** The run, made quick to replay round the present. */
    Run nearby() {
        return run.nearTo(older);
    }

    /** The player's path on this level, from some tics before the present to some after. */
    PlayerPath pathAround(int before, int after) {
        World from = nearby().worldAt(Math.max(older.tic, world.tic - before));
        while (from.level.serial != world.level.serial) {
            run.tick(from);
        }
        return PlayerPath.of(from, player().number, Math.min(lastTic, world.tic + after), run::tick);
    }
}
