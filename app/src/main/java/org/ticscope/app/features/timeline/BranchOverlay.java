package org.ticscope.app.features.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Derived;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Draws another branch at the same tic: an outline for each mobj that differs there, joined to its twin here. */
final class BranchOverlay extends Overlay {
    static final String NAME = "branch";
    static final String SETTING = "branch.other";
    private static final int MOST_LABELS = 6;

    /** A mobj of the other branch, with the same one in this branch if it can be told which that is. */
    private record Outline(Mobj there, @Nullable Mobj here) {}

    private final Derived<World> played = new Derived<>();

    /** The branch that the view names, or else this one's parent, or else the latest other. */
    static Optional<Branch> other(Frame frame, View view) {
        String named = view.setting(SETTING, "");
        return frame.branches().stream()
                .filter(branch -> branch.id() != frame.branch().id())
                .max(Comparator.comparing(
                                (Branch branch) -> Integer.toString(branch.id()).equals(named))
                        .thenComparing(branch -> branch.id() == frame.branch().parent())
                        .thenComparingInt(Branch::id));
    }

    BranchOverlay() {
        super(
                NAME,
                "Other branch",
                "Where another branch has its mobjs at this tic.",
                Switch.MENU,
                List.of(
                        LegendEntry.of(Ink.BRANCH, "A mobj as the other branch has it"),
                        new LegendEntry(Ink.BRANCH, Symbol.CROSS, "Dead there"),
                        new LegendEntry(Ink.BRANCH, Symbol.DOTS, "The same mobj here")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Branch other = other(frame, view).orElse(null);
        World there = other == null ? null : worldOf(other.run(), frame.cursor().ticsDone());
        if (other == null
                || there == null
                || there.level.serial != frame.world().level.serial
                || !there.level.map.name.equals(frame.world().level.map.name)) {
            return Sketch.NOTHING;
        }
        Map<Integer, Mobj> here =
                frame.world().level.thinkers.mobjs().stream().collect(Collectors.toMap(mobj -> mobj.id, mobj -> mobj));
        List<Outline> outlines = new ArrayList<>();
        for (Mobj mobj : there.copy().level.thinkers.mobjs()) {
            Mobj twin = here.get(mobj.id);
            boolean same = twin != null
                    && twin.type == mobj.type
                    && twin.x == mobj.x
                    && twin.y == mobj.y
                    && isAlive(twin) == isAlive(mobj);
            if (!same && mobj.has(Flags.SHOOTABLE | Flags.CORPSE | Flags.MISSILE | Flags.SPECIAL | Flags.SOLID)) {
                // Ids given out after the branches parted may name unrelated mobjs.
                boolean paired = twin != null
                        && twin.type == mobj.type
                        && (mobj.thingNumber >= 0 || mobj.isPlayer())
                        && twin.thingNumber == mobj.thingNumber;
                outlines.add(new Outline(mobj, paired ? twin : null));
            }
        }
        return new Comparison(other.name(), outlines, view.selectedThinker());
    }

    private static boolean isAlive(Mobj mobj) {
        return mobj.health > 0;
    }

    /** Keeps a world in step with the cursor, so that playing costs one tic a frame. Null past a halt. */
    private @Nullable World worldOf(Run run, int tic) {
        try {
            World world = played.in(run, NAME)
                    .filter(kept -> kept.tic <= tic && kept.tic >= run.keyframeTic(tic))
                    .orElseGet(() -> run.worldAt(tic));
            played.forget();
            while (world.tic < tic) {
                run.tick(world);
            }
            played.keep(run, tic, NAME, world);
            return world;
        } catch (HaltException halt) {
            return null;
        }
    }

    private record Comparison(String branch, List<Outline> outlines, int selected) implements Sketch {
        @Override
        public void draw(MapPainter map) {
            Pen pen = map.pen(Ink.BRANCH, 1.5);
            for (Outline outline : outlines) {
                Mobj mobj = outline.there();
                Mobj twin = outline.here();
                double x = Fixed.toDouble(mobj.x);
                double y = Fixed.toDouble(mobj.y);
                double radius = map.pixelRadius(mobj) / map.viewport().scale();
                if (twin != null) {
                    map.line(mobj, twin, map.dotted(Ink.BRANCH, 1.2).alpha(0.8));
                }
                if (!map.shows(x, y)) {
                    continue;
                }
                map.path(Box.around(x, y, radius).corners(), true, pen);
                double facing = Math.toRadians(Angle.toDegrees(mobj.angle));
                if (isAlive(mobj)) {
                    map.line(x, y, x + radius * Math.cos(facing), y + radius * Math.sin(facing), pen);
                } else {
                    map.symbol(Symbol.CROSS, x, y, Math.min(6, map.pixelRadius(mobj) * 0.7), pen.colour());
                }
                if ((twin != null && twin.id == selected)
                        || (mobj.thingNumber >= 0 && outlines.size() <= MOST_LABELS)) {
                    map.label(mobj.type.title() + " in " + branch, mobj, Ink.BRANCH);
                }
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return outlines.stream()
                    .map(Outline::there)
                    .filter(mobj -> Math.max(Math.abs(Fixed.toDouble(mobj.x) - x), Math.abs(Fixed.toDouble(mobj.y) - y))
                            <= Fixed.toDouble(mobj.radius) + reach)
                    .map(mobj -> "In " + branch + ", " + mobj.type.title() + " " + mobj.id + " is here, in "
                            + mobj.state.name() + " with health " + mobj.health + ".")
                    .findFirst()
                    .orElse(null);
        }
    }
}
