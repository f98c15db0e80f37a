package org.ticscope.app.shell.workbench;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** The one thread that touches the session. It runs tasks in order, plays tics on time, and reads ahead while idle. */
final class SessionThread {
    private static final long FRAME_NANOS = 14_000_000;
    private static final long READ_AHEAD_FRAME_NANOS = 250_000_000;

    /** What the thread reports, on the JavaFX thread. */
    interface Audience {
        /** The frame to show is the session's own, {@code settled}, unless a change is being previewed. */
        void published(Frame frame, Frame settled, Map<String, Sketch> sketches);

        /** Play has stopped by itself, or at the end of a demo. */
        void stopped(boolean demoEnded);

        void failed(Throwable error);
    }

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final AtomicInteger undelivered = new AtomicInteger();
    private final TicClock clock = new TicClock();
    private final Set<String> faultyOverlays = new HashSet<>();
    private final List<Overlay> overlays;
    private final Executor ui;
    private final Audience audience;
    private final Thread thread = new Thread(this::loop, "session");
    private volatile View view;
    private volatile @Nullable Driver driver;
    private volatile @Nullable Change previewed;
    private Session session;
    private Frame settled;

    /** The session that the frame is from: the real one, or a copy with the previewed change. */
    private Session shownSession;

    private Frame frame;
    private @Nullable Change publishedFor;
    private Map<String, Sketch> sketches = Map.of();
    private @Nullable View sketchedFor;
    private boolean playing;
    private boolean unpublished;
    private boolean moreToRead = true;
    private long nextFrame = System.nanoTime();
    private long nextReadAheadFrame = nextFrame;

    SessionThread(Session session, Frame frame, View view, List<Overlay> overlays, Executor ui, Audience audience) {
        this.session = session;
        this.shownSession = session;
        this.settled = frame;
        this.frame = frame;
        this.view = view;
        this.overlays = overlays;
        this.ui = ui;
        this.audience = audience;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
        resketch(view);
    }

    void stop() {
        thread.interrupt();
    }

    void execute(Runnable task) {
        tasks.add(task);
    }

    void driveWith(@Nullable Driver value) {
        driver = value;
    }

    /** Prepares the overlays again for a changed view. Requests that pile up are answered once. */
    void resketch(View value) {
        view = value;
        execute(() -> {
            if (sketchedFor != view) {
                if (unpublished) {
                    publish();
                } else {
                    deliver();
                }
            }
        });
    }

    /** Prepares one overlay again, for the frame on show. */
    void resketch(Overlay overlay) {
        execute(() -> {
            if (sketchedFor != null && sketches.containsKey(overlay.name())) {
                sketches = new LinkedHashMap<>(sketches);
                sketches.put(overlay.name(), prepare(overlay, sketchedFor));
                send();
            }
        });
    }

    /** Publishes frames with this change made on a copy, or without for null. Of changes that pile up, the latest wins. */
    void preview(@Nullable Change change) {
        previewed = change;
        execute(() -> {
            if (!Objects.equals(publishedFor, previewed)) {
                unpublished = true;
                nextFrame = System.nanoTime();
            }
        });
    }

    /** Leaves the preview out of the next frame, without asking for one. */
    void dropPreview() {
        previewed = null;
    }

    /** Plays at a speed, or pauses for null. */
    void play(@Nullable Speed speed) {
        execute(() -> {
            playing = speed != null;
            if (speed != null) {
                clock.start(speed, System.nanoTime());
            } else if (unpublished) {
                publish();
            }
        });
    }

    // The rest runs on this thread.

    Session session() {
        return session;
    }

    void replace(Session next) {
        session = next;
        playing = false;
        sketches = Map.of();
    }

    /** Plays one tic, with the driver's command if there is one. */
    boolean advance() {
        Driver live = driver;
        World world = session.world();
        return live == null ? session.advance() : session.advance(live.next(world.viewedPlayer().mobj));
    }

    void publish() {
        long start = System.nanoTime();
        unpublished = false;
        Change change = previewed;
        publishedFor = change;
        moreToRead = change == null;
        settled = session.frame();
        shownSession = change == null ? session : previewOf(change);
        frame = shownSession == session ? settled : shownSession.frame();
        deliver();
        // In a crowd, frames give way so that tics keep their time.
        nextFrame = start + Math.max(FRAME_NANOS, 2 * (System.nanoTime() - start));
    }

    /** A change that would be refused shows nothing. The edit itself gives the reason. */
    private Session previewOf(Change change) {
        try {
            return session.preview(change);
        } catch (BadInputException refused) {
            return session;
        }
    }

    private void loop() {
        while (true) {
            try {
                Runnable task = tasks.poll(idleNanos(), TimeUnit.NANOSECONDS);
                if (task != null) {
                    task.run();
                } else {
                    work();
                }
            } catch (InterruptedException e) {
                return;
            } catch (RuntimeException | Error e) {
                playing = false;
                unpublished = false;
                moreToRead = false;
                ui.execute(() -> {
                    audience.stopped(false);
                    audience.failed(e);
                });
            }
        }
    }

    private long idleNanos() {
        long now = System.nanoTime();
        long wait = playing ? clock.waitAt(now) : Long.MAX_VALUE;
        if (unpublished) {
            return Math.min(wait, Math.max(undelivered.get() > 0 ? 1_000_000 : 0, nextFrame - now));
        }
        return moreToRead && wait > FRAME_NANOS ? 0 : wait;
    }

    private void work() {
        long now = System.nanoTime();
        if (playing && clock.waitAt(now) == 0) {
            clock.ticked(now);
            playTic();
        } else if (moreToRead && !unpublished) {
            readAhead(now);
        }
        if (unpublished && undelivered.get() == 0 && System.nanoTime() - nextFrame >= 0) {
            publish();
        }
    }

    private void playTic() {
        boolean going = advance();
        boolean demoEnded = going
                && driver == null
                && session.game().spec().demo() != null
                && session.run().inputs().takeover() == null
                && session.cursor().tic() == session.game().ticCount();
        unpublished = true;
        if (!going || demoEnded) {
            playing = false;
            publish();
            ui.execute(() -> audience.stopped(demoEnded));
        }
    }

    /** The timeline fills as the run is read, so a frame goes out now and then, and once more at the end. */
    private void readAhead(long now) {
        moreToRead = session.readAhead();
        if ((!moreToRead || now - nextReadAheadFrame >= 0)
                && session.branch().reached() != frame.branch().reached()) {
            nextReadAheadFrame = now + READ_AHEAD_FRAME_NANOS;
            unpublished = true;
        }
    }

    private void deliver() {
        View shown = view;
        sketchedFor = shown;
        sketches = new LinkedHashMap<>();
        for (Overlay overlay : overlays) {
            if (overlay.isOn(shown)) {
                sketches.put(overlay.name(), prepare(overlay, shown));
            }
        }
        send();
    }

    private void send() {
        Frame published = frame;
        Frame real = settled;
        Map<String, Sketch> prepared = sketches;
        undelivered.incrementAndGet();
        ui.execute(() -> {
            undelivered.decrementAndGet();
            audience.published(published, real, prepared);
        });
    }

    /** One overlay's failure is reported once, and takes nothing else down. */
    private Sketch prepare(Overlay overlay, View shown) {
        try {
            return overlay.prepare(shownSession, frame, shown);
        } catch (RuntimeException | Error e) {
            if (faultyOverlays.add(overlay.name())) {
                ui.execute(() -> audience.failed(e));
            }
            return Sketch.NOTHING;
        }
    }
}
