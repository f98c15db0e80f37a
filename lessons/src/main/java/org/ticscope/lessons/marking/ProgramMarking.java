package org.ticscope.lessons.marking;

import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.program.ProgramTerms;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

/** Whether students' programs run when their work is marked, and within what. */
public final class ProgramMarking {
    /** No program runs, and a task that has one is flagged. */
    public static final ProgramMarking REFUSED = new ProgramMarking(null, 0);

    public static final int USUAL_SECONDS = 300;

    private static final int SECONDS_TO_STOP = 30;
    private static final long STACK_BYTES = 64L << 20;
    /** Consent goes by a program's text, so identical programs take turns. */
    private static final Set<MindSource> RUNNING = new HashSet<>();

    private final @Nullable ProgramTerms terms;
    private final int seconds;
    private final Map<Boolean, String> troubleByLanguage = new ConcurrentHashMap<>();

    private ProgramMarking(@Nullable ProgramTerms terms, int seconds) {
        this.terms = terms;
        this.seconds = seconds;
    }

    /** Each program has processes of its own, and so many seconds for all the checks of a task. */
    public static ProgramMarking within(ProgramTerms.Wrapper confinement, int seconds) {
        return new ProgramMarking(ProgramTerms.USUAL.wrappedIn(confinement), seconds);
    }

    public boolean runsPrograms() {
        return terms != null;
    }

    static List<MindSource> programsIn(List<Edit> edits) {
        return edits.stream()
                .flatMap(edit -> edit.change() instanceof SetMind set ? Stream.of(set.source()) : Stream.empty())
                .filter(Programs::isProgram)
                .toList();
    }

    static String digestOf(MindSource program) {
        String code = Stream.concat(
                        program.lines().stream(),
                        program.helpers().values().stream().flatMap(List::stream))
                .map(line -> line.replaceAll("\\s", ""))
                .filter(line -> !line.matches("(//|#|/\\*|\\*).*"))
                .collect(Collectors.joining());
        return HexFormat.of().formatHex(Lesson.digest(code));
    }

    /** Refuses where failing would be no fault of the student's. Running out of time is flagged, since the computer may be slow. */
    Verdict judge(Task task, Inputs attempt, Consumer<String> flag) {
        List<MindSource> programs = programsIn(attempt.edits());
        if (programs.isEmpty() || !task.allows(attempt)) {
            Verdict verdict = task.judge(attempt);
            if (verdict.checks().stream().anyMatch(ProgramMarking::wasStopped)) {
                throw new BadInputException(
                        "the lesson's own program would have to run, and only students' programs do");
            }
            return verdict;
        }
        if (terms == null) {
            throw new BadInputException("it holds a program, which is marked only with --run-code");
        }
        programs.forEach(program -> requireLanguageOf(program, terms));
        return running(programs, terms, () -> judgeInTime(task, attempt, programs, flag));
    }

    private static boolean wasStopped(Verdict.Check check) {
        String reason = Markdown.plainText(check.reason().markdown());
        return Programs.asksConsent(reason) || reason.endsWith("the program was stopped");
    }

    /** As plain text. */
    static String reasonOf(Verdict.Check check) {
        return wasStopped(check)
                ? "The program had used up its time before this check was done."
                : Markdown.plainText(check.reason().markdown());
    }

    private Verdict judgeInTime(Task task, Inputs attempt, List<MindSource> programs, Consumer<String> flag) {
        var judging = new FutureTask<>(() -> task.judge(attempt));
        var thread = new Thread(null, judging, "marking", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        Optional<Verdict> inTime = await(judging, seconds);
        if (inTime.isPresent()) {
            return inTime.get();
        }
        programs.forEach(Programs::forbid);
        Verdict cut = await(judging, SECONDS_TO_STOP)
                .orElseThrow(() -> new BadInputException("its program could not be compiled or stopped in time"));

        flag.accept("its program used up its " + seconds
                + " s, and the checks that were left have failed. --time-limit gives more");
        return cut;
    }

    private static Optional<Verdict> await(Future<Verdict> judging, int patience) {
        try {
            return Optional.of(judging.get(patience, TimeUnit.SECONDS));
        } catch (TimeoutException late) {
            return Optional.empty();
        } catch (InterruptedException interrupted) {
            throw stopped(interrupted);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause
                    ? cause
                    : new BadInputException("it could not be played (" + failed.getCause() + ")", failed);
        }
    }

    private static BadInputException stopped(InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        return new BadInputException("marking was stopped", interrupted);
    }

    /** Tries a program that does nothing, so that a missing Python or a broken sandbox is never taken for a student's fault. */
    private void requireLanguageOf(MindSource program, ProgramTerms limits) {
        String trouble = troubleByLanguage.computeIfAbsent(
                program.name().toLowerCase(Locale.ROOT).endsWith(".py"),
                isPython -> troubleWith(
                        isPython
                                ? new MindSource(
                                        "idle.py",
                                        "from ticscope import Mind\nclass Idle(Mind):\n    def think(self, me):\n        pass")
                                : new MindSource(
                                        "Idle.java",
                                        "import org.ticscope.mind.*;\npublic class Idle implements Mind { public void think(Self me) {} }"),
                        limits));
        if (!trouble.isEmpty()) {
            throw new BadInputException("programs in its language do not run here: " + trouble);
        }
    }

    private static String troubleWith(MindSource idle, ProgramTerms limits) {
        String scene = "scenario 1\nmap\n  @....\nend\nmind " + idle.name() + "\n" + idle.text()
                + "end\nthing imp at 96 32 mind " + idle.name() + "\n";
        return running(List.of(idle), limits, () -> {
            try {
                var session = new Session(GameLoader.open(Scenario.read("trial", scene)));
                session.seek(2);
                return Optional.ofNullable(session.halt()).map(Halt::message).orElse("");
            } catch (BadInputException refusal) {
                return String.valueOf(refusal.getMessage());
            }
        });
    }

    private static <T> T running(List<MindSource> programs, ProgramTerms limits, Supplier<T> work) {
        synchronized (RUNNING) {
            try {
                while (!Collections.disjoint(RUNNING, programs)) {
                    RUNNING.wait();
                }
            } catch (InterruptedException interrupted) {
                throw stopped(interrupted);
            }
            RUNNING.addAll(programs);
        }
        try {
            programs.forEach(program -> Programs.allow(program, limits));
            return work.get();
        } finally {
            programs.forEach(Programs::forbid);
            synchronized (RUNNING) {
                programs.forEach(RUNNING::remove);
                RUNNING.notifyAll();
            }
        }
    }
}
