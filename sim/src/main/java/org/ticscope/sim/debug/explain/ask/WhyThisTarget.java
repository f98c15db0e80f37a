package org.ticscope.sim.debug.explain.ask;

import static org.ticscope.sim.debug.explain.ask.Inquiry.when;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** "Why this target?" The answer is what last set it, and what has since failed to change it. */
record WhyThisTarget(Inquiry inquiry) {
    void answer() {
        int target = Mobj.idOf(inquiry.mobj.target);
        Optional<Step> last = inquiry.lastAbout(Fact.TARGET_SET);
        boolean edited = last.map(set -> set.operand("to")).orElse(0) != target;
        Cursor since = (edited ? inquiry.last(Sign.any(EditTopic.EDIT)) : last)
                .map(Step::cursor)
                .orElse(Cursor.START);
        boolean unhurt = inquiry.mobj.health == inquiry.mobj.info.spawnHealth()
                && inquiry.archive.run().inputs().edits().isEmpty();
        if (!unhurt) {
            inquiry.archive.last(blowIgnored(target), since, inquiry.now).ifPresent(this::tellIgnored);
        }
        if (edited) {
            inquiry.sayEdited("Its target was set by an edit.");
        } else if (target != 0) {
            tellOrigin(last.orElseThrow());
        } else if (last.isPresent()) {
            inquiry.say(
                    Cause.NO_TARGET,
                    last.get(),
                    "It has no target: it forgot "
                            + last.get().story().nameOf(last.get().operand("from")) + " " + when(last.get()) + ".");
        } else {
            inquiry.say(
                    Cause.NO_TARGET, "It has no target. It gets one by hearing a shot, seeing a player or being hurt.");
        }
    }

    /** A blow by someone other than its target, on whom it did not turn. */
    private Predicate<Event> blowIgnored(int target) {
        int id = inquiry.mobj.id;
        return Sign.by(id, Sign.any(Rule.FREE_TO_RETARGET).or(Sign.any(Rule.ATTACKER_CAN_BE_BLAMED)))
                .and(test -> {
                    int source = Objects.requireNonNull(test.inside()).get("source");
                    return !test.outcome() && source != target && source != id;
                });
    }

    private void tellIgnored(Step test) {
        int source = test.parent().orElseThrow().operand("source");
        String blow = test.story().titleOf(source) + " hurt it " + when(test) + ", but ";
        if (test.topic() == Rule.FREE_TO_RETARGET) {
            inquiry.say(Cause.LOCKED, test, blow + test.clause() + ".");
        } else {
            Mobj attacker = inquiry.world.level.mobj(source);
            boolean vile = attacker == null || attacker.type == MobjType.VILE;
            inquiry.say(
                    vile ? Cause.VILE_NOT_BLAMED : Cause.SCRIPTED,
                    test,
                    blow + (vile ? "no monster ever turns on an arch-vile." : "a flag lets it go unpunished."));
        }
    }

    private void tellOrigin(Step set) {
        Step routine = set.parent().orElse(set);
        String target = set.story().nameOf(set.operand("to"));
        String took = "It took " + target + " as its target " + when(set) + ": ";
        if (routine.topic() == Routine.DAMAGE) {
            boolean byPlayer = inquiry.mobj.target != null && inquiry.mobj.target.type == MobjType.PLAYER;
            inquiry.say(
                    byPlayer ? Cause.RETALIATION : Cause.INFIGHTING,
                    set,
                    took + target + " hurt it for " + routine.operand("damage")
                            + (byPlayer ? "." : ", and a monster turns on whoever does."));
            routine.child(Rule.FREE_TO_RETARGET)
                    .filter(test -> test.operand("threshold") != 0)
                    .ifPresent(
                            test -> inquiry.say(
                                    Cause.VILE_IGNORES_LOCK,
                                    test,
                                    "Any other monster would have been locked on its old target, but an arch-vile ignores the lock."));
        } else if (routine.topic() == Routine.LOOK_FOR_PLAYERS) {
            inquiry.say(Cause.SAW_TARGET, routine.decidingStep(), took + routine.clause() + ".");
            routine.parent()
                    .flatMap(chase -> chase.child(Rule.HAS_LIVE_TARGET))
                    .filter(test -> !test.outcome() && test.operand("target") != 0)
                    .ifPresent(test -> inquiry.say(
                            Cause.OLD_TARGET_DIED,
                            test,
                            "It was looking because " + test.story().nameOf(test.operand("target"))
                                    + ", its old target, was dead."));
        } else if (routine.child(Rule.SECTOR_HEARD_NOISE).isPresent()) {
            Step heard = routine.child(Rule.SECTOR_HEARD_NOISE).orElseThrow();
            inquiry.say(Cause.HEARD_TARGET, heard, took + heard.clause() + ".");
        } else if (routine.child(Rule.TOO_MANY_SOULS).isPresent()) {
            inquiry.say(
                    Cause.INHERITED,
                    set,
                    took + set.story().nameOf(routine.thinker()) + ", which spat it out, passed its own target on.");
        } else if (set.root().topic() == EditTopic.EDIT) {
            inquiry.say(Cause.EDITED, set, took + "an edit set it.");
        } else {
            inquiry.say(Cause.SCRIPTED, set, took + routine.clause() + ".");
        }
    }
}
