package org.ticscope.sim.extension.ailist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.ListScript;

/** How far a place in the lists is from a command that attacks, if every test on the way went as needed. */
record WayToAttack(Place attack, int commands) {
    private static final Set<ListCommand> ATTACKS =
            EnumSet.of(ListCommand.TRY_ATTACK_STAND, ListCommand.TRY_PUNCH_OR_KICK);

    static boolean isAttack(@Nullable ListCommand command) {
        return ATTACKS.contains(command);
    }

    static boolean isTest(@Nullable ListCommand command) {
        return command != null && command.jumps() && command.id() > ListCommand.RETURN.id();
    }

    /** The shortest, found breadth first. */
    static Optional<WayToAttack> from(Place start, ListScript script, int returnList) {
        Map<Place, Integer> distances = new HashMap<>(Map.of(start, 0));
        Deque<Place> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Place place = waiting.removeFirst();
            int distance = distances.getOrDefault(place, 0);
            AiList list = script.find(place.list());
            if (list == null || place.offset() >= list.length()) {
                continue;
            }
            Instruction instruction = list.at(place.offset());
            if (isAttack(instruction.command())) {
                return Optional.of(new WayToAttack(place, distance));
            }
            for (Place next : successors(list, instruction, returnList)) {
                if (distances.putIfAbsent(next, distance + 1) == null) {
                    waiting.addLast(next);
                }
            }
        }
        return Optional.empty();
    }

    private static List<Place> successors(AiList list, Instruction instruction, int returnList) {
        ListCommand command = instruction.command();
        if (command == ListCommand.ENDLIST) {
            return List.of();
        }
        if (command == ListCommand.RETURN) {
            return List.of(new Place(returnList, 0));
        }
        if (command == ListCommand.SET_AILIST && instruction.operand(0) == Codes.SELF) {
            return List.of(new Place(instruction.operand(1), 0));
        }
        return isTest(command)
                ? List.of(after(list, instruction, true), after(list, instruction, false))
                : List.of(after(list, instruction, command != null && command.jumps()));
    }

    /** Where a command leads if it jumps, or if it does not. A missing label restarts the list. */
    static Place after(AiList list, Instruction instruction, boolean jumps) {
        return new Place(list.id(), jumps ? Math.max(0, list.findLabel(instruction)) : instruction.end());
    }
}
