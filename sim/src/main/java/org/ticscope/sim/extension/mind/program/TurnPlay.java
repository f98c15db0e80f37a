package org.ticscope.sim.extension.mind.program;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.extension.mind.program.child.WireValues;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.HaltException;

/** One monster's turn. It follows the recording for as long as the world gives the same answers, and then runs the program. */
final class TurnPlay {
    static final long HEAVIEST_TURN = 64 << 20;
    private static final Pattern CALL_NAME = Pattern.compile("\\b[a-z]+[A-Z]\\w*");

    private final Program program;
    private final RecordedTurn before;
    private final RecordedTurn.Cue cue;
    private final Agent agent;
    private final Set<String> barred;
    private final List<Report> reports = new ArrayList<>();

    private @Nullable HaltException halt;
    private int calls;
    private int printedLines;
    private long weight;

    TurnPlay(Program program, RecordedTurn before, RecordedTurn.Cue cue, Agent agent, Set<String> barred) {
        this.barred = barred;
        this.program = program;
        this.before = before;
        this.cue = cue;
        this.agent = agent;
    }

    /** The turn as it went, which may have ended in a fault. */
    RecordedTurn play(boolean mayRun) {
        RecordedTurn recorded = replay();
        if (recorded != null) {
            return recorded;
        }
        if (halt != null) {
            return record();
        }
        ProgramTerms terms = mayRun ? Programs.termsOf(program) : null;
        if (terms == null) {
            agent.line = 0;
            throw agent.halt(Programs.NEEDS_CONSENT);
        }
        try {
            return run(terms);
        } catch (ProgramFault fault) {
            carryOut(fault.report());
            return record();
        }
    }

    void haltIfFailed() {
        if (halt != null) {
            throw halt;
        }
    }

    private RecordedTurn record() {
        return program.turns.add(before, cue, reports);
    }

    /** Null if no recorded turn has all the answers that the world gives. */
    private @Nullable RecordedTurn replay() {
        List<RecordedTurn> candidates = before.next(cue);
        while (!candidates.isEmpty()) {
            RecordedTurn turn = candidates.get(0);
            int index = reports.size();
            if (index == turn.reports.size()) {
                return turn;
            }
            if (halt != null) {
                return null;
            }
            Report made = carryOut(turn.reports.get(index));
            candidates.removeIf(other ->
                    other.reports.size() == index || !other.reports.get(index).equals(made));
        }
        return null;
    }

    private RecordedTurn run(ProgramTerms terms) {
        if (before.weight > TurnTree.HEAVIEST_LINE) {
            throw agent.halt("its recorded calls have filled " + (TurnTree.HEAVIEST_LINE >> 20)
                    + " MB, which is all that one run may keep");
        }
        try (ProcessPool.Lease lease = ProcessPool.SHARED.lease(program, before, terms)) {
            ProgramProcess process = lease.process();
            CatchUp.bring(process, program, before);
            CatchUp.begin(process, program, cue, reports);
            for (Report next = process.receive(); !(next instanceof Report.Finished); next = process.receive()) {
                count(next, terms);
                Report made = carryOut(next);
                if (halt != null) {
                    return record();
                }
                if (made instanceof Report.Asked asked) {
                    process.send(asked.answer() + "\n");
                }
            }
            RecordedTurn turn = record();
            lease.keepAt(turn);
            return turn;
        }
    }

    private void count(Report next, ProgramTerms terms) {
        if (next instanceof Report.Asked asked && calls >= terms.calls()) {
            throw new ProgramFault(
                    asked.line(),
                    "",
                    String.format(
                            Locale.ROOT,
                            "the program has made more than %,d calls in one tic: is there an endless loop?",
                            terms.calls()));
        }
        if (next instanceof Report.Printed printed && printedLines >= terms.printedLines()) {
            throw new ProgramFault(
                    printed.line(),
                    "",
                    String.format(
                            Locale.ROOT,
                            "too much output: the program has printed more than %,d lines in one tic",
                            terms.printedLines()));
        }
        if (weight > HEAVIEST_TURN) {
            throw new ProgramFault(
                    agent.line, "", "the program has sent more than " + (HEAVIEST_TURN >> 20) + " MB in one tic");
        }
    }

    /** Does to the world what a report says, and keeps the report, with its answer if it is a call. */
    private Report carryOut(Report report) {
        Report made = report;
        if (report instanceof Report.Asked asked) {
            calls++;
            agent.line = asked.line();
            made = asked.answered(answerTo(asked));
        } else if (report instanceof Report.Printed printed) {
            printedLines++;
            agent.line = printed.line();
            agent.log(printed.text(), true);
        } else if (report instanceof Report.Shown shown && agent.world.probe.isRecording()) {
            agent.fields = shown.appliedTo(agent.fields);
        } else if (report instanceof Report.Failed failed) {
            halt = agent.world.halt(failed.describe(program.source().name()));
        }
        weight += made.weight();
        reports.add(made);
        return made;
    }

    private String answerTo(Report.Asked asked) {
        Call call = asked.call();
        if (barred.contains(call.method().getName())) {
            halt = agent.halt(
                    program.language.nameOf(call.method().getName()) + " may not be called in this assignment");
            return Report.Asked.UNANSWERED;
        }
        try {
            Object answer =
                    call.make(agent, asked.about() == 0 ? null : Call.thing(agent, asked.about()), argumentsOf(asked));
            return answer == null ? "[null]" : JsonLines.text(Collections.singletonList(WireValues.encode(answer)));
        } catch (HaltException stop) {
            halt = stop;
        } catch (WireValues.Mismatch | JsonLines.Malformed wrong) {
            halt = agent.halt(program.language.nameOf(call.method().getName()) + " " + wrong.getMessage());
        } catch (BadInputException refusal) {
            halt = agent.halt(inOwnWords(String.valueOf(refusal.getMessage())));
        }
        return Report.Asked.UNANSWERED;
    }

    private @Nullable Object[] argumentsOf(Report.Asked asked) {
        Type[] types = asked.call().method().getGenericParameterTypes();
        @Nullable Object[] arguments = new Object[types.length];
        List<?> given = types.length == 0 ? List.of() : JsonLines.parse(asked.arguments());
        for (int i = 0; i < types.length; i++) {
            arguments[i] = WireValues.decode(given.get(i), types[i], id -> Call.thing(agent, id));
        }
        return arguments;
    }

    private String inOwnWords(String message) {
        return CALL_NAME
                .matcher(message)
                .replaceAll(name ->
                        Call.ALL.containsKey(name.group()) ? program.language.nameOf(name.group()) : name.group());
    }
}
