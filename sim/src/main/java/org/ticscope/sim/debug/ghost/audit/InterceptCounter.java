package org.ticscope.sim.debug.ghost.audit;

import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Fact;

/** Counts the intercepts of shots in a world of its own, with play's own trace and with nothing overwritten. */
public final class InterceptCounter implements Intercepts.Visitor {
    /** What one shot crosses. Things are mobj ids. */
    record Reading(Set<Integer> lines, Set<Integer> things) {
        int sharedWith(Reading other) {
            return (int) (lines.stream().filter(other.lines::contains).count()
                    + things.stream().filter(other.things::contains).count());
        }

        int size() {
            return lines.size() + things.size();
        }
    }

    private record NoOverflow() implements Extension {
        @Override
        public boolean fixes(Bug bug) {
            return bug == Bug.INTERCEPTS_OVERFLOW;
        }

        @Override
        public Extension copy() {
            return this;
        }

        @Override
        public String reason() {
            return "intercepts are only counted";
        }
    }

    private final World world;
    private final Mobj shooter;
    private int entries;

    public InterceptCounter(World original, int shooterId) {
        world = original.copy();
        shooter = Objects.requireNonNull(world.level.mobj(shooterId));
        shooter.flags &= ~Flags.PICKUP;
        world.extensions.obtain(NoOverflow.class, NoOverflow::new);
        countOnly();
    }

    /** Whether a player fits there, inside the map. */
    public boolean canStandAt(int x, int y) {
        return isInside(x, y)
                && world.collision.fits(shooter, x, y)
                && world.collision.ceiling() - world.collision.floor() >= shooter.height;
    }

    void add(Mobj thing) {
        world.mobjs.spawn(thing.type, thing.x, thing.y, thing.z);
    }

    public void standAt(int x, int y) {
        world.mobjs.place(shooter, x, y);
    }

    public int count(int angle) {
        world.intercepts.traceFrom(shooter, TracePurpose.SHOT, angle, Hitscan.BULLET_RANGE, this);
        return entries;
    }

    Reading read(int angle) {
        var reading = new Reading(new TreeSet<>(), new TreeSet<>());
        world.probe.listen(event -> {
            int thing = event.is(Fact.INTERCEPT_ADDED) ? event.get("thing") : shooter.id;
            if (thing != shooter.id) {
                (thing == 0 ? reading.lines : reading.things).add(thing == 0 ? event.get("line") : thing);
            }
        });
        count(angle);
        countOnly();
        return reading;
    }

    @Override
    public boolean passesLine(Mobj tracer, Line line, int fraction) {
        return false;
    }

    @Override
    public boolean passesThing(Mobj tracer, Mobj thing, int fraction) {
        return false;
    }

    private void countOnly() {
        world.probe.listenForMarks(event -> entries = event.is(Fact.TRACE_COLLECTED) ? event.get("entries") : entries);
    }

    /** The nodes give a sector to points in the void too. A point is really in it if it is within the sector's outline. */
    private boolean isInside(int x, int y) {
        int sector = world.level.map.bsp.sectorAt(x, y);
        boolean inside = false;
        for (Line line : world.level.map.linesOf(sector)) {
            if (line.frontSector != line.backSector
                    && (line.y1 > y) != (line.y2 > y)
                    && x < line.x1 + ((double) y - line.y1) * line.dx / line.dy) {
                inside = !inside;
            }
        }
        return inside;
    }
}
