package org.ticscope.sim.debug.explain.ask;

import static org.ticscope.sim.debug.explain.ask.Inquiry.when;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ticscope.sim.debug.explain.OperandWords;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.play.monsters.Walking;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** "Why this direction?" The answer is its last choice: the candidate that won, and those that lost before it. */
record WhyThisDirection(Inquiry inquiry) {
    void answer() {
        Mobj mobj = inquiry.mobj;
        if (inquiry.doing == StateGroup.SPAWN) {
            inquiry.sayAsleep("so it walks nowhere");
            return;
        }
        Optional<Step> last = inquiry.lastAbout(Routine.CHOOSE_DIRECTION);
        if (last.isEmpty()) {
            inquiry.say(
                    Cause.NOT_CHOSEN_YET,
                    "It has not chosen a direction yet. Every mobj starts with east, whichever way it faces.");
        } else if (last.get()
                .child(Fact.DIRECTION_CHOSEN)
                .filter(chosen -> chosen.operand("direction") == mobj.moveDir)
                .isPresent()) {
            tell(last.get());
        } else if (mobj.moveDir == Direction.NONE) {
            Step bump = inquiry.lastAbout(Routine.STEP).orElse(last.get());
            inquiry.say(
                    Cause.BUMPED_A_LINE,
                    bump,
                    "It has no direction: bumping into a special line " + when(bump) + " made it forget it.");
        } else {
            inquiry.sayEdited("Its direction, " + OperandWords.direction(mobj.moveDir) + ", was set by an edit.");
        }
    }

    private void tell(Step choice) {
        List<Step> tries = choice.children().stream()
                .filter(child -> child.topic() == Routine.TRY_DIRECTION)
                .toList();
        if (!choice.outcome()) {
            inquiry.say(
                    Cause.BOXED_IN, choice, "It stands still: " + when(choice) + " all eight directions were blocked.");
        } else {
            Step winner = tries.get(tries.size() - 1);
            String direction = OperandWords.direction(winner.operand("direction"));
            if (inquiry.mobj.moveDir == Direction.NONE) {
                inquiry.say(
                        Cause.BUMPED_A_LINE,
                        winner,
                        "It has no direction: " + when(choice) + " it tried " + direction
                                + ", bumped into a special line, and forgot it.");
            } else {
                inquiry.say(
                        causeOf(winner),
                        winner,
                        "It chose " + direction + " " + when(choice) + ", " + winner.clause() + "." + occasion(choice));
            }
        }
        choice.children().stream()
                .filter(skip -> choice.outcome()
                        && skip.topic() == Fact.DIRECTION_SKIPPED
                        && skip.operand("direction") != Direction.NONE
                        && skip.operand("candidate") <= Walking.Candidate.SECOND_AXIS.ordinal())
                .forEach(skip -> inquiry.say(
                        Cause.WOULD_REVERSE,
                        skip,
                        "It skipped " + OperandWords.direction(skip.operand("direction"))
                                + ", toward its target, since turning right round is the last resort."));
        Set<Integer> told = new HashSet<>();
        for (Step attempt : tries) {
            if (!attempt.outcome() && told.add(attempt.operand("direction"))) {
                inquiry.say(
                        Cause.WAY_BLOCKED,
                        attempt.decidingStep(),
                        "It " + (told.size() == 1 ? "first" : "then") + " tried "
                                + OperandWords.direction(attempt.operand("direction")) + ": " + attempt.clause() + ".");
            }
        }
        if (choice.outcome()) {
            byChance(choice, tries.get(tries.size() - 1));
        }
    }

    /** What put the winner before the candidates that were never tried. */
    private void byChance(Step choice, Step winner) {
        Cause cause = causeOf(winner);
        Optional<Step> order = cause == Cause.AXIS
                ? choice.child(Rule.VERTICAL_GAP_LARGER).or(() -> choice.child(Rule.AXES_SWAPPED_BY_CHANCE))
                : cause == Cause.SWEEP ? choice.child(Rule.SWEEPS_ANTICLOCKWISE) : Optional.empty();
        order.ifPresent(test -> inquiry.say(cause, test, test.text()));
    }

    private static String occasion(Step choice) {
        return choice.parent()
                .flatMap(chase -> chase.child(Routine.STEP)
                        .map(step -> step.operand("direction") == Direction.NONE
                                ? "it had no direction"
                                : "its way " + OperandWords.direction(step.operand("direction")) + " was "
                                        + step.clause())
                        .or(() -> chase.child(Rule.KEEPS_DIRECTION)
                                .or(() -> chase.child(Rule.JUST_ATTACKED))
                                .map(Step::clause)))
                .map(reason -> " It had to choose because " + reason + ".")
                .orElse("");
    }

    private static Cause causeOf(Step attempt) {
        return switch (Walking.Candidate.values()[attempt.operand("candidate")]) {
            case DIAGONAL -> Cause.DIAGONAL;
            case FIRST_AXIS, SECOND_AXIS -> Cause.AXIS;
            case OLD_DIRECTION -> Cause.OLD_DIRECTION;
            case SWEEP -> Cause.SWEEP;
            case REVERSE -> Cause.REVERSE;
        };
    }
}
