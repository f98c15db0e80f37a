package org.ticscope.sim.extension.mind.program.child;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Mind;
import org.ticscope.mind.Self;
import org.ticscope.mind.Thing;

/** The process in which Java programs run. It speaks the protocol of docs/programs.md on its standard streams. */
public final class JavaChild {
    private static final int HEARTBEAT_MILLIS = 500;
    private static final int LONGEST_PRINT = 4096;

    private final JsonLines in = new JsonLines(new FileInputStream(FileDescriptor.in), Integer.MAX_VALUE);
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final Thread mainThread = Thread.currentThread();
    private final Prints prints = new Prints();
    private final Map<Integer, Mind> minds = new HashMap<>();
    private final Map<Integer, Thing> things = new HashMap<>();
    private volatile LoadedProgram program = new LoadedProgram(List.of("load", "", "", List.of()));

    /** The monster whose turn it is, or 0. */
    private volatile int thinker;

    private boolean showsFields;
    private Map<String, String> shownFields = Map.of();

    /** Let go when memory runs out, to leave room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[4 << 20];

    private JavaChild() {}

    public static void main(String[] arguments) {
        new JavaChild().serve();
    }

    private void serve() {
        var heartbeat = new Thread(this::beat, "heartbeat");
        heartbeat.setDaemon(true);
        heartbeat.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> fail(thrown));
        int ownThreads = Thread.activeCount();
        send("ready", JsonLines.PROTOCOL);
        while (true) {
            List<?> order = receive();
            if ("load".equals(order.get(0))) {
                load(order);
            } else {
                think(order);
                send("done", Thread.activeCount() <= ownThreads);
            }
        }
    }

    private void load(List<?> order) {
        program = new LoadedProgram(order);
        minds.clear();
        things.clear();
        var printer = new PrintStream(prints, false, StandardCharsets.UTF_8);
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(InputStream.nullInputStream());
    }

    private void think(List<?> order) {
        int id = JsonLines.item(order, 1, Integer.class);
        List<?> forgotten = JsonLines.item(order, 2, List.class);
        forgotten.forEach(minds::remove);
        showsFields = JsonLines.item(order, 3, Boolean.class);
        shownFields = Map.of();
        thinker = id;
        try {
            if (!(things.get(id) instanceof Self)) {
                things.put(id, proxy(Self.class, id));
            }
            Mind mind = minds.containsKey(id) ? minds.get(id) : program.newMind();
            minds.put(id, mind);
            mind.think((Self) thing(id));
        } catch (Throwable thrown) {
            fail(thrown);
        }
        prints.endLine();
        synchronized (this) {
            showFields();
            thinker = 0;
        }
    }

    /** One object for each thing, so that {@code ==} works as a student expects. */
    private Thing thing(int id) {
        return things.computeIfAbsent(id, unseen -> proxy(Thing.class, id));
    }

    private Thing proxy(Class<? extends Thing> type, int id) {
        InvocationHandler handler = (proxy, method, arguments) -> switch (method.getName()) {
            case "id", "hashCode" -> id;
            case "equals" -> arguments[0] instanceof Thing other && other.id() == id;
            case "toString" -> "thing " + id;
            default ->
                method.isDefault()
                        ? InvocationHandler.invokeDefault(proxy, method, arguments)
                        : call(id, method, arguments == null ? new Object[0] : arguments);
        };
        return (Thing) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }

    private synchronized @Nullable Object call(int about, Method method, Object[] arguments) {
        if (thinker == 0) {
            throw new IllegalStateException(method.getName() + " was called while no monster was thinking");
        }
        if (about != thinker && method.getDeclaringClass() != Thing.class) {
            throw new IllegalStateException(method.getName() + " was called on another monster's 'me'");
        }
        Object encoded = WireValues.encode(Arrays.asList(arguments));
        showFields();
        send("call", program.runningLine(), method.getName(), about == thinker ? 0 : about, encoded);
        return WireValues.decode(receive().get(0), method.getGenericReturnType(), this::thing);
    }

    private void showFields() {
        Mind mind = minds.get(thinker);
        if (mind == null || !showsFields) {
            return;
        }
        Map<String, String> now = FieldText.fieldsOf(mind);
        Map<String, String> changed = new LinkedHashMap<>(now);
        changed.entrySet().removeAll(shownFields.entrySet());
        shownFields = now;
        if (!changed.isEmpty()) {
            send("fields", changed);
        }
    }

    /** Says where a long turn has got to. Writing is also how a child that spins finds that its parent has gone. */
    private void beat() {
        while (true) {
            try {
                Thread.sleep(HEARTBEAT_MILLIS);
                if (thinker != 0) {
                    LoadedProgram.Place place = program.placeIn(mainThread.getStackTrace());
                    send("at", place.line(), place.file());
                }
            } catch (InterruptedException | OutOfMemoryError passing) {
                // The program's own thread reports a lack of memory, and this one must go on watching.
            }
        }
    }

    private void fail(Throwable thrown) {
        reserve = null;
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String text = cause.getClass().getSimpleName() + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        if (cause instanceof OutOfMemoryError) {
            text = "the program has used too much memory (OutOfMemoryError)";
        } else if (cause instanceof StackOverflowError) {
            text = "the program's calls nest without end (StackOverflowError)";
        }
        end(cause.getStackTrace(), text);
    }

    private void reportExit() {
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            if (Arrays.stream(frames).anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName()))) {
                end(frames, "the program called System.exit, where think should return");
            }
        }
    }

    private void end(StackTraceElement[] frames, String cause) {
        LoadedProgram.Place place = program.placeIn(frames);
        prints.endLine();
        send("fault", place.line(), place.file(), cause);
        Runtime.getRuntime().halt(1);
    }

    private void send(@Nullable Object... items) {
        byte[] line = JsonLines.line(items).getBytes(StandardCharsets.US_ASCII);
        try {
            synchronized (out) {
                out.write(line);
            }
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private List<?> receive() {
        List<?> line;
        try {
            line = in.next();
        } catch (IOException parentHasGone) {
            line = null;
        }
        if (line == null) {
            Runtime.getRuntime().halt(0);
        }
        return Objects.requireNonNull(line);
    }

    /** Sends what is printed, a line at a time. */
    private final class Prints extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        @Override
        public synchronized void write(int value) {
            boolean startsCharacter = (value & 0xC0) != 0x80;
            if (value == '\n' || (line.size() >= LONGEST_PRINT && startsCharacter)) {
                sendLine();
            }
            if (value != '\n' && value != '\r') {
                line.write(value);
            }
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int count) {
            for (int i = from; i < from + count; i++) {
                write(bytes[i]);
            }
        }

        synchronized void endLine() {
            if (line.size() > 0) {
                sendLine();
            }
        }

        private void sendLine() {
            send("print", program.runningLine(), line.toString(StandardCharsets.UTF_8));
            line.reset();
        }
    }
}
