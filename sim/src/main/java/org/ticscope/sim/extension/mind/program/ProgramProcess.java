package org.ticscope.sim.extension.mind.program;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.input.BadInputException;

/** A child process, which one thread at a time talks to. */
final class ProgramProcess {
    /** How often {@link #checkClock} is called. Counting those, and not the time, forgives a computer that has slept. */
    static final int CHECKS_A_SECOND = 4;

    private static final int SILENCES_IN_A_TURN = 6;
    private static final int LONGEST_LAST_WORDS = 300;

    final Language language;
    final ProgramTerms terms;

    /** The last turn that it has been through, or null if it holds no program. */
    @Nullable
    RecordedTurn position;

    /** Whether another program may be loaded into it. */
    boolean isClean = true;

    private final Process process;
    private final @Nullable Process orphanWatch;
    private final JsonLines in;
    private final OutputStream out;
    private final CompletableFuture<String> lastWords = new CompletableFuture<>();
    private CompletableFuture<?> sending = CompletableFuture.completedFuture(null);
    private Report.Running place = new Report.Running(0, "");

    private volatile boolean isReady;
    private volatile boolean isWaitedFor;
    private volatile boolean wasStopped;
    private volatile String overrun = "";
    private int silentChecks;
    private int turnChecks;

    /** This is the one place where a program's process is started. */
    ProgramProcess(Language language, Language.Launch launch, ProgramTerms terms) {
        this.language = language;
        this.terms = terms;
        ProgramTerms.Wrapper wrapper = terms.wrapper();
        List<String> command = wrapper == null ? launch.command() : wrapper.wrap(launch.command(), launch.needed());
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(launch.environment());
        try {
            process = builder.start();
            orphanWatch = terms.isDebugged()
                    ? builder.command(JavaLanguage.orphanWatchOf(process)).start()
                    : null;
        } catch (IOException e) {
            throw new BadInputException(command.get(0) + " could not be started: " + e.getMessage(), e);
        }
        in = new JsonLines(process.getInputStream(), JsonLines.LONGEST_LINE);
        out = process.getOutputStream();
        inBackground(this::drainErrors);
        sendAhead(Stream.of(launch.greeting()));
    }

    static void inBackground(Runnable work) {
        var thread = new Thread(work, "program");
        thread.setDaemon(true);
        thread.start();
    }

    /** Replaces whatever program it holds with a fresh one. */
    void load(String line) {
        startClock();
        if (!isReady) {
            awaitReady();
        }
        send(line);
    }

    private void awaitReady() {
        try {
            List<?> line = in.next();
            isReady = line != null && Report.of(line).equals(new Report.Ready(JsonLines.PROTOCOL));
        } catch (IOException | JsonLines.Malformed broken) {
            isReady = false;
        }
        if (!isReady) {
            String ending = ending();
            throw new BadInputException("the program's process did not start: it " + ending);
        }
    }

    void send(String lines) {
        sending.join();
        write(Stream.of(lines).iterator());
    }

    /** Sends on another thread, since both pipes would fill if nobody were reading meanwhile. */
    void sendAhead(Stream<String> lines) {
        sending = sending.thenRunAsync(() -> write(lines.iterator()), ProgramProcess::inBackground);
    }

    private void write(Iterator<String> lines) {
        try {
            while (lines.hasNext()) {
                out.write(lines.next().getBytes(StandardCharsets.US_ASCII));
            }
            out.flush();
        } catch (IOException ended) {
            // Its last report, or the end of its output, will tell the reader why.
        }
    }

    /** The next call, print, change of fields, fault or end of a turn. */
    Report receive() {
        isWaitedFor = true;
        try {
            for (List<?> line = in.next(); line != null; line = in.next()) {
                Report report = Report.of(line);
                if (!(report instanceof Report.Running running)) {
                    return noted(report);
                }
                place = running;
            }
            throw ended();
        } catch (IOException closed) {
            throw ended();
        } catch (JsonLines.Malformed broken) {
            throw new ProgramFault(0, "", "the program has sent what Ticscope cannot read: " + broken.getMessage());
        } finally {
            isWaitedFor = false;
        }
    }

    private synchronized Report noted(Report report) {
        if (report instanceof Report.Asked) {
            silentChecks = 0;
        } else if (report instanceof Report.Finished finished) {
            isClean = finished.isClean();
        }
        return report;
    }

    private RuntimeException ended() {
        if (!overrun.isEmpty()) {
            return new ProgramFault(place.line(), place.file(), overrun + ": is there an endless loop?");
        }
        return wasStopped
                ? new BadInputException("the program was stopped")
                : new ProgramFault(place.line(), place.file(), "the program's process " + ending());
    }

    private String ending() {
        Process ended =
                process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
        String how = ended.isAlive() ? "stopped answering" : "ended with status " + ended.exitValue();
        String words = lastWords.completeOnTimeout("", 1, TimeUnit.SECONDS).join();
        return words.isEmpty() ? how : how + " (" + words + ")";
    }

    /** Only the process's own troubles come this way, since what the program prints is sent as reports. */
    private void drainErrors() {
        var tail = new StringBuilder();
        try (BufferedReader errors = process.errorReader(StandardCharsets.UTF_8)) {
            char[] part = new char[4096];
            for (int count = errors.read(part); count >= 0; count = errors.read(part)) {
                tail.append(part, 0, count).delete(0, Math.max(0, tail.length() - LONGEST_LAST_WORDS));
            }
        } catch (IOException closed) {
            // What has been read is all that there is.
        }
        lastWords.complete(tail.toString().strip().replaceAll("\\s+", " "));
    }

    synchronized void startClock() {
        silentChecks = 0;
        turnChecks = 0;
        place = new Report.Running(0, "");
    }

    /** Ends a process in use that has hung, which wakes whoever is reading from it. */
    synchronized void checkClock() {
        if (terms.isDebugged()) {
            return;
        }
        int patience = terms.seconds() * CHECKS_A_SECOND;
        turnChecks++;
        silentChecks += isWaitedFor ? 1 : 0;
        if (silentChecks > patience) {
            overrun = "the program has hung, with no call for " + terms.seconds() + " s";
        } else if (turnChecks
                > SILENCES_IN_A_TURN * (isReady ? patience : ProgramTerms.USUAL.seconds() * CHECKS_A_SECOND)) {
            overrun = "the program has spent " + turnChecks / CHECKS_A_SECOND + " s on one tic";
        }
        if (!overrun.isEmpty()) {
            stop();
        }
    }

    boolean isAlive() {
        return !wasStopped && process.isAlive();
    }

    /** Ends it, and whatever it has started. */
    void stop() {
        wasStopped = true;
        List<ProcessHandle> started = process.descendants().toList();
        process.toHandle().destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
        if (orphanWatch != null) {
            orphanWatch.destroyForcibly();
        }
    }

    /** Once it has been stopped, waits until its port and its memory are free. */
    void awaitEnd() {
        process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
    }
}
