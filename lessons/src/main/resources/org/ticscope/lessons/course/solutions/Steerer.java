import java.util.*;
import org.ticscope.mind.*;

/** Each behaviour shapes the velocity that is wanted, and one limited force closes the gap to it. */
public class Steerer implements Mind {
    private static final double MOST_FORCE = 0.1;
    private static final double SLOWING_DISTANCE = 64;
    private static final double LOOK_AHEAD = 170;
    /** Two squares touch corner to corner at 43. */
    private static final double CLEARANCE = 56;
    private static final double ELBOW_ROOM = 130;

    private final List<Point> barrels = new ArrayList<>();
    private final List<Thing> others = new ArrayList<>();
    private Thing target;
    private boolean targetMoves;
    private double speed;

    @Override
    public void think(Self me) {
        if (target == null) {
            lookRound(me);
        }
        Point here = me.position();
        Point velocity = me.velocity();
        Point aim = targetMoves ? meetingPoint(here) : target.position();
        Point wanted = targetMoves ? aim.minus(here).withLength(speed) : arrive(here, aim);
        wanted = avoid(here, wanted, here.distanceTo(aim)).plus(separation(here)).limitedTo(speed);
        me.steer(velocity.plus(wanted.minus(velocity).limitedTo(MOST_FORCE)));
    }

    private void lookRound(Self me) {
        target = me.thing("target");
        targetMoves = target.isMonster();
        speed = me.speed();
        others.addAll(me.squadmates());
        for (Thing thing : me.thingsNear(4096)) {
            if (thing.kind().equals("barrel")) {
                barrels.add(thing.position());
            }
        }
    }

    private Point arrive(Point here, Point place) {
        return place.minus(here).times(speed / SLOWING_DISTANCE).limitedTo(speed);
    }

    /** The first place on the target's course that can be reached in time, or else the nearest miss. */
    private Point meetingPoint(Point here) {
        Point start = target.position();
        Point course = target.velocity();
        Point best = start;
        double least = Double.MAX_VALUE;
        for (int tics = 0; tics < 300 && least > 0; tics += 2) {
            Point there = start.plus(course.times(tics));
            double shortBy = here.distanceTo(there) - speed * tics;
            if (shortBy < least) {
                least = shortBy;
                best = there;
            }
        }
        return best;
    }

    /** Turns on to the tangent of the nearest barrel that is in the way. */
    private Point avoid(Point here, Point wanted, double range) {
        Point ahead = wanted.withLength(1);
        Point left = new Point(-ahead.y(), ahead.x());
        Point nearest = null;
        for (Point barrel : barrels) {
            Point offset = barrel.minus(here);
            boolean blocks = offset.dot(ahead) > 0
                    && offset.length() < Math.min(LOOK_AHEAD, range)
                    && Math.abs(offset.dot(left)) < CLEARANCE;
            if (blocks && (nearest == null || offset.length() < nearest.length())) {
                nearest = offset;
            }
        }
        if (nearest == null) {
            return wanted;
        }
        double turn = Math.toDegrees(Math.asin(Math.min(1, CLEARANCE / nearest.length())));
        return Point.along(nearest.angle() + (nearest.dot(left) > 0 ? -turn : turn)).times(wanted.length());
    }

    private Point separation(Point here) {
        Point push = Point.ZERO;
        for (Thing other : others) {
            Point away = here.minus(other.position());
            push = push.plus(away.withLength(2 * speed * Math.max(0, 1 - away.length() / ELBOW_ROOM)));
        }
        return push;
    }
}
