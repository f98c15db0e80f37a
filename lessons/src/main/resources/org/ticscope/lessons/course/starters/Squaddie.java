import org.ticscope.mind.*;

/** Assignment 6. As it stands each soldier fires when it sees the player, whoever is in the way, and tells nobody. */
public class Squaddie implements Mind {
    @Override
    public void think(Self me) {
        Thing player = me.player();
        // TODO: share what is seen, spread out round the player, mind the line of fire, and fall back when wounded.
        if (me.sees(player)) {
            me.attack(player);
        }
    }
}
