package org.ticscope.sim.extension.ailist;

import java.util.Locale;

/** What a character's body is doing. An order starts one, and it carries on while the list waits. */
public enum Activity {
    STANDING,
    GOING,
    PATROLLING,
    SIDESTEPPING,
    TURNING,
    ATTACKING;

    String words() {
        return this == GOING ? "on its way" : name().toLowerCase(Locale.ROOT);
    }

    boolean usesLegs() {
        return this == GOING || this == PATROLLING || this == SIDESTEPPING;
    }

    /** A sentry stands, turns and patrols before it knows of anyone. */
    boolean showsAlarm() {
        return this == GOING || this == SIDESTEPPING || this == ATTACKING;
    }
}
