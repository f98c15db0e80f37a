package org.ticscope.sim.extension.mind.program;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.sim.extension.mind.program.child.JsonLines;

/** Brings a process to a point in a recording by feeding it the recorded answers, and checks that it makes the same calls. */
final class CatchUp {
    private CatchUp() {}

    /** To the end of a turn. The answers are all sent ahead, so that the process never waits for one. */
    static void bring(ProgramProcess process, Program program, RecordedTurn goal) {
        RecordedTurn from = process.position;
        if (from == goal) {
            return;
        }
        if (from == null || !goal.isOrFollows(from)) {
            process.load(program.loadLine());
            from = program.turns.root;
        }
        List<RecordedTurn> turns = goal.since(from);
        process.sendAhead(turns.stream().map(turn -> lines(turn.cue, turn.reports, false)));
        for (RecordedTurn turn : turns) {
            process.startClock();
            expect(process, program, turn.cue, turn.reports);
            Report end = nextDeed(process);
            if (!(end instanceof Report.Finished)) {
                throw differs(program, turn.cue, end, new Report.Finished(true));
            }
        }
    }

    /** Starts a turn, of which these reports have already been played from the recording. */
    static void begin(ProgramProcess process, Program program, RecordedTurn.Cue cue, List<Report> played) {
        process.startClock();
        if (played.isEmpty()) {
            process.send(lines(cue, played, true));
        } else {
            process.sendAhead(Stream.of(lines(cue, played, true)));
            expect(process, program, cue, played);
        }
    }

    /** Runs on to a turn that halted play, and through it as far as its fault. The process is then of no more use. */
    static void repeatFault(ProgramProcess process, Program program, RecordedTurn turn) {
        bring(process, program, Objects.requireNonNull(turn.before));
        begin(process, program, turn.cue, turn.reports);
        nextDeed(process);
    }

    private static String lines(RecordedTurn.Cue cue, List<Report> reports, boolean showsFields) {
        var lines = new StringBuilder(JsonLines.line("think", cue.mobj(), cue.forgotten(), showsFields));
        for (Report report : reports) {
            if (report instanceof Report.Asked asked) {
                lines.append(asked.answer()).append('\n');
            }
        }
        return lines.toString();
    }

    private static void expect(ProgramProcess process, Program program, RecordedTurn.Cue cue, List<Report> reports) {
        for (Report report : reports) {
            if (report instanceof Report.Asked recorded) {
                Report now = nextDeed(process);
                if (!(now instanceof Report.Asked asked && asked.asksTheSameAs(recorded))) {
                    throw differs(program, cue, now, recorded);
                }
            }
        }
    }

    /** Prints and fields may differ from one run to the next, as when they show a time or an address. */
    private static Report nextDeed(ProgramProcess process) {
        Report next = process.receive();
        while (next instanceof Report.Printed || next instanceof Report.Shown) {
            next = process.receive();
        }
        return next;
    }

    private static ProgramFault differs(Program program, RecordedTurn.Cue cue, Report now, Report recorded) {
        Report placed = now instanceof Report.Asked ? now : recorded;
        return new ProgramFault(
                placed instanceof Report.Asked asked ? asked.line() : 0,
                "",
                "the program is not deterministic. Given the same answers again, at tic " + cue.tic() + " it "
                        + deed(program, now) + ", where before it " + deed(program, recorded)
                        + ". Draw chance from me.random(), and read no clock");
    }

    private static String deed(Program program, Report report) {
        if (report instanceof Report.Asked asked) {
            String values = asked.arguments()
                    .substring(1, asked.arguments().length() - 1)
                    .replaceAll("\\{\"(\\w+)\":\\[", "$1(")
                    .replace("]}", ")");
            return "called " + program.language.nameOf(asked.call().method().getName()) + "("
                    + (values.length() > 100 ? values.substring(0, 100) + "…" : values) + ")"
                    + (asked.about() == 0 ? "" : " of thing " + asked.about());
        }
        return report instanceof Report.Failed failed ? "failed (" + failed.cause() + ")" : "ended its turn";
    }
}
