package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** Something happens to a mobj. */
public record OnEvent(int mobj, What what) implements Trigger {
    /** What happens. */
    public enum What {
        WAKES(Fact.WOKE, "wakes"),
        RETARGETS(Fact.TARGET_SET, "changes target"),
        ATTACKS(Fact.ATTACKED, "attacks"),
        IS_DAMAGED(Fact.DAMAGED, "takes damage"),
        DIES(Fact.KILLED, "dies"),
        IS_CRUSHED(Fact.CRUSHED_TO_GIBS, "is crushed to gibs"),
        IS_RAISED(Fact.RAISED, "is raised"),
        TELEPORTS(Fact.TELEPORTED, "teleports");

        private final Fact fact;
        private final String words;

        What(Fact fact, String words) {
            this.fact = fact;
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    @Override
    public TriggerWatch arm(Game game) {
        // Being hurt again by the same attacker sets the target again, which changes nothing.
        return (world, event) -> event.is(what.fact)
                && Trigger.concerns(event, mobj)
                && (what != What.RETARGETS || event.get("from") != event.get("to"));
    }

    @Override
    public String describe(World world) {
        return Trigger.who(world, mobj) + " " + what.words;
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY;
    }
}
