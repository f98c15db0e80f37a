import org.ticscope.mind.*;

/** Each monster that is given this mind has an instance of its own, so fields are its memory. */
public class MyMind implements Mind {
    private int shotsHeard;

    /** Runs once a tic, 35 times a second. Type "me." to see what a monster can sense and do. */
    @Override
    public void think(Self me) {
        Thing player = me.player();
        if (me.sees(player) && me.canWalk(me.position(), player.position())) {
            me.attack(player);
        } else if (me.hears(player)) {
            shotsHeard++;
            me.note("Heard shot " + shotsHeard);
            me.goTo(player.position());
        }
    }
}
