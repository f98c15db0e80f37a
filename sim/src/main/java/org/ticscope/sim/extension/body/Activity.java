package org.ticscope.sim.extension.body;

import java.util.Locale;

/** What a body is doing. An order starts one, and it carries on while its mind waits. */
public enum Activity {
    STANDING,
    GOING,
    PATROLLING,
    SIDESTEPPING,
    TURNING,
    ATTACKING,
    /** Moved a tic at a time by its mind. */
    STEPPING;

    public String words() {
        return this == GOING ? "on its way" : name().toLowerCase(Locale.ROOT);
    }

    boolean usesLegs() {
        return this == GOING || this == PATROLLING || this == SIDESTEPPING || this == STEPPING;
    }

    /** A sentry stands, turns and patrols before it knows of anyone. */
    boolean showsAlarm() {
        return this == GOING || this == SIDESTEPPING || this == STEPPING || this == ATTACKING;
    }
}
