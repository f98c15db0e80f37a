package org.ticscope.app.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.ticscope.app.cli.Features;
import org.ticscope.app.cli.WorldArguments;
import org.ticscope.app.features.futures.ShownFutures;
import org.ticscope.app.shell.window.Headless;
import org.ticscope.app.shell.window.MainWindow;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/**
 * Drags the player in a window of 1366x768 with software drawing, and times each move from the pointer to the picture
 * with its overlays and future. With no arguments it takes every scene of the lessons, with its page's overlays, and
 * then times a fan; with {@code --lesson ID}, that lesson's; otherwise the command line's WORLD, with sight, sound and states.
 */
public final class DragBenchmark {
    private static final int MOVES = 20;
    private static final int WARMING_MOVES = 200;

    private record Timing(String scene, double median, double worst, double processor) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%s: median %.0f ms, worst %.0f ms, %.0f ms of processor time each",
                    scene,
                    median,
                    worst,
                    processor);
        }
    }

    private final Stage stage;
    private final Workbench bench;
    private BooleanSupplier awaited = () -> false;
    private CompletableFuture<Long> laidOut = new CompletableFuture<>();

    private DragBenchmark(Settings settings) {
        stage = new Stage();
        var window = new MainWindow(stage, Features::all, () -> Opened.of(courtyard()), settings, 1366, 768);
        window.show();
        bench = window.bench();
        stage.getScene().addPostLayoutPulseListener(() -> {
            if (awaited.getAsBoolean()) {
                awaited = () -> false;
                laidOut.complete(System.nanoTime());
            }
        });
    }

    public static void main(String[] args) throws IOException {
        Headless.choose();
        System.setProperty("prism.order", "sw");
        var settings = new Settings(Files.createTempDirectory("ticscope-bench"));
        Platform.startup(() -> {});
        try {
            DragBenchmark benchmark = onFx(() -> new DragBenchmark(settings));
            View usual = View.DEFAULT.withOverlays(Set.of("sight", "sound", "states"));
            if (args.length == 2 && args[0].equals("--lesson")) {
                benchmark.dragInLessons(List.of(Course.builtIn().require(args[1])));
            } else if (args.length > 0) {
                Game game = GameLoader.open(WorldArguments.parse(List.of(args)));
                var session = new Session(game);
                session.seek(Math.min(350, session.end()));
                benchmark.open(session, usual.withFollow(true));
                benchmark.drag("warming up", WARMING_MOVES / 2);
                System.out.println(benchmark.drag(game.title(), 3 * MOVES));
            } else {
                benchmark.open(new Session(courtyard()), usual);
                benchmark.drag("warming up", WARMING_MOVES);
                benchmark.dragInLessons(Course.builtIn().lessons());
                timeFan();
            }
        } finally {
            Platform.exit();
        }
    }

    private void dragInLessons(List<Lesson> lessons) {
        List<Timing> timings = new ArrayList<>();
        for (Lesson lesson : lessons) {
            Set<String> seen = new HashSet<>();
            for (Page page : Playthrough.of(lesson, "").pages()) {
                Presentation shown = page.stage();
                if (seen.add(shown.moment().setting().name())) {
                    open(shown.sessionAt(shown.moment().cursor()), shown.view());
                    timings.add(
                            drag(lesson.id() + ", " + shown.moment().setting().name(), MOVES));
                }
            }
        }
        timings.sort(Comparator.comparingDouble(Timing::median));
        System.out.println(timings.size() + " scenes. The middle one, and the three slowest:");
        System.out.println(timings.get(timings.size() / 2));
        timings.subList(Math.max(0, timings.size() - 3), timings.size()).forEach(System.out::println);
    }

    private static void timeFan() {
        var futures = new Futures(new Session(courtyard()).frame(), View.DEFAULT.withSetting(Futures.RUNS, "256"));
        var millis = new double[15];
        long work = processorNanos();
        for (int i = 0; i < millis.length; i++) {
            long began = System.nanoTime();
            futures.fan(0, 256, () -> true);
            millis[i] = (System.nanoTime() - began) / 1e6;
        }
        System.out.println(timing("256 futures of five seconds in the courtyard", millis, work));
    }

    private void open(Session session, View view) {
        var installed = new CompletableFuture<Boolean>();
        Platform.runLater(() -> bench.install(
                new Opened(session, view.withOverlay(Futures.OVERLAY, true)), () -> installed.complete(true)));
        installed.join();
    }

    /** The drawing thread's time is added to the pulse that hands it the picture. */
    private Timing drag(String scene, int moves) {
        Mobj player = onFx(() -> bench.settledFrame().world().viewedPlayer().body());
        long drawer = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("QuantumRenderer"))
                .findFirst()
                .orElseThrow()
                .getId();
        var millis = new double[moves];
        long work = processorNanos();
        for (int i = 0; i < moves; i++) {
            var move = new MoveMobj(player.id, player.x + Fixed.of(1 + i % MOVES), player.y + Fixed.of(i % 7));
            pause(5 + i * 7 % 17);
            long drawn = ManagementFactory.getThreadMXBean().getThreadCpuTime(drawer);
            long began = System.nanoTime();
            long shown = onFx(() -> show(move)).join();
            pause(20);
            millis[i] = (shown - began + ManagementFactory.getThreadMXBean().getThreadCpuTime(drawer) - drawn) / 1e6;
        }
        Platform.runLater(bench.preview()::cancel);
        return timing(scene, millis, work);
    }

    private CompletableFuture<Long> show(MoveMobj move) {
        laidOut = new CompletableFuture<>();
        awaited = () -> bench.showsPreview()
                && bench.frame().branch().edits().stream()
                        .anyMatch(edit -> edit.change().equals(move))
                && ShownFutures.areCurrent(bench);
        bench.preview().show(move);
        return laidOut;
    }

    private static Timing timing(String what, double[] millis, long workBefore) {
        Arrays.sort(millis);
        return new Timing(
                what,
                millis[millis.length / 2],
                millis[millis.length - 1],
                (processorNanos() - workBefore) / 1e6 / millis.length);
    }

    private static long processorNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static void pause(int millis) {
        LockSupport.parkNanos(millis * 1_000_000L);
    }

    private static Game courtyard() {
        return GameLoader.open(WorldSpec.ofScenario("courtyard"));
    }

    private static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
