package org.ticscope.app.features.timeline;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.debug.history.Mark;

/** A row of the timeline for one of the marks that come in crowds. */
enum Lane {
    WAKE_UPS("Wake-ups", Mark.Kind.WOKE, Ink.SEE, "wakes"),
    ATTACKS("Attacks", Mark.Kind.ATTACKED, Ink.MISSILE, "attacks"),
    DEATHS("Deaths", Mark.Kind.DIED, Ink.DEATH, "dies");

    final String title;
    final Mark.Kind kind;
    final Ink ink;
    final String verb;

    Lane(String title, Mark.Kind kind, Ink ink, String verb) {
        this.title = title;
        this.kind = kind;
        this.ink = ink;
        this.verb = verb;
    }
}
