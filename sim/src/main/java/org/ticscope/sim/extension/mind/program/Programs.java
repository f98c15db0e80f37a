package org.ticscope.sim.extension.mind.program;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/**
 * Which programs may run, and how. Consent is to a program's name and exact text, helpers included, and lasts until Ticscope
 * ends. Without it, a program plays as far as its calls are recorded, and then halts.
 */
public final class Programs {
    static final String NEEDS_CONSENT = "this program has no recorded calls from here on, and runs only if you agree."
            + " If you trust it, give --run-code, or agree in the window.";

    private static final Map<String, ProgramTerms> ALLOWED = new ConcurrentHashMap<>();

    private Programs() {}

    public static boolean isProgram(MindSource source) {
        return Stream.of(ProgramsPlugin.JAVA, ProgramsPlugin.PYTHON)
                .anyMatch(language -> language.isFor(source.name()));
    }

    /** Lets it run, on the terms that it already has or else on the usual ones. */
    public static void allow(MindSource source) {
        ALLOWED.putIfAbsent(Program.checksumOf(source), ProgramTerms.USUAL);
    }

    /** Lets it run on these terms from now on. */
    public static void allow(MindSource source, ProgramTerms terms) {
        ALLOWED.put(Program.checksumOf(source), terms);
    }

    public static boolean isAllowed(MindSource source) {
        return ALLOWED.containsKey(Program.checksumOf(source));
    }

    /** Takes consent back, and ends its processes. A turn that is under way, or is waiting for a debugger, halts. */
    public static void forbid(MindSource source) {
        String checksum = Program.checksumOf(source);
        ALLOWED.remove(checksum);
        ProcessPool.SHARED.stop(checksum);
    }

    /** Says that a run of it is over, so that its process can serve the next run and no other need be started. */
    public static void rest(MindSource source) {
        if (source.design() instanceof Program program) {
            ProcessPool.SHARED.rest(program);
        }
    }

    /** Ends every program's process. Each starts again when it is next needed. */
    public static void stopAll() {
        ProcessPool.SHARED.stop(null);
    }

    /** Whether a halt's message is that of a program that has not been allowed to run. */
    public static boolean asksConsent(String halt) {
        return halt.endsWith(NEEDS_CONSENT);
    }

    /** The programs in an investigation's scenario and in the edits of all its branches. */
    public static List<MindSource> heldBy(Investigation work) {
        return in(work.game(), work.branches().stream().flatMap(branch -> branch.inputs().edits().stream()))
                .map(Program::source)
                .distinct()
                .toList();
    }

    static Stream<Program> in(Game game, Stream<Edit> edits) {
        Stream<MindSource> inScene = game.scenario() == null
                ? Stream.empty()
                : Minds.in(game.start()).designs().values().stream().map(design -> design.source());
        Stream<MindSource> edited =
                edits.flatMap(edit -> edit.change() instanceof SetMind set ? Stream.of(set.source()) : Stream.empty());
        return Stream.concat(inScene, edited).filter(Programs::isProgram).map(source -> (Program) source.design());
    }

    /** The fields of a monster's program as its latest turn left them. For those at a call, see {@code WithFields}. */
    public static Map<String, String> fieldsOf(World world, int mobj) {
        Minds minds = Minds.in(world);
        Seat seat = minds.seatOf(mobj);
        return seat != null && minds.runner(seat.mind) instanceof ProgramRunner runner
                ? runner.fieldsOf(mobj)
                : Map.of();
    }

    /**
     * Runs an allowed program again, from its first turn to where this world stands, and into the next tic if that
     * is known to halt. A debugger needs this to see tics that
     * are already recorded. It throws a {@link BadInputException} if the program does not do the same again.
     */
    public static void runAgain(World world, String mind) {
        if (!(Minds.in(world).runner(mind) instanceof ProgramRunner runner)) {
            return;
        }
        ProgramTerms terms = termsOf(runner.program);
        if (terms == null) {
            throw new BadInputException(mind + ": " + NEEDS_CONSENT);
        }
        try (ProcessPool.Lease lease = ProcessPool.SHARED.lease(runner.program, runner.program.turns.root, terms)) {
            lease.process().position = null;
            RecordedTurn fault = runner.position().faultIn(world.tic + 1);
            if (fault != null) {
                CatchUp.repeatFault(lease.process(), runner.program, fault);
            } else {
                CatchUp.bring(lease.process(), runner.program, runner.position());
                lease.keepAt(runner.position());
            }
        } catch (ProgramFault fault) {
            throw new BadInputException(fault.report().describe(mind), fault);
        }
    }

    static @Nullable ProgramTerms termsOf(Program program) {
        return ALLOWED.get(program.checksum);
    }
}
