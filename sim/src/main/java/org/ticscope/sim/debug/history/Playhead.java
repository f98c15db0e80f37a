package org.ticscope.sim.debug.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.play.World;

/** The cursor on one track, with the world that stands there. */
final class Playhead {
    /** Whoever steps back once is likely to do it again, so the tics just before are kept. */
    private static final int NEARBY_TICS = 8;

    /** A few milliseconds of work. */
    private static final int READ_SLICE = 300_000;

    /** A student's program may take any time over a tic, and the work counted does not show it. */
    private static final long LONGEST_SLICE_NANOS = 100_000_000;

    private Track track;
    private Cursor cursor = Cursor.START;
    /** At the last tic that is over. */
    private World world;

    private Keyframes nearby = Keyframes.NONE;
    private @Nullable TicRecording recording;
    private @Nullable World glimpse;
    /** The world that reads ahead of the cursor. */
    private @Nullable World scout;
    /** Kept from tic to tic, since arming a condition means reading it. */
    private @Nullable BreakpointWatch watch;

    Playhead(Track track) {
        this(track, track.worldUpTo(0, Keyframes.NONE));
    }

    private Playhead(Track track, World world) {
        this.track = track;
        this.world = world;
    }

    /** The same place on a copy of the track. An edit replays the last tic, so the world before it is kept for the next copy. */
    Playhead copyOn(Track copied) {
        int previous = world.tic - 1;
        if (previous >= 0 && run().keyframeTic(previous) != previous) {
            nearby = nearby.endingWith(run().worldAt(previous));
        }
        var copy = new Playhead(copied, world.copy());
        copy.cursor = cursor;
        copy.nearby = nearby;
        copy.recording = recording;
        copy.glimpse = glimpse;
        return copy;
    }

    Track track() {
        return track;
    }

    Cursor cursor() {
        return cursor;
    }

    Run run() {
        return track.run(nearby);
    }

    Branch branch() {
        return track.snapshot(nearby);
    }

    @Nullable
    TicRecording recordingIfInside() {
        return cursor.isInside() ? record(cursor.tic()) : null;
    }

    World world() {
        if (!cursor.isInside()) {
            return world;
        }
        if (glimpse == null) {
            glimpse = run().worldAt(cursor);
        }
        return glimpse;
    }

    TicRecording record(int tic) {
        if (recording == null || recording.tic() != tic) {
            recording = run().record(tic);
        }
        return recording;
    }

    /** Goes to a moment of a track whose inputs may differ, from the given tic on, from those played so far. */
    void retrack(Track changed, int fromTic, Cursor target) {
        track = changed;
        nearby = nearby.before(fromTic);
        recording = null;
        scout = null;
        if (world.tic >= fromTic) {
            world = track.worldUpTo(target.ticsDone(), nearby);
        }
        seek(target);
    }

    /** Goes as near to the target as a halt allows. */
    void seek(Cursor target) {
        playTo(target.ticsDone());
        glimpse = null;
        cursor = Cursor.after(world.tic);
        if (target.isInside() && world.tic == target.ticsDone()) {
            if (run().keyframeTic(world.tic) != world.tic) {
                nearby = Keyframes.NONE.endingWith(world);
            }
            int steps = record(target.tic()).size();
            cursor = steps == 0 ? cursor : new Cursor(target.tic(), Math.min(target.step(), steps - 1));
        }
        track.visited = Math.max(track.visited, world.tic);
    }

    /** Goes to the end of the next tic. True if one of the breakpoints may have been hit in it. */
    boolean advance(List<Breakpoint> breakpoints, @Nullable Observer follower) {
        int tic = world.tic + 1;
        if (watch == null || !watch.watches(breakpoints)) {
            watch = breakpoints.isEmpty() ? null : new BreakpointWatch(run().game(), breakpoints, false, any -> true);
        }
        tick(ObserverPair.of(watch, follower));
        seek(Cursor.after(tic));
        // The watch missed the loading of the level, which belongs to tic 1.
        return watch != null && (tic == 1 || !watch.hits().isEmpty());
    }

    /** Plays a slice of what has not been played, up to a tic, leaving the cursor. False once there is no more. */
    boolean readTowards(int tic) {
        long limit = track.work() + READ_SLICE;
        long began = System.nanoTime();
        while (track.reached < tic && track.halt == null) {
            if (track.work() >= limit || System.nanoTime() - began > LONGEST_SLICE_NANOS) {
                return true;
            }
            World reader = scout != null && scout.tic == track.reached ? scout : track.worldUpTo(tic, Keyframes.NONE);
            scout = null;
            if (track.tick(reader, null)) {
                scout = reader;
            }
        }
        scout = null;
        return false;
    }

    private void playTo(int wanted) {
        Halt halt = track.halt;
        int tic = halt == null ? wanted : Math.min(wanted, halt.tic() - 1);
        if (tic < world.tic) {
            rewind(tic);
        } else if (tic > world.tic + 1 && run().keyframeTic(tic) > world.tic) {
            world = track.worldUpTo(tic, nearby);
        }
        boolean going = true;
        while (going && world.tic < tic) {
            going = tick(null);
        }
    }

    /** Plays one tic. Whatever cuts it short, the world is put back to where it was before. */
    private boolean tick(@Nullable Observer guest) {
        int before = world.tic;
        boolean finished = false;
        try {
            finished = track.tick(world, guest);
            return finished;
        } finally {
            if (!finished) {
                world = track.worldUpTo(before, nearby);
                cursor = Cursor.after(before);
            }
        }
    }

    private void rewind(int tic) {
        int start = run().keyframeTic(tic);
        if (world.tic - tic > 2 || start == tic) {
            world = track.worldUpTo(tic, nearby);
            return;
        }
        world = track.worldUpTo(Math.max(start, tic - NEARBY_TICS), nearby);
        nearby = Keyframes.NONE;
        while (world.tic < tic) {
            nearby = nearby.endingWith(world);
            track.tick(world, null);
        }
    }
}
