package org.ticscope.sim.debug.senses;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/**
 * A shootable thing that stood in a trace's way and never became an entry, as it was at that moment. Lengths are map units.
 *
 * @param radius the size that it looks, which for a ghost is its type's
 * @param cell where the blockmap lists it
 */
public record MissedThing(int id, double x, double y, double radius, Cell cell, Why why) {
    /** Why the walk did not collect it. */
    public enum Why {
        OTHER_CELL("it is listed in a cell that the walk did not search"),
        NO_WIDTH("a ghost has no width to cross"),
        NOT_LISTED("the blockmap does not list it here");

        private final String words;

        Why(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** Replays the tic of a finished trace, since things move on and the walk reports nothing of what it does not find. */
    public static List<MissedThing> by(Trace trace, Run run) {
        List<MissedThing> missed = new ArrayList<>();
        Excerpt call = trace.call();
        if (call.finished() && trace.purpose().collectsThings()) {
            new Walk(run).over(call.tic(), call.tic(), new Observer() {
                private @Nullable World world;

                @Override
                public void beginTic(World running, int tic) {
                    world = running;
                }

                @Override
                public void on(Event event) {
                    if (world != null && event.equals(call.start())) {
                        missed.addAll(in(world, trace));
                    }
                }
            });
        }
        return List.copyOf(missed);
    }

    private static List<MissedThing> in(World world, Trace trace) {
        var ray = new Line2D.Double(trace.xAt(0), trace.yAt(0), trace.xAt(trace.reach()), trace.yAt(trace.reach()));
        Set<Integer> collected =
                trace.entries().stream().map(Trace.Entry::thing).collect(Collectors.toSet());
        BlockGrid grid = world.level.grid;
        List<MissedThing> missed = new ArrayList<>();
        for (Mobj mobj : world.level.thinkers.mobjs()) {
            double x = Fixed.toDouble(mobj.x);
            double y = Fixed.toDouble(mobj.y);
            double radius = Fixed.toDouble(mobj.isGhost() ? mobj.info.radius() : mobj.radius);
            if (mobj.has(Flags.SHOOTABLE)
                    && !mobj.removed
                    && mobj.id != trace.call().mobj()
                    && !collected.contains(mobj.id)
                    && ray.intersects(x - radius, y - radius, 2 * radius, 2 * radius)) {
                int column = grid.column(mobj.x);
                int row = grid.row(mobj.y);
                var cell = new Cell(column, row, grid.cell(column, row) >= 0);
                Why why = mobj.isGhost()
                        ? Why.NO_WIDTH
                        : !cell.inGrid() || mobj.has(Flags.NOBLOCKMAP) ? Why.NOT_LISTED : Why.OTHER_CELL;
                // One in a searched cell was passed over only because it lies behind the muzzle.
                if (why != Why.OTHER_CELL || !trace.search().forThings().contains(cell)) {
                    missed.add(new MissedThing(mobj.id, x, y, radius, cell, why));
                }
            }
        }
        return missed;
    }
}
