import java.util.List;
import org.ticscope.mind.*;

/** A hierarchical machine: an outer state's transitions are tried before those of the states inside it. */
public class Sentry implements Mind {
    enum State { PATROL, REST, CHALLENGE, ATTACK, SEARCH, RETREAT }

    private static final int SECOND = 35;

    private State state = State.PATROL;
    private int timer;
    private List<Point> stops;
    /** The duty's history, which outlasts every interruption. */
    private int stop;
    private Point lead;
    private Thing player;
    private int fullHealth;

    @Override
    public void think(Self me) {
        if (stops == null) {
            stops = List.of(me.place("a"), me.place("b"), me.place("c"));
            player = me.player();
            fullHealth = me.fullHealth();
        }
        State next = next(me);
        if (next != state) {
            enter(next);
        }
        act(me);
        me.watch("state", state.name().toLowerCase());
    }

    private State next(Self me) {
        double health = (double) me.health() / fullHealth;
        if (health < 0.3 || state == State.RETREAT) {
            return health >= 0.8 ? State.PATROL : State.RETREAT;
        }
        if (me.sees(player)) {
            lead = player.position();
            return switch (state) {
                case PATROL, REST -> State.CHALLENGE;
                case CHALLENGE -> timer >= SECOND ? State.ATTACK : state;
                default -> State.ATTACK;
            };
        }
        if (me.hears(player)) {
            lead = me.lastHeard();
            timer = 0;
            return State.SEARCH;
        }
        return switch (state) {
            case PATROL -> me.distanceTo(stops.get(stop)) < 16 ? State.REST : state;
            case REST -> timer >= SECOND ? State.PATROL : state;
            case ATTACK -> State.SEARCH;
            case SEARCH -> timer >= 2 * SECOND ? State.PATROL : state;
            default -> State.PATROL;
        };
    }

    private void enter(State next) {
        state = next;
        timer = 0;
        if (next == State.REST) {
            stop = (stop + 1) % stops.size();
        }
    }

    private void act(Self me) {
        switch (state) {
            case PATROL -> me.goTo(stops.get(stop));
            case REST -> stand(me);
            case CHALLENGE -> {
                timer++;
                me.face(lead);
            }
            case ATTACK -> me.attack(player);
            case SEARCH -> {
                if (me.distanceTo(lead) < 16) {
                    stand(me);
                } else {
                    me.goTo(lead);
                }
            }
            case RETREAT -> me.goTo(me.place("refuge"));
        }
    }

    private void stand(Self me) {
        timer++;
        me.stop();
    }
}
