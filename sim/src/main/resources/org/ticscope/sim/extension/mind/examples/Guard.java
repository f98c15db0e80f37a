import java.util.List;
import org.ticscope.mind.*;

/** The guard of the scene guard-post. Its fields are its memory from one tic to the next. */
public class Guard implements Mind {
    private static final int PATIENCE = 70; // Two seconds.

    private Point lead; // Where the player may be, or null if it has no idea.
    private int waited;

    @Override
    public void think(Self me) {
        Thing player = me.player();
        if (me.health() < 0.3 * me.fullHealth()) {
            me.pace("run");
            me.goTo(me.place("refuge"));
        } else if (me.sees(player)) {
            follow(player.position());
            fight(me, player);
        } else if (me.hears(player)) {
            me.note("Who fired?");
            follow(me.lastHeard());
        } else if (lead != null) {
            search(me);
        } else {
            me.patrol(List.of(me.place("a"), me.place("b")));
        }
    }

    private void follow(Point place) {
        lead = place;
        waited = 0;
    }

    private void fight(Self me, Thing player) {
        if (!me.isBusy() && !me.attack(player).ok()) {
            me.goTo(player.position());
        }
    }

    private void search(Self me) {
        me.drawCircle(lead, 48, "yellow");
        if (me.distanceTo(lead) > 48) {
            me.goTo(lead);
            return;
        }
        me.stop();
        waited++;
        if (waited == PATIENCE) {
            me.note("Nobody here.");
            lead = null;
        }
    }
}
