package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.play.World;

@Timeout(120)
class ProgramProcessTest {
    @TempDir
    Path folder;

    /** Plays a program that writes its process's id to a file, and then spins. */
    static final class Parent {
        public static void main(String[] arguments) {
            String file = arguments[1].replace('\\', '/');
            Trials.run(Trials.in(
                            arguments[0],
                            arguments[0].equals("java")
                                    ? "try { java.nio.file.Files.writeString(java.nio.file.Path.of(\"" + file
                                            + "\"), \"\" + ProcessHandle.current().pid()); } catch (Exception e) {} while (true) {}"
                                    : "with open('" + file
                                            + "', 'w') as file: file.write(str(os.getpid()))\nsum(range(10**15))"))
                    .worldAt(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "python"})
    void aSpinningChildEndsWhenItsParentIsKilled(String language) throws Exception {
        Trials.in(language, "");
        Path file = folder.resolve("pid");
        Process parent = start(Parent.class, language, file.toString());
        try {
            while (file.toFile().length() == 0) {
                assertThat(parent.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
            }
        } finally {
            parent.destroyForcibly();
        }
        awaitEnd(Long.parseLong(Files.readString(file)));
    }

    /** Starts a program that waits for a debugger. */
    static final class WaitingParent {
        public static void main(String[] arguments) throws IOException {
            MindSource source = Trials.java("", "");
            Programs.allow(source, ProgramTerms.USUAL.debuggedAt(freePort()));
            Trials.run(source).worldAt(1);
        }
    }

    @Test
    void soDoesOneThatIsWaitingForADebugger() throws Exception {
        Process parent = start(WaitingParent.class);
        List<ProcessHandle> children;
        try {
            while (parent.children().count() < 2) {
                assertThat(parent.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
            }
            parent.waitFor(500, TimeUnit.MILLISECONDS);
            children = parent.children().toList();
        } finally {
            parent.destroyForcibly();
        }
        for (ProcessHandle child : children) {
            awaitEnd(child.pid());
        }
    }

    private static Process start(Class<?> main, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).start();
    }

    /** An orphan that has ended stays listed until the system collects it, but no longer has a command. */
    private static void awaitEnd(long pid) throws InterruptedException {
        while (ProcessHandle.of(pid).flatMap(handle -> handle.info().command()).isPresent()) {
            Thread.sleep(50);
        }
    }

    private static int freePort() throws IOException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    @Test
    void aWrappedProgramHasAProcessOfItsOwnUntilItIsForbidden() throws Exception {
        List<List<Path>> starts = new ArrayList<>();
        ProgramTerms terms = ProgramTerms.USUAL.wrappedIn((command, needed) -> {
            starts.add(needed);
            List<String> wrapped = new ArrayList<>(command);
            wrapped.add(1, "-Dwrapped=yes");
            return wrapped;
        });
        MindSource source =
                Trials.java("", "System.out.println(System.getProperty(\"wrapped\") + ProcessHandle.current().pid());");
        Programs.allow(source, terms);
        List<String> log = Trials.log(Trials.run(source).worldAt(5));
        assertThat(log).hasSize(10).containsOnly(log.get(0));
        assertThat(starts).singleElement().matches(needed -> needed.contains(Path.of(System.getProperty("java.home"))));
        ProcessHandle child =
                ProcessHandle.of(Long.parseLong(log.get(0).replace("yes", ""))).orElseThrow();
        Programs.forbid(source);
        assertThat(child.onExit().get().isAlive()).isFalse();
    }

    @Test
    void aDebuggerStopsInRecordedTicsAndIsNotTimedOut() throws Exception {
        MindSource source = Trials.java("", "int tic = me.tic();\nme.note(\"debugged \" + tic);");
        World world = Trials.run(source).worldAt(2);
        int port = freePort();
        Programs.allow(source, ProgramTerms.USUAL.withLimits(99, 99, 1, 64).debuggedAt(port));
        try {
            CompletableFuture<Void> again = CompletableFuture.runAsync(() -> Programs.runAgain(world, source.name()));
            VirtualMachine child = attach(port);
            BreakpointEvent stop = runToLine(child, 4);
            Thread.sleep(1600);
            var frame = stop.thread().frame(0);
            assertThat(frame.getValue(frame.visibleVariableByName("tic"))).hasToString("1");
            child.dispose();
            again.get();
            world.tick();
            assertThat(Trials.log(world)).endsWith("debugged 3");
        } finally {
            Programs.forbid(source);
        }
    }

    @Test
    void runningAgainGoesOnIntoAFault() throws IOException {
        Path mark = folder.resolve("reached");
        MindSource source = Trials.java(
                "",
                "if (me.tic() == 3 && me.id() == 3) { new java.io.File(\""
                        + mark.toString().replace('\\', '/') + "\").mkdir(); throw new Error(); }");
        var session = new Session(Trials.HALL, Trials.run(source).inputs());
        session.seek(9);
        Files.delete(mark);
        Programs.runAgain(session.world(), source.name());
        assertThat(mark).exists();
    }

    private static VirtualMachine attach(int port) throws Exception {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        var settings = connector.defaultArguments();
        settings.get("hostname").setValue("127.0.0.1");
        settings.get("port").setValue(String.valueOf(port));
        while (true) {
            try {
                return connector.attach(settings);
            } catch (IOException notYetListening) {
                Thread.sleep(100);
            }
        }
    }

    private static BreakpointEvent runToLine(VirtualMachine child, int line) throws Exception {
        ClassPrepareRequest loading = child.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("Trial");
        loading.enable();
        while (true) {
            EventSet events = child.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent stop) {
                    return stop;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    child.eventRequestManager()
                            .createBreakpointRequest(
                                    loaded.referenceType().locationsOfLine(line).get(0))
                            .enable();
                }
            }
            events.resume();
        }
    }
}
