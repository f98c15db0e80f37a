package org.ticscope.sim.debug.senses;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Rule;

/** Why an entry let a trace pass, or stopped it. */
public enum Reason {
    /** It has not been visited, or the cursor is before its test. */
    NONE(""),
    OWN_BODY("its own body"),
    NOT_SHOOTABLE("cannot be shot"),
    OVER("went over it"),
    UNDER("went under it"),
    IN_THE_WAY("in the line of fire"),
    OPEN("through the opening"),
    NO_WAY_THROUGH("no way through"),
    USED("a line that can be used");

    private final String words;

    Reason(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** What a visit means if no test follows it: Doom dismisses these entries at a glance. */
    static Reason untested(Excerpt trace, Event visit) {
        int thing = visit.get("thing");
        if (!trace.finished() && visit.equals(trace.events().get(trace.events().size() - 1))) {
            return NONE;
        }
        if (thing != 0) {
            return thing == trace.mobj() ? OWN_BODY : NOT_SHOOTABLE;
        }
        return trace.start().get("purpose") == TracePurpose.USE.ordinal() ? USED : NONE;
    }

    /** What a test says of the entry being visited, or null if it is about something else. */
    static @Nullable Reason of(Event test) {
        if (!(test.topic() instanceof Rule rule)) {
            return null;
        }
        return switch (rule) {
            case LINE_STOPS_SHOT, LINE_STOPS_AIM, LINE_STOPS_USE, LINE_STOPS_SLIDE ->
                test.outcome() ? NO_WAY_THROUGH : OPEN;
            case SHOT_HITS_THING -> ofHeight(test, "slope");
            case THING_WITHIN_AIM -> ofHeight(test, "lowest");
            default -> null;
        };
    }

    private static Reason ofHeight(Event test, String lowestSlope) {
        return test.outcome() ? IN_THE_WAY : test.get("head") < test.get(lowestSlope) ? OVER : UNDER;
    }
}
