import org.ticscope.mind.*;

/** Assignment 1. As it stands it jumps to full speed, stops dead, and walks into whatever is in the way. */
public class Steerer implements Mind {
    /** The most that its velocity may change in one tic. */
    static final double MOST_FORCE = 0.1;

    @Override
    public void think(Self me) {
        Thing target = me.thing("target");
        Point wanted = target.position().minus(me.position()).limitedTo(me.speed());
        // TODO: turn the wanted velocity into a force, limit that, and add it to me.velocity().
        // TODO: slow down to arrive, lead a target that moves, go round barrels, and keep apart.
        me.steer(wanted);
    }
}
