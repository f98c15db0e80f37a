package org.ticscope.sim.extension.ailist.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ticscope.sim.text.Problem;

/** Finds the mistakes that assemble: missing labels, and cycles that never yield. */
public final class ListChecker {
    private final ListScript script;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Integer> returnLists = new TreeSet<>();
    /** Where a run can go from each place that can be reached. A yield leads nowhere, since it ends the run. */
    private final Map<Place, List<Place>> sameRun = new LinkedHashMap<>();

    private record Place(AiList list, int offset) {
        Instruction instruction() {
            return list.at(offset);
        }

        int line() {
            return list.lineOf(offset);
        }
    }

    private ListChecker(ListScript script) {
        this.script = script;
    }

    /** The script's errors if it has any, or else its warnings and notes, in order of line. */
    public static List<Problem> check(ListScript script) {
        if (!script.errors().isEmpty()) {
            return script.errors();
        }
        var checker = new ListChecker(script);
        for (AiList list : script.lists()) {
            list.instructions().forEach(instruction -> checker.checkOperands(list, instruction));
        }
        checker.problems.addAll(script.notes());
        checker.explore();
        checker.findCycles();
        return checker.problems.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Problem::line))
                .toList();
    }

    private void checkOperands(AiList list, Instruction instruction) {
        ListCommand command = instruction.command();
        var place = new Place(list, instruction.offset());
        if (command == null) {
            report(Problem.Severity.WARNING, place, "this byte starts no command, and is skipped");
            return;
        }
        if (command.jumps() && list.findLabel(instruction) == AiList.NOT_FOUND) {
            boolean earlier = list.instructions().stream()
                    .anyMatch(other -> other.command() == ListCommand.LABEL && other.label() == instruction.label());
            report(
                    Problem.Severity.WARNING,
                    place,
                    "missing label " + list.labelName(instruction.label())
                            + (earlier ? " after this line (only goto_first searches from the top)" : "")
                            + ": the jump restarts the list");
        }
        int listSlot = command.slots().indexOf(Slot.LIST);
        if (listSlot >= 0 && script.find(instruction.operand(listSlot)) == null) {
            report(
                    Problem.Severity.NOTE,
                    place,
                    "there is no list " + AiList.nameOf(instruction.operand(listSlot))
                            + " here or among the global lists");
        }
        if (command == ListCommand.SET_RETURNLIST) {
            returnLists.add(instruction.operand(1));
        }
        if (command == ListCommand.SHOW_HUDMSG && script.text(instruction.operand(1)) == null) {
            report(
                    Problem.Severity.NOTE,
                    place,
                    "there is no text " + instruction.operand(1) + ", so the message shows its number");
        }
    }

    private void explore() {
        Deque<Place> waiting = new ArrayDeque<>();
        script.lists().forEach(list -> waiting.add(new Place(list, 0)));
        while (!waiting.isEmpty()) {
            Place place = waiting.remove();
            if (sameRun.containsKey(place)) {
                continue;
            }
            List<Place> next = successors(place);
            sameRun.put(place, next);
            waiting.addAll(next);
            if (place.instruction().command() == ListCommand.YIELD) {
                waiting.add(new Place(place.list, place.instruction().end()));
            } else if (place.instruction().command() == ListCommand.ENDLIST
                    && ListKind.of(place.list.id()) != ListKind.CUTSCENE) {
                report(
                        Problem.Severity.NOTE,
                        place,
                        "a run can reach endlist, which saves no place: the next tic repeats the same commands");
            }
        }
    }

    private List<Place> successors(Place place) {
        Instruction instruction = place.instruction();
        ListCommand command = instruction.command();
        var following = new Place(place.list, instruction.end());
        if (command == ListCommand.YIELD || command == ListCommand.ENDLIST) {
            return List.of();
        }
        if (command == ListCommand.RETURN) {
            return startsOf(returnLists);
        }
        if (command == ListCommand.SET_AILIST && instruction.operand(0) == Codes.SELF) {
            return startsOf(Set.of(instruction.operand(1)));
        }
        if (command == null || !command.jumps()) {
            return List.of(following);
        }
        var landing = new Place(place.list, Math.max(0, place.list.findLabel(instruction)));
        return command == ListCommand.GOTO_FIRST || command == ListCommand.GOTO_NEXT
                ? List.of(landing)
                : List.of(following, landing);
    }

    private List<Place> startsOf(Set<Integer> ids) {
        return ids.stream()
                .map(script::find)
                .filter(Objects::nonNull)
                .map(list -> new Place(list, 0))
                .toList();
    }

    /** A depth-first walk: a step to a place that the walk is still inside closes a cycle. */
    private void findCycles() {
        Set<Place> seen = new HashSet<>();
        Map<Place, Iterator<Place>> inside = new HashMap<>();
        Deque<Place> walk = new ArrayDeque<>();
        Consumer<Place> enter = place -> {
            if (seen.add(place)) {
                walk.push(place);
                inside.put(place, sameRun.getOrDefault(place, List.of()).iterator());
            }
        };
        for (Place root : sameRun.keySet()) {
            enter.accept(root);
            while (!walk.isEmpty()) {
                Iterator<Place> onward = Objects.requireNonNull(inside.get(walk.element()));
                if (!onward.hasNext()) {
                    inside.remove(walk.pop());
                    continue;
                }
                Place next = onward.next();
                if (inside.containsKey(next)) {
                    reportCycle(walk, next);
                }
                enter.accept(next);
            }
        }
    }

    private void reportCycle(Deque<Place> walk, Place start) {
        String where =
                script.defines(start.list.id()) ? "line " + start.line() : "list " + AiList.nameOf(start.list.id());
        walk.stream()
                .filter(place -> script.defines(place.list.id()))
                .findFirst()
                .ifPresent(last -> report(
                        Problem.Severity.WARNING,
                        last,
                        "cycle without a yield: this can go back to " + where
                                + " in the same run, which would hang the game"));
    }

    private void report(Problem.Severity severity, Place place, String text) {
        if (script.defines(place.list.id())) {
            problems.add(new Problem(severity, place.line(), text));
        }
    }
}
