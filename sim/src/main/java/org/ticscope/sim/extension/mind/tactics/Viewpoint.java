package org.ticscope.sim.extension.mind.tactics;

import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.senses.Sight;
import org.ticscope.sim.probe.Probe;

/** P_CheckSight between one place and many, as if a mobj stood at each. The checks are too many to report. */
public final class Viewpoint {
    private final World world;
    private final Sight sight;
    private final Mobj like;
    private final Mobj watcher;

    public Viewpoint(World world, Mobj like, Spot place) {
        this.world = world;
        this.sight = new Sight(world, new Probe());
        this.like = like;
        this.watcher = standIn(place.x(), place.y());
    }

    private Mobj standIn(int x, int y) {
        return world.mobjs.standIn(like, x, y);
    }

    public boolean sees(Spot place) {
        return sight.canSee(watcher, standIn(place.x(), place.y()));
    }

    boolean isSeenFrom(Spot place) {
        return sight.canSee(standIn(place.x(), place.y()), watcher);
    }

    /** Doom looks only at a centre, but a shot can hit a corner. */
    boolean seesAnyOfBoxAt(Spot place) {
        int half = like.radius;
        return sees(place)
                || sees(new Spot(place.x() - half, place.y() - half))
                || sees(new Spot(place.x() + half, place.y() - half))
                || sees(new Spot(place.x() - half, place.y() + half))
                || sees(new Spot(place.x() + half, place.y() + half));
    }
}
