package org.ticscope.sim.extension.ailist;

import java.util.List;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a list's run. A runner is a mobj's id, or minus the id of a list that has no body. */
public enum ListTopic implements Topic {
    /** A routine: one character's run for this tic. */
    RUN("mobj mobj, count list, count offset, count runner"),
    /** A routine: one command, by its id. Its outcome is false when its condition or order failed. */
    COMMAND("mobj mobj, count list, count offset, count command, count line, count runner"),
    /** A test: whether a jump found its label. If not, it lands at offset 0. */
    LABEL_FOUND("count label, count offset, count line"),
    /** A test: whether a list that is being entered exists. It is -1 when none was stored. */
    LIST_KNOWN("count list"),
    PLACE_SAVED("count list, count offset"),
    /** The run ended with no yield, so the next starts where this one did. */
    ENDED_UNSAVED("count list, count offset"),
    SHOT_LIST_ENTERED("count list"),
    /** The run used up its budget with no yield. The character runs no more. */
    SOFT_LOCK("mobj mobj, count list, count offset, count commands, count runner"),
    /** A message was shown or logged, numbered from 0 on this level. */
    MESSAGE("mobj mobj, count number"),
    /** A {@link Register} of a character, or of the level, was given a value. */
    STORED("mobj mobj, choice register, count value"),
    /** A draw for call_rng. */
    RANDOM_BYTE("count index, count value"),
    /** A draw for if_can_see_target. */
    SIGHT_ROLL("count index, count value"),
    /** A draw for try_sidestep. */
    SIDE_ROLL("count index, count value"),

    // Each of these tests compares a value with a limit, asking whether it is below or else above.
    TIMER("count sixtieths, count limit, bool below"),
    RANDOM("count value, count limit, bool below"),
    DISTANCE("length distance, length limit, bool below"),
    BEARING("angle offAxis, angle limit, bool below"),
    HEALTH("ratio health, ratio limit, bool below"),
    ALERTNESS("count alertness, count limit, bool below"),
    NOTICES("count roll, count chance, bool below"),
    MEMORY("count ticsAgo, count limit, bool below"),

    /** A test: whether a chr operand names anyone. */
    CHR_PRESENT("count chr, mobj mobj"),
    PAD_PRESENT("count pad"),
    PATH_PRESENT("count path"),
    HEARS("mobj target"),
    /** A test: whether it has ever seen, or else heard, this target. */
    REMEMBERS("bool sight"),
    INJURED("mobj mobj"),
    DEAD("mobj mobj, count health"),
    FLAGS("count flags, count mask, bool wanted"),
    /** A test of its {@link Activity}. */
    DOING("choice activity"),
    DOOR("count tag, count state, count mask");

    /** What a STORED event changed. */
    public enum Register {
        LIST,
        RETURN_LIST,
        SHOT_LIST,
        TIMER,
        TIMER_RUNNING,
        VIEW_DISTANCE,
        BANK_0,
        BANK_1,
        STAGE_FLAGS,
        TARGET,
        PATH,
        ALERTNESS
    }

    private final List<Operand> operands;

    ListTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }

    @Override
    public boolean isMark() {
        return this == SOFT_LOCK || this == MESSAGE;
    }
}
