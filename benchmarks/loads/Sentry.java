import org.ticscope.mind.*;

/** Ten calls a tic. */
public class Sentry implements Mind {
    private int ticsInSight;
    private Point heading = Point.ZERO;

    public void think(Self me) {
        Thing player = me.player();
        Point here = me.position();
        ticsInSight += me.sees(player) ? 1 : 0;
        boolean isAlarmed = me.hears(player) | me.health() < 10 | me.distanceTo(player.position()) < 128;
        heading = heading.plus(Point.along(360 * me.random())).withLength(4);
        boolean isClear = me.canWalk(here, here.plus(heading.times(4)));
        heading = isClear ? heading : heading.times(-1);
        me.stepToward(here.plus(heading.times(isAlarmed ? 2 : 1)));
    }
}
