package org.ticscope.app.features.tactics;

import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The living monster that an overlay shows in detail, with its seat if it has a mind. */
record Featured(Mobj mobj, @Nullable Seat seat) {
    /** The one selected or thinking, or else the first whose mind has something to show, or the nearest to the player. */
    static @Nullable Featured in(Frame frame, View view, Predicate<Seat> hasSomething) {
        World world = frame.world();
        Minds minds = Minds.in(world);
        return Stream.concat(
                        Stream.of(view.selectedThinker(), Focus.thinking(frame)),
                        minds.seats().entrySet().stream()
                                .filter(seat -> hasSomething.test(seat.getValue()))
                                .map(Map.Entry::getKey))
                .map(world.level::mobj)
                .filter(Featured::isLiving)
                .findFirst()
                .or(() -> Focus.nearest(world, world.viewedPlayer().mobj, 1, Featured::isLiving).stream()
                        .findFirst())
                .map(mobj -> new Featured(mobj, minds.seatOf(mobj.id)))
                .orElse(null);
    }

    static boolean isLiving(@Nullable Mobj mobj) {
        return mobj != null && !mobj.removed && mobj.isMonster() && mobj.health > 0;
    }

    Point place() {
        return Spot.of(mobj).point();
    }
}
