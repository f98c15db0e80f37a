package org.ticscope.sim.extension.body;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;

/** What a {@link Body} keeps between tics. Every field is a value, so a clone is a copy. */
public final class Motor implements Cloneable {
    /** A list has no A_Look, so this stands for waking: it has noticed its target, been hit, or acted as if it had. */
    public boolean woken;

    /** The places of its patrol. */
    public List<Spot> stops = List.of();

    Activity activity = Activity.STANDING;
    Pace pace = Pace.JOG;

    @Nullable
    Journey journey;

    /** The goal to which it last found no route, and when. */
    @Nullable
    Spot unreachable;

    int unreachableAt;
    int patrolStop;
    int wantedAngle;
    boolean oneShot;
    boolean strikesBackwards;

    /** The level's time when it was last moved by a step. */
    int steppedAt = -1;

    /** The mobj being attacked, and whether it only marks a place. */
    int victim;

    boolean victimIsMarker;

    public Motor copy() {
        try {
            return (Motor) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    public Activity activity() {
        return activity;
    }

    /** The mobj that it last attacked, or 0. */
    public int victim() {
        return victim;
    }

    public @Nullable Route route() {
        return journey == null ? null : journey.route();
    }
}
