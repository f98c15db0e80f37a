package org.ticscope.sim.debug.future;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.future.Forecast.Course;
import org.ticscope.sim.debug.future.Forecast.Fate;
import org.ticscope.sim.debug.future.Forecast.Happening;
import org.ticscope.sim.debug.future.Forecast.Traveller;
import org.ticscope.sim.debug.future.Forecast.Waypoint;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.probe.Topic;

/** Plays one world on, and notes where some of its mobjs go and what befalls them. */
final class ForecastRecorder implements Listener {
    /** A longer step is a teleport or an edit. */
    private static final double LONGEST_STEP = 64;

    private static final int MOST_MISSILES = 32;

    private final World world;
    private final Level level;
    private final boolean followsMissiles;
    private final BitSet followed = new BitSet();
    private final List<Tracer> tracers = new ArrayList<>();
    private final List<Course> courses = new ArrayList<>();
    private final List<Happening> happenings = new ArrayList<>();
    private int tic;
    private int missiles;

    ForecastRecorder(World own, List<Integer> mobjs, boolean followsMissiles) {
        world = own;
        level = own.level;
        tic = own.tic;
        this.followsMissiles = followsMissiles;
        for (int id : mobjs) {
            Mobj mobj = level.mobj(id);
            if (mobj != null) {
                followed.set(id);
                tracers.add(new Tracer(mobj));
            }
        }
    }

    /** Makes the edits that are still due, and plays. A halt just ends the future. */
    Forecast play(Run run, List<Edit> due, int lastTic, BooleanSupplier wanted) {
        int randomIndex = world.randomIndex;
        String halt = null;
        world.probe.listenForMarks(this);
        try {
            due.forEach(edit -> edit.change().apply(world));
            while (world.tic < lastTic && world.level == level && world.phase() == Phase.LEVEL) {
                if (!wanted.getAsBoolean()) {
                    throw new CancellationException();
                }
                tic = world.tic + 1;
                run.tick(world);
                tracers.forEach(Tracer::look);
            }
        } catch (BadInputException stop) {
            halt = String.valueOf(stop.getMessage());
        }
        tracers.forEach(Tracer::finish);
        return new Forecast(randomIndex, List.copyOf(courses), List.copyOf(happenings), world.tic, halt);
    }

    @Override
    public void on(Event event) {
        int id = event.subject();
        if (world.level != level || id <= 0) {
            return;
        }
        Fate fate = followed.get(id) ? fateIn(event) : null;
        boolean spawned = followsMissiles && missiles < MOST_MISSILES && event.topic() == Fact.SPAWNED;
        Mobj mobj = fate != null || spawned ? level.mobj(id) : null;
        if (mobj != null && fate != null && !mobj.has(Flags.MISSILE)) {
            happenings.add(new Happening(fate, id, placeOf(mobj)));
        } else if (mobj != null && spawned && mobj.has(Flags.MISSILE)) {
            missiles++;
            tracers.add(new Tracer(mobj));
        }
    }

    private static @Nullable Fate fateIn(Event event) {
        Topic topic = event.topic();
        if (topic == Fact.STATE_ENTERED) {
            return event.get("cause") == StateCause.PAIN.ordinal() ? Fate.FLINCHES : null;
        }
        return topic == Fact.WOKE
                ? Fate.WAKES
                : topic == Fact.ATTACKED ? Fate.ATTACKS : topic == Fact.KILLED ? Fate.DIES : null;
    }

    private Waypoint placeOf(Mobj mobj) {
        return new Waypoint(tic, Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y));
    }

    /** Follows one mobj. A step like the one before moves the last corner, rather than adding another. */
    private final class Tracer {
        private final Mobj mobj;
        private final Traveller traveller;
        private final List<Waypoint> corners = new ArrayList<>();
        private int x;
        private int y;
        private long stepX;
        private long stepY;

        Tracer(Mobj mobj) {
            this.mobj = mobj;
            traveller = mobj.isPlayer()
                    ? Traveller.PLAYER
                    : mobj.has(Flags.MISSILE) ? Traveller.MISSILE : Traveller.MONSTER;
            x = mobj.x;
            y = mobj.y;
            corners.add(placeOf(mobj));
        }

        void look() {
            long dx = (long) mobj.x - x;
            long dy = (long) mobj.y - y;
            if (dx == 0 && dy == 0) {
                return;
            }
            if (Math.max(Math.abs(dx), Math.abs(dy)) > LONGEST_STEP * Fixed.of(1)) {
                finish();
            } else if (dx == stepX && dy == stepY && corners.size() > 1) {
                corners.remove(corners.size() - 1);
            }
            corners.add(placeOf(mobj));
            x = mobj.x;
            y = mobj.y;
            stepX = dx;
            stepY = dy;
        }

        void finish() {
            if (corners.size() > 1) {
                courses.add(new Course(mobj.id, traveller, List.copyOf(corners)));
            }
            corners.clear();
        }
    }
}
