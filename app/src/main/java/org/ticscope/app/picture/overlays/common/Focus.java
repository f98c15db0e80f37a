package org.ticscope.app.picture.overlays.common;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Chooses whom the overlays show in detail, so that they are never empty and a crowd never floods them. */
public final class Focus {
    private Focus() {}

    public static double x(Mobj mobj) {
        return Fixed.toDouble(mobj.x);
    }

    public static double y(Mobj mobj) {
        return Fixed.toDouble(mobj.y);
    }

    /** The thinker whose turn the cursor is inside, or 0. */
    public static int thinking(Frame frame) {
        TicRecording recording = frame.recording();
        return recording == null ? 0 : recording.turnAt(frame.cursor().step());
    }

    /** The selected mobj, or else the monster that is thinking, the one nearest the player, or the player. */
    public static @Nullable Mobj mobj(Frame frame, View view) {
        Mobj selected = view.selectedMobj(frame.world());
        if (selected != null) {
            return selected;
        }
        Mobj thinking = frame.recording() == null ? null : frame.world().level.mobj(thinking(frame));
        if (thinking != null && thinking.isMonster()) {
            return thinking;
        }
        Mobj player = frame.world().viewedPlayer().mobj;
        List<Mobj> nearest = nearest(frame.world(), player, 1, Mobj::isMonster);
        return nearest.isEmpty() ? player : nearest.get(0);
    }

    /** The few mobjs nearest to another that pass a test, nearest first. */
    public static List<Mobj> nearest(World world, @Nullable Mobj centre, int most, Predicate<Mobj> wanted) {
        if (centre == null) {
            return List.of();
        }
        Comparator<Mobj> nearer =
                Comparator.comparingDouble(mobj -> Math.abs(x(mobj) - x(centre)) + Math.abs(y(mobj) - y(centre)));
        var best = new PriorityQueue<Mobj>(nearer.reversed());
        for (Thinker thinker : world.level.thinkers) {
            if (thinker instanceof Mobj mobj
                    && !mobj.removed
                    && (best.size() < most || nearer.compare(mobj, best.element()) < 0)
                    && wanted.test(mobj)) {
                best.add(mobj);
                if (best.size() > most) {
                    best.remove();
                }
            }
        }
        return best.stream().sorted(nearer).toList();
    }

    /** The mobjs in view that pass a test, or none if there are more than can be read. */
    public static List<Mobj> inView(MapPainter map, World world, int most, Predicate<Mobj> wanted) {
        List<Mobj> shown = new ArrayList<>();
        for (Thinker thinker : world.level.thinkers) {
            if (thinker instanceof Mobj mobj && !mobj.removed && map.shows(x(mobj), y(mobj)) && wanted.test(mobj)) {
                if (shown.size() == most) {
                    return List.of();
                }
                shown.add(mobj);
            }
        }
        return shown;
    }

    /** The mobj that the pointer is on. */
    public static @Nullable Mobj under(World world, @Nullable Subject subject) {
        return subject == null ? null : subject.mobjIn(world);
    }
}
