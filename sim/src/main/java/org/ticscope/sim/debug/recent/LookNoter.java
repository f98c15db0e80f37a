package org.ticscope.sim.debug.recent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Routine;

/** Picks one tic's looks out of its events. */
final class LookNoter {
    /** Of the looks that found someone, and again of those that did not. */
    private static final int MOST = 64;

    private final int tic;
    private final List<Look> looks = new ArrayList<>();
    private @Nullable Look inHand;
    private int found;
    private int failed;
    private int lastToSee;

    LookNoter(int tic) {
        this.tic = tic;
    }

    /** A routine has ended. */
    void ended(Event end) {
        if (end.topic() == Routine.CHECK_SIGHT) {
            Event inside = end.inside();
            if (inside != null
                    && inside.topic() == Routine.LOOK_FOR_PLAYERS
                    && (end.outcome() ? found : failed) < MOST) {
                // Until the look is over, all that is known of a clear line is that it may be behind.
                inHand = new Look(
                        tic,
                        end.subject(),
                        end.outcome() ? Look.Result.BEHIND : Look.Result.BLOCKED,
                        end.units("fromX"),
                        end.units("fromY"),
                        end.units("toX"),
                        end.units("toY"));
            }
        } else if (end.topic() == Routine.LOOK_FOR_PLAYERS) {
            Look look = inHand;
            inHand = null;
            lastToSee = end.outcome() ? end.subject() : 0;
            if (look != null && end.outcome()) {
                found++;
                looks.add(new Look(
                        tic, look.mobj(), Look.Result.SAW, look.fromX(), look.fromY(), look.toX(), look.toY()));
            } else if (look != null && failed++ < MOST) {
                looks.add(look);
            }
        }
    }

    /** A sleeper listens before it looks, so one that wakes with no look has heard something. */
    void woke(int mobj) {
        if (mobj != lastToSee && found++ < MOST) {
            looks.add(new Look(tic, mobj, Look.Result.HEARD, 0, 0, 0, 0));
        }
    }

    List<Look> looks() {
        return List.copyOf(looks);
    }
}
