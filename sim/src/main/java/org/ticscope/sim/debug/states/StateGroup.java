package org.ticscope.sim.debug.states;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.StateId;

/** The part of its life that a mobj is in: the run of states that starts at one of its type's labels. */
public enum StateGroup {
    SPAWN("Spawn", "idle", MobjField.SPAWN_STATE),
    SEE("See", "chasing", MobjField.SEE_STATE),
    MELEE("Melee", "striking", MobjField.MELEE_STATE),
    MISSILE("Missile", "attacking", MobjField.MISSILE_STATE),
    PAIN("Pain", "in pain", MobjField.PAIN_STATE),
    DEATH("Death", "dead", MobjField.DEATH_STATE),
    EXTREME_DEATH("Extreme death", "gibbed", MobjField.EXTREME_DEATH_STATE),
    RAISE("Raise", "rising", MobjField.RAISE_STATE),
    /** States that no label leads to, such as the arch-vile's healing, which code jumps to by name. */
    OTHER("Other", "busy", null);

    /** The eight groups that have a label, in the table's order. */
    public static final List<StateGroup> LABELLED = List.of(values()).subList(0, OTHER.ordinal());

    private final String title;
    private final String doing;
    private final @Nullable MobjField label;

    StateGroup(String title, String doing, @Nullable MobjField label) {
        this.title = title;
        this.doing = doing;
        this.label = label;
    }

    /** Doom's name for the label. */
    public String title() {
        return title;
    }

    /** Plain words that complete "the imp is ...". */
    public String doing() {
        return doing;
    }

    /** The state in which a type enters this group, or 0 if it has none. */
    public int entry(MobjInfo info) {
        return label == null ? StateId.NULL : info.get(label);
    }
}
