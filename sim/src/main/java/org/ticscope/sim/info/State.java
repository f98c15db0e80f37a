package org.ticscope.sim.info;

/**
 * One row of the state table (state_t).
 *
 * @param number DeHackEd's frame number
 * @param sprite an index into {@link Tables#SPRITES}
 * @param tics how long it lasts: 0 chains at once and -1 waits for ever
 */
public record State(
        int number,
        String name,
        int sprite,
        int frame,
        boolean bright,
        int tics,
        Action action,
        int next,
        int misc1,
        int misc2) {
    public State withTics(int newTics) {
        return new State(number, name, sprite, frame, bright, newTics, action, next, misc1, misc2);
    }

    public State withAction(Action newAction) {
        return new State(number, name, sprite, frame, bright, tics, newAction, next, misc1, misc2);
    }

    public State withNext(int newNext) {
        return new State(number, name, sprite, frame, bright, tics, action, newNext, misc1, misc2);
    }
}
