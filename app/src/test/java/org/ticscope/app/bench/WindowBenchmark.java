package org.ticscope.app.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.ticscope.app.cli.Features;
import org.ticscope.app.cli.WorldArguments;
import org.ticscope.app.features.eyes.EyesScreen;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.window.Headless;
import org.ticscope.app.shell.window.MainWindow;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Mobj;

/**
 * Measures the window with software drawing at 1600x900: the time to its first frame, and then frames and tics a second
 * in play. Arguments are the command line's WORLD, and then any of {@code --from TIC}, {@code --seconds N},
 * {@code --overlay NAME,...} (or "none"; the default is all) {@code --follow} and {@code --eyes}. With no DISPLAY it runs headless.
 */
public final class WindowBenchmark extends AnimationTimer {
    private static final long SECOND = 1_000_000_000;
    private static final long WARM_UP = 8 * SECOND;

    private final Workbench bench;
    private final long duration;
    private final List<Long> pulses = new ArrayList<>();
    private final CompletableFuture<String> report = new CompletableFuture<>();
    private long started;
    private int firstTic;
    private int worldsShown;
    private int eyesShown;
    private Frame shown;
    private long[] workBefore;

    private WindowBenchmark(Workbench bench, int seconds) {
        this.bench = bench;
        duration = seconds * SECOND;
    }

    public static void main(String[] args) throws IOException {
        List<String> words = new ArrayList<>(List.of(args));
        int from = Integer.parseInt(take(words, "--from", "0"));
        int seconds = Integer.parseInt(take(words, "--seconds", "10"));
        String overlays = take(words, "--overlay", "");
        boolean follow = words.remove("--follow");
        List<String> minds = words.contains("--mind") ? List.of(take(words, "--mind", "")) : List.of();
        boolean eyes = words.remove("--eyes");
        if (System.getenv("DISPLAY") == null) {
            Headless.choose();
        }
        System.setProperty("prism.order", "sw");
        System.setProperty("prism.lcdtext", "false");
        var opened = new CompletableFuture<MainWindow>();
        var settings = new Settings(Files.createTempDirectory("ticscope-bench"));
        var loading = CompletableFuture.supplyAsync(() -> Opened.of(GameLoader.open(WorldArguments.parse(words))));
        Platform.startup(() -> opened.completeAsync(
                () -> {
                    var window = new MainWindow(new Stage(), Features::all, loading::join, settings, 1600, 900);
                    window.show();
                    return window;
                },
                Runnable::run));
        try {
            Workbench bench = opened.join().bench();
            afterPulses(2).join();
            System.out.printf(
                    "%s: first frame %d ms after Java started, with %d ms of processor time on the JavaFX thread%n",
                    bench.game().title(), ManagementFactory.getRuntimeMXBean().getUptime(), work()[0] / 1_000_000);
            var benchmark = new WindowBenchmark(bench, seconds);
            if (eyes) {
                Platform.runLater(benchmark::showEyes);
            }
            Platform.runLater(() -> benchmark.begin(from, overlays, follow, minds));
            System.out.println(benchmark.report.join());
        } finally {
            Platform.exit();
        }
    }

    /** A pulse starts only when the one before it has been drawn. */
    private static CompletableFuture<Boolean> afterPulses(int count) {
        var done = new CompletableFuture<Boolean>();
        Platform.runLater(() -> new AnimationTimer() {
            private int left = count;

            @Override
            public void handle(long now) {
                if (--left == 0) {
                    stop();
                    done.complete(true);
                }
            }
        }.start());
        return done;
    }

    private static String take(List<String> words, String option, String otherwise) {
        int at = words.indexOf(option);
        if (at < 0) {
            return otherwise;
        }
        words.remove(at);
        return words.remove(at);
    }

    /** Sets a first-person picture of 640 by 400 beside the map, and counts the pictures that reach it. */
    private void showEyes() {
        bench.changeView(EyesPlace.INSET::in);
        Region inset = (Region) Window.getWindows().get(0).getScene().lookup("#eyes-inset");
        inset.setMinSize(642, 402);
        ((EyesScreen) inset.lookup("#eyes-inset-picture"))
                .picturesShownProperty()
                .addListener((property, old, now) -> {
                    eyesShown += pulses.isEmpty() ? 0 : 1;
                });
    }

    /** Selects the monster nearest the player, since several overlays draw only for a selection. */
    private void begin(int from, String overlays, boolean follow, List<String> minds) {
        bench.run(
                session -> {
                    session.switchTo(new Inputs(BrainFile.giving(session.game(), minds), null), from, false);
                    return true;
                },
                done -> {
                    Mobj player = bench.world().players[0].body();
                    bench.world().level.thinkers.mobjs().stream()
                            .filter(mobj -> MobjKind.of(mobj) == MobjKind.MONSTER)
                            .min(Comparator.comparingInt(player::roughDistanceTo))
                            .ifPresent(mobj -> bench.select(Subject.mobj(mobj.id)));
                    bench.overlays().stream()
                            .filter(overlay -> overlays.isEmpty()
                                    ? overlay.kind() == Overlay.Switch.TOOLBAR
                                    : List.of(overlays.split(",")).contains(overlay.name()))
                            .forEach(overlay -> bench.switchOverlay(overlay.name(), true));
                    bench.changeView(view -> view.withFollow(follow));
                    bench.play();
                    started = System.nanoTime();
                    start();
                });
    }

    @Override
    public void handle(long pulseTime) {
        long now = System.nanoTime();
        if (now - started < WARM_UP) {
            return;
        }
        if (pulses.isEmpty()) {
            workBefore = work();
            firstTic = bench.frame().cursor().tic();
            started = now - WARM_UP;
        }
        pulses.add(now);
        worldsShown += bench.frame() == shown ? 0 : 1;
        shown = bench.frame();
        if (now - started >= WARM_UP + duration) {
            stop();
            double seconds = (now - pulses.get(0)) / (double) SECOND;
            long[] gaps = IntStream.range(1, pulses.size())
                    .mapToLong(i -> pulses.get(i) - pulses.get(i - 1))
                    .sorted()
                    .toArray();
            report.complete(String.format(
                            Locale.ROOT,
                            "%.1f frames/s (%.1f of them with a new tic), %.1f tics/s, 99th percentile frame %.0f ms, %d thinkers, overlays %s%s",
                            gaps.length / seconds,
                            worldsShown / seconds,
                            (shown.cursor().tic() - firstTic) / seconds,
                            gaps[gaps.length * 99 / 100] / 1e6,
                            shown.world().level.thinkers.size(),
                            bench.view().overlays(),
                            bench.playingProperty().get() ? "" : " (PLAY STOPPED EARLY)")
                    + (eyesShown == 0
                            ? ""
                            : String.format(Locale.ROOT, "; %.1f first-person pictures/s", eyesShown / seconds))
                    + workReport());
        }
    }

    /** The processor time so far of the threads that lay out, draw and play, in nanoseconds. */
    private static long[] work() {
        return Stream.of("JavaFX Application Thread", "QuantumRenderer", "session", "eyes")
                .mapToLong(name -> Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith(name))
                        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                        .sum())
                .toArray();
    }

    private String workReport() {
        long[] after = work();
        return String.format(
                Locale.ROOT,
                "%nprocessor ms for each new tic shown: window %.1f, drawing %.1f, session %.1f, eyes %.1f",
                IntStream.range(0, after.length)
                        .mapToObj(i -> (after[i] - workBefore[i]) / 1e6 / worldsShown)
                        .toArray());
    }
}
