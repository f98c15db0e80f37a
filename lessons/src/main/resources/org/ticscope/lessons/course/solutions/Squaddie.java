import java.util.*;
import org.ticscope.mind.*;

/** The first to see the player posts the sighting. Each then takes a bearing of its own, and fires when its line is clear. */
public class Squaddie implements Mind {
    private static final double[] BEARINGS = {0, 31, -31, 62};
    private static final double RANGE = 230;
    private static final double WALK = 1400;
    /** A zombieman's bullet strays by up to 22 degrees. */
    private static final double CONE = 24;
    /** A squadmate's width, and how far it can run while the gun comes up. */
    private static final double MARGIN = 80;
    private static final int WOUNDED = 10;

    private Thing player;
    private int number;
    /** Where the player was when it chose its post. */
    private Point plannedFor;
    private Point post;
    private boolean hiding;

    @Override
    public void think(Self me) {
        if (player == null) {
            player = me.player();
            number = me.rank();
            me.pace("run");
        }
        if (me.isBusy()) {
            return;
        }
        boolean sees = me.sees(player);
        Point enemy = sees ? player.position() : me.sharedPlace("enemy");
        if (enemy == null) {
            return;
        }
        boolean wounded = me.health() < WOUNDED;
        if (plannedFor == null || plannedFor.distanceTo(enemy) > 96 || wounded != hiding) {
            plan(me, enemy, wounded);
        }
        if (post != null && (hiding || me.distanceTo(post) > 12)) {
            me.goTo(post);
        } else if (sees && !hiding && isClear(me, enemy)) {
            me.attack(player);
        }
    }

    private void plan(Self me, Point enemy, boolean wounded) {
        Point known = me.sharedPlace("enemy");
        if (known == null || known.distanceTo(enemy) > 96) {
            me.sharePlace("enemy", enemy);
            me.sharePlace("front", me.position());
        }
        plannedFor = enemy;
        hiding = wounded;
        post = hiding ? me.nearestCover(enemy, WALK) : firingPost(me, enemy);
    }

    private Point firingPost(Self me, Point enemy) {
        double bearing = me.sharedPlace("front").minus(enemy).angle() + BEARINGS[number % BEARINGS.length];
        Point ideal = enemy.plus(Point.along(bearing).times(RANGE));
        return me.firingPoints(enemy, WALK).stream()
                .min(Comparator.comparingDouble(ideal::distanceTo))
                .orElse(enemy);
    }

    private boolean isClear(Self me, Point enemy) {
        Point here = me.position();
        for (Thing mate : me.squadmates()) {
            Point offset = mate.position().minus(here);
            double width = Math.toDegrees(Math.atan2(MARGIN, offset.length()));
            double off = Math.abs(Math.IEEEremainder(offset.angle() - enemy.minus(here).angle(), 360));
            if (off < CONE + width && me.sees(mate)) {
                return false;
            }
        }
        return true;
    }
}
