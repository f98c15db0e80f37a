import org.ticscope.mind.*;

/** Assignment 3. As it stands it has two states, and is soon stuck in the second. */
public class Sentry implements Mind {
    enum State { PATROL, REST, CHALLENGE, ATTACK, SEARCH, RETREAT }

    private State state = State.PATROL;

    @Override
    public void think(Self me) {
        state = next(me);
        act(me);
        me.watch("state", state.name().toLowerCase());
    }

    /** The transitions. */
    private State next(Self me) {
        // TODO: the rest of the brief's table.
        return state == State.PATROL && me.distanceTo(me.place("a")) < 16 ? State.REST : state;
    }

    /** What each state does in a tic. */
    private void act(Self me) {
        switch (state) {
            case PATROL -> me.goTo(me.place("a"));
            default -> me.stop();
        }
    }
}
