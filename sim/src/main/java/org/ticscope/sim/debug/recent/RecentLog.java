package org.ticscope.sim.debug.recent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Routine;

/**
 * Notes on an unbroken stretch of tics round the cursor. It overhears live play, and after a jump replays as far back as
 * a fixed amount of work allows. It belongs to the session's thread.
 */
public final class RecentLog {
    /** In turns of an idle thinker: some tens of milliseconds. */
    private static final int LOOK_BACK_WORK = 500_000;

    private static final int WORK_PER_AWAKE = 10;
    private static final int LEAST_LOOK_BACK = 4;

    /** After a rewind, this much past is enough to go on with. */
    private static final int ENOUGH_PAST = 140;

    /** A walker takes a step at least this often. */
    private static final int STEP_TICS = 8;

    private static final int MOST_WEIGHT = 2_000_000;

    private final List<TicNotes> notes = new ArrayList<>();

    /** The latest dropped notes with a flood, and with a trace. */
    private final Map<Routine, TicNotes> kept = new EnumMap<>(Routine.class);

    private final int lookBackWork;
    private @Nullable Run run;
    private long weight;
    private int focus;

    /** How many tics are being asked for, and how many were when the present stretch was begun. */
    private int wanted;

    private int depth;
    private @Nullable Frame askedFor;
    private @Nullable Recent answer;

    /** One that answers quickly enough for a window. */
    public RecentLog() {
        this(LOOK_BACK_WORK);
    }

    private RecentLog(int lookBackWork) {
        this.lookBackWork = lookBackWork;
    }

    /** One that looks much further back, for a picture that nobody is scrubbing. */
    public static RecentLog patient() {
        return new RecentLog(20 * LOOK_BACK_WORK);
    }

    private Recent upTo(Frame frame) {
        if (answer == null || askedFor != frame) {
            keepWhatHolds(frame.run());
            cover(frame);
            answer = gather(frame);
            askedFor = frame;
        }
        return answer;
    }

    /**
     * What has happened on this level up to a frame's cursor. The session's live play is then overheard for a while.
     *
     * @param mobj one whose blockmap searches are wanted besides the player's, or 0
     */
    public Recent upTo(Session session, Frame frame, int mobj) {
        return upTo(session, frame, mobj, Integer.MAX_VALUE);
    }

    /** The same for one who needs only the last so many tics, which spares most of the replay after a jump. */
    public Recent upTo(Session session, Frame frame, int mobj, int tics) {
        if (tics > depth) {
            forgetFrom(0);
            answer = null;
        }
        wanted = tics;
        session.follow(new Eavesdropper(session));
        if (mobj != focus) {
            focus = mobj;
            answer = null;
            keepWhatHolds(frame.run());
            if (mobj > 0 && first() <= frame.cursor().ticsDone()) {
                forgetFrom(Math.max(first(), frame.cursor().ticsDone() - STEP_TICS + 1));
            }
        }
        return upTo(frame);
    }

    private int first() {
        return notes.isEmpty() ? Integer.MAX_VALUE : notes.get(0).tic();
    }

    private int last() {
        return notes.isEmpty() ? -1 : notes.get(notes.size() - 1).tic();
    }

    private void cover(Frame frame) {
        int done = frame.cursor().ticsDone();
        World world = frame.world();
        int work = 50
                + world.level.thinkers.size()
                + WORK_PER_AWAKE * world.level.thinkers.count(mobj -> mobj.target != null);
        int levelStart = frame.branch().levelStartUpTo(done);
        int start = Math.max(
                Math.max(1, levelStart), done + 1 - Math.min(wanted, Math.max(LEAST_LOOK_BACK, lookBackWork / work)));
        if (done < 1) {
            return;
        }
        if (last() < start - 1 || first() > Math.max(start, done - Math.min(ENOUGH_PAST, (done - start) / 2))) {
            forgetFrom(0);
        }
        if (notes.isEmpty()) {
            depth = start <= Math.max(1, levelStart) ? Integer.MAX_VALUE : wanted;
        }
        if (last() < done) {
            new Walk(frame.run()).over(notes.isEmpty() ? start : last() + 1, done, new Reader());
        }
    }

    private Recent gather(Frame frame) {
        World world = frame.world();
        int count = notes.isEmpty()
                ? 0
                : Math.max(0, Math.min(notes.size(), frame.cursor().ticsDone() - first() + 1));
        List<TicNotes> past = new ArrayList<>(notes.subList(0, count));
        TicRecording recording = frame.recording();
        if (recording != null) {
            int step = frame.cursor().step();
            int thinker = recording.thinker(step);
            int turn = recording.thinker(recording.root(step));
            var scribe = new TicNoteTaker(recording.tic(), focusIn(world).or(mobj -> mobj == thinker || mobj == turn));
            recording.playTo(scribe, 0, step);
            past.add(scribe.finish(world.level.serial));
        }
        Predicate<TicNotes> elsewhere = each -> each.level() != world.level.serial
                || each.tic() > frame.cursor().tic();
        past.removeIf(elsewhere);
        return new Recent(
                frame.cursor().tic(),
                past,
                kept.values().stream()
                        .filter(elsewhere.negate())
                        .sorted(Comparator.comparingInt(TicNotes::tic))
                        .toList());
    }

    private IntPredicate focusIn(World world) {
        int watched = focus;
        Player player = world.viewedPlayer();
        return mobj -> mobj == watched || mobj == Mobj.idOf(player.mobj);
    }

    /** Forgets the tics that an edit, a takeover or another branch has changed. */
    private void keepWhatHolds(Run now) {
        forgetFrom(run == null ? 0 : run.partsFrom(now));
        run = now;
    }

    private void forgetFrom(int tic) {
        while (!notes.isEmpty() && last() >= tic) {
            weight -= notes.remove(notes.size() - 1).weight();
        }
        if (notes.isEmpty()) {
            kept.clear();
        }
    }

    private void add(TicNotes latest) {
        notes.add(latest);
        weight += latest.weight();
        while (weight > MOST_WEIGHT && notes.size() > STEP_TICS) {
            TicNotes oldest = notes.remove(0);
            weight -= oldest.weight();
            Stream.of(Routine.NOISE_ALERT, Routine.TRACE)
                    .filter(oldest::has)
                    .forEach(routine -> kept.put(routine, oldest));
        }
    }

    private class Reader implements Observer {
        private @Nullable TicNoteTaker scribe;

        @Override
        public void beginTic(World world, int tic) {
            scribe = follows(tic) ? new TicNoteTaker(tic, focusIn(world)) : null;
        }

        boolean follows(int tic) {
            return notes.isEmpty() || tic == last() + 1;
        }

        @Override
        public void on(Event event) {
            if (scribe != null) {
                scribe.on(event);
            }
        }

        @Override
        public boolean endTic(World world, int tic) {
            if (scribe != null) {
                add(scribe.finish(world.level.serial));
            }
            return true;
        }
    }

    /** Listens to live play, and stops once nobody has asked for a while. */
    private final class Eavesdropper extends Reader {
        private final Session session;
        private int ticsLeft = ENOUGH_PAST;

        Eavesdropper(Session session) {
            this.session = session;
        }

        @Override
        public void beginTic(World world, int tic) {
            keepWhatHolds(session.run());
            super.beginTic(world, tic);
            if (--ticsLeft == 0) {
                session.follow(null);
            }
        }

        /** Live play misses the loading of the first level, so a stretch always starts with a replay. */
        @Override
        boolean follows(int tic) {
            return tic == last() + 1;
        }
    }
}
