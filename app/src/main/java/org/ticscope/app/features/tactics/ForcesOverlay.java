package org.ticscope.app.features.tactics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.tactics.Blend;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Steering forces: by name for one monster, and less of them for the rest the more there are in view. */
final class ForcesOverlay extends Overlay {
    static final String NAME = "forces";

    private static final int MOST_FANS = 30;
    private static final int MOST_SUMS = 300;

    ForcesOverlay() {
        super(
                NAME,
                "Steering forces",
                "Each force that a mind steers by, and their sum.",
                Switch.MENU,
                List.of(
                        new LegendEntry(Ink.PATH, Symbol.LINE, "Force times weight"),
                        new LegendEntry(Ink.TRACE, Symbol.PLAY, "Sum (thick)"),
                        new LegendEntry(Ink.TEXT, Symbol.DASHES, "Velocity"),
                        new LegendEntry(Ink.MUTED, Symbol.DOTS, "Outranked by a higher priority")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Featured featured = Featured.in(
                frame, view, seat -> !Blend.forcesIn(seat.jottings()).isEmpty());
        return featured == null ? Sketch.NOTHING : new Fans(frame.world(), featured.mobj());
    }

    private record Fans(World world, Mobj featured) implements Sketch {
        private @Nullable ForceFan fanOf(@Nullable Mobj mobj) {
            Seat seat = mobj == null ? null : Minds.in(world).seatOf(mobj.id);
            return mobj == null || seat == null ? null : ForceFan.of(world, mobj, seat);
        }

        @Override
        public void draw(MapPainter map) {
            Minds minds = Minds.in(world);
            List<Mobj> others =
                    Focus.inView(map, world, MOST_SUMS, mobj -> mobj != featured && minds.seatOf(mobj.id) != null);
            for (Mobj other : others) {
                ForceFan fan = fanOf(other);
                if (fan != null && others.size() <= MOST_FANS) {
                    fan.draw(map, false);
                } else if (fan != null) {
                    fan.drawSum(map);
                }
            }
            ForceFan fan = fanOf(featured);
            if (fan != null) {
                fan.draw(map, true);
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            ForceFan fan = fanOf(Focus.under(world, subject));
            return fan == null ? null : fan.explanation();
        }
    }
}
