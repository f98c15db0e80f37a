package org.ticscope.sim.extension.mind.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/** The processes that are running. One is lent for a turn at a time, and is kept warm for whoever can go on from there. */
final class ProcessPool {
    static final ProcessPool SHARED = new ProcessPool();

    private static final int MOST_IDLE = 16 + Runtime.getRuntime().availableProcessors();

    /** So that a few worlds can be played side by side, and none has to start again at every turn. */
    private static final int IDLE_FOR_ONE_PROGRAM = 3;

    private static final int CHECKS_UNTIL_SPARE = 2 * ProgramProcess.CHECKS_A_SECOND;
    private static final int CHECKS_UNTIL_ENDED = 300 * ProgramProcess.CHECKS_A_SECOND;

    /** A process, and the right to use it. Closing it ends the process, unless its turn was finished. */
    final class Lease implements AutoCloseable {
        private final ProgramProcess process;
        private String checksum = "";
        private String name = "";
        private @Nullable RecordedTurn root;
        private boolean isLent;
        private boolean isKept;
        private int idleChecks;

        private Lease(ProgramProcess process) {
            this.process = process;
        }

        ProgramProcess process() {
            return process;
        }

        void keepAt(RecordedTurn turn) {
            process.position = turn;
            isKept = true;
        }

        @Override
        public void close() {
            giveBack(this);
        }
    }

    /** The one that was used longest ago is first. */
    private final List<Lease> leases = new ArrayList<>();

    /** Held while a debugged process is found or started, so that two threads cannot both take a port. */
    private final Object ports = new Object();

    /** It also starts the processes, since Linux can end a child with the thread that started it, and this thread lasts. */
    private final ScheduledExecutorService keeper = Executors.newSingleThreadScheduledExecutor(work -> {
        var thread = new Thread(work, "programs");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored")
    private ProcessPool() {
        int period = 1000 / ProgramProcess.CHECKS_A_SECOND;
        keeper.scheduleWithFixedDelay(this::checkClocks, period, period, TimeUnit.MILLISECONDS);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(null)));
    }

    /** The process that will take least work to bring to a turn. */
    Lease lease(Program program, RecordedTurn goal, ProgramTerms terms) {
        if (!terms.isDebugged()) {
            return lendOrStart(program, goal, terms);
        }
        synchronized (ports) {
            return lendOrStart(program, goal, terms);
        }
    }

    private Lease lendOrStart(Program program, RecordedTurn goal, ProgramTerms terms) {
        Lease idle = lendIdle(program, goal, terms);
        if (idle != null) {
            return idle;
        }
        Language.Launch launch = program.language.launch(terms);
        try {
            ProgramProcess started = CompletableFuture.supplyAsync(
                            () -> new ProgramProcess(program.language, launch, terms), keeper)
                    .join();
            return lend(new Lease(started), program);
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    private synchronized @Nullable Lease lendIdle(Program program, RecordedTurn goal, ProgramTerms terms) {
        for (int i = leases.size() - 1; i >= 0; i--) {
            Lease lease = leases.get(i);
            if (!lease.isLent && lease.process.position == goal && suits(lease, program, terms)) {
                return lend(lease, program);
            }
        }
        if (terms.isDebugged()) {
            return lendDebugged(program, terms);
        }
        List<Lease> idle = leases.stream()
                .filter(lease -> !lease.isLent && suits(lease, program, terms))
                .toList();
        return idle.stream()
                .filter(lease -> lease.process.position != null && goal.isOrFollows(lease.process.position))
                .max(Comparator.comparingInt(
                        lease -> lease.process.position == null ? 0 : lease.process.position.depth))
                .or(() -> spare(idle, program, goal))
                .map(lease -> lend(lease, program))
                .orElse(null);
    }

    private static boolean suits(Lease lease, Program program, ProgramTerms terms) {
        return lease.process.language == program.language
                && lease.process.terms.equals(terms)
                && lease.process.isAlive();
    }

    /** One whose place can be given up. */
    private static Optional<Lease> spare(List<Lease> idle, Program program, RecordedTurn goal) {
        List<Lease> own = idle.stream()
                .filter(lease -> lease.checksum.equals(program.checksum))
                .toList();
        Optional<Lease> resting = own.stream()
                .filter(lease -> lease.process.position == null && lease.process.isClean)
                .findFirst();
        if (resting.isPresent()) {
            return resting;
        }
        if (own.size() >= IDLE_FOR_ONE_PROGRAM) {
            if (own.get(0).process.isClean) {
                return Optional.of(own.get(0));
            }
            own.get(0).process.stop();
        }
        Predicate<Lease> isOutdated =
                lease -> lease.name.equals(program.source().name()) && !own.contains(lease);
        return idle.stream()
                .filter(lease -> goal.depth == 0 && (lease.idleChecks >= CHECKS_UNTIL_SPARE || isOutdated.test(lease)))
                .filter(lease -> lease.process.isClean && lease.process.terms.wrapper() == null)
                .findFirst();
    }

    /** A port has one process, which stays attached to its debugger from one program to the next. */
    private @Nullable Lease lendDebugged(Program program, ProgramTerms terms) {
        Predicate<Lease> isOnPort = lease -> lease.process.terms.debugPort() == terms.debugPort();
        try {
            while (leases.stream().anyMatch(isOnPort.and(lease -> lease.isLent))) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new BadInputException("the program was stopped", interrupted);
        }
        // Nobody may be coming to attach any more.
        if (!terms.equals(Programs.termsOf(program))) {
            throw new BadInputException("the program was stopped");
        }
        Lease holder = leases.stream().filter(isOnPort).findFirst().orElse(null);
        if (holder != null && suits(holder, program, terms)) {
            return lend(holder, program);
        }
        if (holder != null) {
            end(holder);
        }
        return null;
    }

    private synchronized Lease lend(Lease lease, Program program) {
        leases.remove(lease);
        leases.add(lease);
        lease.checksum = program.checksum;
        lease.name = program.source().name();
        lease.root = program.turns.root;
        lease.isLent = true;
        lease.isKept = false;
        lease.idleChecks = 0;
        lease.process.startClock();
        return lease;
    }

    private synchronized void giveBack(Lease lease) {
        lease.isLent = false;
        if (!lease.isKept) {
            end(lease);
        } else if (leases.size() > MOST_IDLE) {
            leases.stream().filter(other -> !other.isLent).findFirst().ifPresent(this::end);
        }
        notifyAll();
    }

    private void end(Lease lease) {
        leases.remove(lease);
        lease.process.stop();
        if (lease.process.terms.isDebugged()) {
            lease.process.awaitEnd();
        }
    }

    private synchronized void checkClocks() {
        for (Lease lease : List.copyOf(leases)) {
            if (lease.isLent) {
                lease.process.checkClock();
            } else if (!lease.process.isAlive()
                    || (++lease.idleChecks > CHECKS_UNTIL_ENDED && !lease.process.terms.isDebugged())) {
                end(lease);
            }
        }
    }

    /** Gives up the places of a program's idle processes. */
    synchronized void rest(Program program) {
        leases.stream()
                .filter(lease -> !lease.isLent && lease.root == program.turns.root)
                .forEach(lease -> lease.process.position = null);
    }

    /** Ends the processes of the program with this checksum, or of all programs. */
    synchronized void stop(@Nullable String checksum) {
        leases.stream()
                .filter(lease -> checksum == null || lease.checksum.equals(checksum))
                .toList()
                .forEach(this::end);
        notifyAll();
    }
}
