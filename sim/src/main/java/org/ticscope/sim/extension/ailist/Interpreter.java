package org.ticscope.sim.extension.ailist;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.probe.Probe;

/** The interpreter: one character's run, from its saved place to the next yield. */
final class Interpreter {
    /** The game has no limit, and hangs. No sound list comes near this one. */
    private static final int BUDGET = 2000;
    /** A command that searches for a route counts as this many, so that a loop of them is stopped as promptly. */
    private static final int SEARCH_COST = 100;

    private static final Set<ListCommand> SEARCHING = EnumSet.of(
            ListCommand.TRY_WALK_TO_TARGET,
            ListCommand.TRY_JOG_TO_TARGET,
            ListCommand.TRY_RUN_TO_TARGET,
            ListCommand.TRY_WALK_TO_CHR,
            ListCommand.TRY_JOG_TO_CHR,
            ListCommand.TRY_RUN_TO_CHR,
            ListCommand.WALK_TO_PAD,
            ListCommand.JOG_TO_PAD,
            ListCommand.RUN_TO_PAD,
            ListCommand.START_PATROL);

    private final Turn turn;
    private final Chr chr;
    private final Probe probe;
    /** The list being run, or null once the run is over. */
    private @Nullable AiList list;

    private int offset;
    private boolean yielded;

    Interpreter(Turn turn) {
        this.turn = turn;
        this.chr = turn.chr();
        this.probe = turn.probe();
    }

    /** Runs the character once, and says whether the run ended in a yield. */
    // Rule ListTopic.RUN: An AI list's run
    boolean run() {
        Place start = chr.saved;
        if (start == null || !chr.lockedLoop.isEmpty()) {
            return false;
        }
        probe.enter(ListTopic.RUN, chr.mobj(), start.list(), start.offset(), chr.runner, 0, 0);
        resume(start);
        // > run commands, until a yield or endlist
        Set<Place> lateCommands = new LinkedHashSet<>();
        int commands = 0;
        for (int spent = 0; list != null && spent < BUDGET; commands++) {
            // By half way, a run that will never end is well inside its loop.
            if (spent >= BUDGET / 2) {
                lateCommands.add(new Place(list.id(), offset));
            }
            Instruction instruction = list.at(offset);
            spent += SEARCHING.contains(instruction.command()) ? SEARCH_COST : 1;
            step(list, instruction);
        }
        // > out of budget? it is soft-locked
        if (list != null) {
            chr.lockedLoop = List.copyOf(lateCommands);
            probe.note(ListTopic.SOFT_LOCK, chr.mobj(), list.id(), offset, commands, chr.runner);
        } else if (!yielded) {
            // > no yield? the saved place stays as it was
            probe.note(ListTopic.ENDED_UNSAVED, start.list(), start.offset());
        }
        return probe.leave(ListTopic.RUN, yielded);
    }

    /** A hit only sets a bit. The shot list is entered here, and the interrupted place is forgotten. */
    private void resume(Place start) {
        // > hit, and has a shot list? start at its top
        if (chr.shotPending && chr.shotList != Role.NONE) {
            chr.shotPending = false;
            probe.note(ListTopic.SHOT_LIST_ENTERED, chr.shotList);
            enter(chr.shotList);
        } else {
            // > else start at the saved place @ LIST_KNOWN
            enter(start.list());
            offset = start.offset();
        }
    }

    // Rule ListTopic.COMMAND: One command
    private void step(AiList current, Instruction instruction) {
        offset = instruction.end();
        ListCommand command = instruction.command();
        if (command == null) {
            return;
        }
        int line = probe.isRecording() ? current.lineOf(instruction.offset()) : 0;
        probe.enter(ListTopic.COMMAND, chr.mobj(), current.id(), instruction.offset(), command.id(), line, chr.runner);
        boolean succeeded = execute(current, command, instruction);
        // > an if_ or try_ that succeeded, or a goto:
        if (succeeded && command.jumps()) {
            // >   jump to its label; if missing, to the top
            jump(current, instruction);
        }
        probe.leave(ListTopic.COMMAND, succeeded);
    }

    private boolean execute(AiList current, ListCommand command, Instruction instruction) {
        // > test, store, or start an order
        switch (command) {
            case GOTO_NEXT, GOTO_FIRST, LABEL -> {}
            case YIELD -> saveAndEnd(current);
            case ENDLIST -> list = null;
            case SET_AILIST -> setList(instruction.operand(0), instruction.operand(1));
            case SET_RETURNLIST -> setReturnList(turn.character(instruction.operand(0)), instruction.operand(1));
            case SET_SHOTLIST -> {
                chr.shotList = instruction.operand(0);
                turn.stored(chr, ListTopic.Register.SHOT_LIST, chr.shotList);
            }
            case RETURN -> enter(chr.returnList);
            default -> {
                return Commands.execute(turn, command, instruction);
            }
        }
        return true;
    }

    private void saveAndEnd(AiList current) {
        // > a yield: save the place, and end the run
        chr.saved = new Place(current.id(), offset);
        probe.note(ListTopic.PLACE_SAVED, current.id(), offset);
        yielded = true;
        list = null;
    }

    /** A search that finds no label gives offset 0, so the list silently restarts. */
    private void jump(AiList current, Instruction instruction) {
        int found = current.findLabel(instruction);
        offset = Math.max(found, 0);
        if (probe.isRecording()) {
            probe.test(
                    ListTopic.LABEL_FOUND,
                    found != AiList.NOT_FOUND,
                    instruction.label(),
                    offset,
                    current.lineOf(offset));
        }
    }

    /** Goes on at the start of a list without saving, so the switch is lost unless a yield follows. */
    private void enter(int id) {
        list = turn.lists().script().find(id);
        offset = 0;
        if (list == null) {
            probe.test(ListTopic.LIST_KNOWN, false, id);
        }
    }

    private void setList(int who, int id) {
        if (who == Codes.SELF) {
            enter(id);
            turn.stored(chr, ListTopic.Register.LIST, id);
            return;
        }
        Chr other = turn.character(who);
        if (other != null) {
            other.start(probe.test(ListTopic.LIST_KNOWN, turn.lists().script().find(id) != null, id) ? id : Role.NONE);
            turn.stored(other, ListTopic.Register.LIST, id);
        }
    }

    private void setReturnList(@Nullable Chr whose, int id) {
        if (whose != null) {
            whose.returnList = id;
            turn.stored(whose, ListTopic.Register.RETURN_LIST, id);
        }
    }
}
