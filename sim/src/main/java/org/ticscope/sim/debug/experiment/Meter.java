package org.ticscope.sim.debug.experiment;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Topic;

/** Follows one run and takes its measures, of one monster or of all. */
final class Meter implements Listener {
    /** A monster has reached the player when the gap between their boxes is no more than this. */
    private static final int TOUCHING = Fixed.of(24);

    private final World world;
    private final int watched;
    private final int firstTic;
    private final Map<Measure, Integer> values = new EnumMap<>(Map.of(Measure.DAMAGE_DEALT, 0, Measure.INFIGHTS, 0));

    /** With 0 for the watched id, it watches every monster. */
    Meter(World world, int watched) {
        this.world = world;
        this.watched = watched;
        firstTic = world.tic;
        if (world.level.thinkers.count(mobj -> counts(mobj) && mobj.target != null) > 0) {
            values.put(Measure.TIME_TO_WAKE, 0);
        }
        afterTic();
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        if (topic == Fact.WOKE && isWatched(a)) {
            values.putIfAbsent(Measure.TIME_TO_WAKE, world.tic + 1 - firstTic);
        } else if (topic == Fact.DAMAGED && isPlayer(a) && isWatched(b)) {
            values.merge(Measure.DAMAGE_DEALT, c, Integer::sum);
        } else if (topic == Fact.TARGET_SET
                && c != 0
                && !isPlayer(c)
                && isMonster(world.level.mobj(a))
                && isMonster(world.level.mobj(c))
                && (watched == 0 || watched == a || watched == c)) {
            values.merge(Measure.INFIGHTS, 1, Integer::sum);
        }
    }

    void afterTic() {
        if (!values.containsKey(Measure.TIME_TO_REACH) && world.level.thinkers.count(this::touchesPlayer) > 0) {
            values.put(Measure.TIME_TO_REACH, world.tic - firstTic);
        }
    }

    Map<Measure, Integer> finish() {
        values.put(Measure.SURVIVORS, world.level.thinkers.count(mobj -> counts(mobj) && mobj.health > 0));
        return Map.copyOf(values);
    }

    private boolean touchesPlayer(Mobj mobj) {
        Mobj body = world.players[world.options.viewedPlayer()].mobj;
        return body != null
                && counts(mobj)
                && mobj.health > 0
                && Math.max(Math.abs(mobj.x - body.x), Math.abs(mobj.y - body.y)) - mobj.radius - body.radius
                        <= TOUCHING;
    }

    private boolean isPlayer(int id) {
        return Arrays.stream(world.players).anyMatch(player -> player.mobj != null && player.mobj.id == id);
    }

    private boolean isWatched(int id) {
        return watched == 0 ? isMonster(world.level.mobj(id)) : id == watched;
    }

    private boolean counts(Mobj mobj) {
        return watched == 0 ? isMonster(mobj) : mobj.id == watched;
    }

    private static boolean isMonster(@Nullable Mobj mobj) {
        return mobj != null && ((mobj.info.flags() & Flags.COUNTKILL) != 0 || mobj.type == MobjType.SKULL);
    }
}
