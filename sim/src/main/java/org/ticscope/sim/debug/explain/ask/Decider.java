package org.ticscope.sim.debug.explain.ask;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/**
 * A thinker whose decisions are followed. A monster decides when a state's action runs, when an extension thinks for it
 * and when it is hurt or raised. Anything else has only its turns.
 */
public record Decider(int id, boolean isMonster) {
    /** These test nothing, and only carry out what was decided before. */
    private static final Set<Action> GESTURES = EnumSet.of(
            Action.FACE_TARGET,
            Action.PAIN,
            Action.SCREAM,
            Action.XSCREAM,
            Action.FALL,
            Action.FAT_RAISE,
            Action.SKEL_WHOOSH,
            Action.VILE_START);

    public static Decider of(World world, int thinker) {
        Mobj mobj = world.level.mobj(thinker);
        return new Decider(thinker, mobj != null && mobj.isMonster());
    }

    Predicate<Event> sign() {
        return this::decides;
    }

    /** The outermost decision of this thinker that holds a step. */
    public Optional<Step> decisionAround(Step step) {
        Optional<Step> outer = step.parent().flatMap(this::decisionAround);
        return outer.isEmpty() && decides(step.event()) ? Optional.of(step) : outer;
    }

    /** An action that leaves nothing to chance, after a plug-in has thought for the monster, only carries that thought out. */
    public Step thoughtBehind(Step decision) {
        if (decision.topic() != Routine.ACTION || decision.all().anyMatch(step -> step.kind() == EventKind.DRAW)) {
            return decision;
        }
        return decision.root().children().stream()
                .filter(step ->
                        step.index() < decision.index() && !(step.topic() instanceof Routine) && decides(step.event()))
                .findFirst()
                .orElse(decision);
    }

    /** Whether a turn is this thinker's, or works on it. */
    public boolean isIn(Step turn) {
        return turn.all().anyMatch(step -> step.concerns(id));
    }

    private boolean decides(Event event) {
        Topic topic = event.topic();
        if (topic == Fact.RAISED) {
            return isMonster && event.subject() == id;
        }
        if (event.subject() != id || event.kind() != EventKind.ENTER || topic == EditTopic.EDIT) {
            return false;
        }
        if (!isMonster) {
            return topic == Routine.MOBJ_TURN || topic == Routine.PLAYER_TURN || topic == Routine.SECTOR_TURN;
        }
        return topic == Routine.ACTION
                ? !GESTURES.contains(Action.ALL.get(event.get("action")))
                : topic == Routine.DAMAGE || topic == Routine.RESPAWN_MONSTER || !(topic instanceof Routine);
    }
}
