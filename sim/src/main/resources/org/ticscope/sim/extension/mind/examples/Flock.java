import org.ticscope.mind.*;

/** Reynolds's flock, for the scene flock. The last number of each force is its weight: try 0 on each in turn. */
public class Flock implements Mind {
    @Override
    public void think(Self me) {
        me.separate(80, 1.5);
        me.align(200, 1);
        me.cohere(320, 1);
        me.wander(0.4);

        me.priority(1); // Walls come first, and the rest get what force is left.
        me.avoidWalls(96, 1);

        me.applyForces();
    }
}
