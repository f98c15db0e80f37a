package org.ticscope.sim.debug.explain.ask;

import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.text.English;

/** Reads from a P_LineAttack why it did not hit a target. The two mobjs are as they stood at the shot. */
record BulletFate(Step shot, Mobj shooter, Mobj target) {
    ShotFate find() {
        String name = shot.story().nameOf(target.id);
        Optional<Step> met = last(step -> step.topic() == Rule.SHOT_HITS_THING && step.operand("thing") == target.id);
        if (met.isPresent()) {
            return atTheTarget(met.get(), name);
        }
        var seen = Sighting.of(target, shooter.x, shooter.y, shot.operand("angle"));
        double range = Fixed.toDouble(shot.operand("range"));
        if (seen.gap() > 0 || seen.along() < 0) {
            return fate(Cause.WENT_WIDE, shot, "went " + seen.wideBy(seen.gap()) + " " + name);
        }
        Optional<Step> stop = last(step ->
                (step.topic() == Rule.LINE_STOPS_SHOT || step.topic() == Rule.SHOT_HITS_THING) && step.outcome());
        double flown = last(step -> step.topic() == Fact.INTERCEPT_VISITED)
                .map(entry -> range * Fixed.toDouble(entry.operand("fraction")))
                .orElse(0.0);
        boolean listed = last(step -> step.topic() == Fact.INTERCEPT_ADDED && step.operand("thing") == target.id)
                .isPresent();
        if (stop.isPresent() && (listed || flown < seen.along())) {
            String early =
                    ", " + English.count(Math.max(1, Math.round(seen.along() - flown)), "unit") + " short of " + name;
            return stop.get().topic() == Rule.LINE_STOPS_SHOT
                    ? fate(
                            Cause.HIT_A_WALL,
                            stop.get(),
                            "struck line " + stop.get().operand("line") + early)
                    : fate(
                            Cause.HIT_ANOTHER,
                            stop.get(),
                            "struck " + shot.story().nameOf(stop.get().operand("thing")) + early);
        }
        if (seen.along() > range) {
            return fate(
                    Cause.FELL_SHORT,
                    shot,
                    "reaches " + Math.round(range) + " units, and " + name + " was " + Math.round(seen.along())
                            + " away");
        }
        return passedThrough(seen, listed, name);
    }

    private ShotFate atTheTarget(Step test, String name) {
        if (test.outcome()) {
            boolean harmless = last(step -> step.topic() == Routine.DAMAGE && !step.outcome())
                    .isPresent();
            return fate(Cause.SHOT_HIT, test, "did hit " + name + (harmless ? ", but could do no harm" : ""));
        }
        boolean over = test.operand("slope") > test.operand("head");
        double slopes = Fixed.toDouble(Math.abs(test.operand("slope") - test.operand(over ? "head" : "feet")));
        long units = Math.max(
                1,
                Math.round(slopes
                        * Sighting.of(target, shooter.x, shooter.y, shot.operand("angle"))
                                .along()));
        return fate(
                over ? Cause.WENT_OVER : Cause.WENT_UNDER,
                test,
                "passed " + English.count(units, "unit") + (over ? " over " : " under ") + name);
    }

    private ShotFate passedThrough(Sighting seen, boolean listed, String name) {
        String through = "went through " + name;
        if (target.isGhost()) {
            return fate(Cause.TARGET_IS_A_GHOST, shot, through + ", a ghost, which has no width to hit");
        }
        if (listed) {
            return fate(Cause.SHOT_HIT, shot, "came when " + name + " was already dead");
        }
        return last(step -> step.topic() == Fact.THING_BESIDE_TRACE && step.operand("thing") == target.id)
                .map(beside -> fate(Cause.WENT_WIDE, beside, "went " + seen.wideBy(0) + " " + name))
                .orElseGet(
                        () -> fate(
                                Cause.NOT_IN_BLOCKMAP,
                                shot,
                                through
                                        + ". A thing is listed only in the blockmap cell of its centre, and the shot did not search that cell"));
    }

    /** Its own trace's events only: a victim that wakes may start traces of its own. */
    private Optional<Step> last(Predicate<Step> wanted) {
        return shot.child(Routine.TRACE).stream()
                .flatMap(trace -> trace.children().stream())
                .filter(wanted)
                .reduce((earlier, later) -> later);
    }

    private static ShotFate fate(Cause cause, Step evidence, String words) {
        return new ShotFate(cause, evidence.cursor(), words);
    }
}
