package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.Level;

/**
 * The state that every part of the window shares, and the only way to the session, which lives on its own thread. Use it
 * on the JavaFX thread, where its callbacks run too. It needs no window: a test gives it an executor of its own.
 */
public final class Workbench extends ShownState {
    private static final double WATCHABLE_SIZE = 2048;

    private final ObjectProperty<@Nullable Pick> pick = new SimpleObjectProperty<>();
    private final ObjectProperty<Speed> speed = new SimpleObjectProperty<>(Speed.NORMAL);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty driving = new SimpleBooleanProperty();
    private final List<Runnable> openListeners = new ArrayList<>();
    private final List<Consumer<Runnable>> leaveGuards = new ArrayList<>();
    private final Notices notices = new Notices();
    private final Driver driver = new Driver();
    private final Settings settings;
    private final Executor ui;
    private final Jobs jobs;
    private final SessionThread thread;
    private final Preview preview;
    private int installing;

    /** Takes the session over: the caller must not touch it again. */
    public Workbench(Session session, View firstView, List<Overlay> overlays, Settings settings, Executor ui) {
        super(session.frame(), firstView, overlays);
        this.settings = settings;
        this.ui = ui;
        jobs = new Jobs(ui);
        thread = new SessionThread(session, frame.get(), firstView, overlays(), ui, new Reports());
        preview = new Preview(this, thread);
        view.addListener((property, old, now) -> {
            if (!differOnlyInCamera(old, now)) {
                thread.resketch(now);
            }
        });
        playing.addListener((property, old, now) -> thread.play(now ? speed.get() : null));
        speed.addListener((property, old, now) -> thread.play(playing.get() ? now : null));
        driving.addListener((property, old, now) -> {
            driver.releaseAll();
            thread.driveWith(now ? driver : null);
        });
        thread.start();
    }

    public static boolean differOnlyInCamera(View one, View other) {
        return one.withCamera(other.camera()).equals(other);
    }

    public Notices notices() {
        return notices;
    }

    public Jobs jobs() {
        return jobs;
    }

    /**
     * Runs work on a thread of its own, so it must not touch the session. The result comes back on the JavaFX thread
     * unless the job was cancelled; a failure becomes a notice.
     */
    public <T extends @Nullable Object> Job startJob(String title, Function<Job, T> work, Consumer<T> done) {
        return jobs.start(title, work, done, notices::failure);
    }

    public <T extends @Nullable Object> Job startJob(
            String title, Function<Job, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return jobs.start(title, work, done, failed);
    }

    public Settings settings() {
        return settings;
    }

    // Playing.

    public BooleanProperty playingProperty() {
        return playing;
    }

    public boolean isPlaying() {
        return playing.get();
    }

    public void play() {
        playing.set(true);
    }

    public void pause() {
        playing.set(false);
    }

    public ObjectProperty<Speed> speedProperty() {
        return speed;
    }

    /** Whether the viewed player takes the user's commands. */
    public BooleanProperty drivingProperty() {
        return driving;
    }

    public boolean isDriving() {
        return driving.get();
    }

    public Driver driver() {
        return driver;
    }

    /** Pauses and plays one tic. */
    public void stepTic() {
        pause();
        run(session -> thread.advance());
    }

    /** Pauses and goes to a moment. */
    public void seek(Cursor cursor) {
        pause();
        run(session -> session.seek(cursor));
    }

    // The session.

    /** Does something to the session on its thread, and publishes a frame. Play goes on unless you pause first. */
    public void run(Consumer<Session> action) {
        run(
                session -> {
                    action.accept(session);
                    return true;
                },
                done -> {});
    }

    /** The same, with a result that arrives after the new frame. */
    public <T extends @Nullable Object> void run(Function<Session, T> action, Consumer<T> then) {
        query(publishing(action), then, notices::failure);
    }

    /** Asks the session something on its thread. The question must leave the session where it is. See also {@link Query}. */
    public <T extends @Nullable Object> void query(Function<Session, T> question, Consumer<T> then) {
        query(question, then, notices::failure);
    }

    <T extends @Nullable Object> void query(
            Function<Session, T> question, Consumer<T> then, Consumer<Throwable> failed) {
        thread.execute(() -> {
            try {
                T answer = question.apply(thread.session());
                ui.execute(() -> then.accept(answer));
            } catch (RuntimeException | Error e) {
                ui.execute(() -> failed.accept(e));
            }
        });
    }

    /** Pauses, and runs long work on the session's thread with progress and a way to cancel. */
    public <T extends @Nullable Object> Job runLong(String title, BiFunction<Session, Job, T> work, Consumer<T> done) {
        pause();
        return jobs.startOn(
                thread::execute,
                title,
                job -> publishing(session -> work.apply(session, job)).apply(thread.session()),
                done,
                notices::failure);
    }

    /** Shows changes while they are being made. */
    public Preview preview() {
        return preview;
    }

    /** Has an overlay prepared again, when work that it began elsewhere is done. Any thread may ask. */
    public void resketch(Overlay overlay) {
        thread.resketch(overlay);
    }

    /** Makes a logged edit. A refusal becomes a notice. */
    public void edit(Change change) {
        edit(change, notices::problem);
    }

    public void changeNotes(UnaryOperator<Notes> change) {
        run(session -> session.setNotes(change.apply(session.notes())));
    }

    /** Makes a logged edit, or tells the caller why it was refused. */
    public void edit(Change change, Consumer<String> refused) {
        preview.endWith(() -> makeEdit(change, refused));
    }

    private void makeEdit(Change change, Consumer<String> refused) {
        query(publishing(session -> session.edit(change)), edit -> {}, error -> {
            if (error instanceof BadInputException) {
                refused.accept(Notices.sentence(error));
            } else {
                notices.failure(error);
            }
        });
    }

    private <T extends @Nullable Object> Function<Session, T> publishing(Function<Session, T> action) {
        return session -> {
            try {
                return action.apply(session);
            } finally {
                thread.publish();
            }
        };
    }

    // Picking on the map. Escape, or another request, cancels.

    public ObjectProperty<@Nullable Pick> pickProperty() {
        return pick;
    }

    public void pickPoint(String prompt, Consumer<MapPoint> then) {
        pick.set(new Pick(prompt, false, then, null));
    }

    /** Asks for a place, and previews the change that it stands for wherever the pointer goes. */
    public void pickChange(String prompt, Function<MapPoint, Change> change, Consumer<Change> then) {
        pick.set(new Pick(prompt, false, point -> then.accept(change.apply(point)), change));
    }

    /** Asks for a mobj, and gives its id. */
    public void pickMobj(String prompt, Consumer<Integer> then) {
        pick.set(new Pick(
                prompt,
                true,
                point -> then.accept(Objects.requireNonNull(point.subject()).number()),
                null));
    }

    // Replacing the session.

    /** Loads in the background, and plays. A failure leaves the present work as it is. */
    public void open(WorldSpec spec) {
        open("Opening", job -> Opened.of(GameLoader.open(spec)), this::begin);
    }

    /** Plays a world that has just been opened. A demo's player is followed, if the map is too large to watch whole. */
    public void begin() {
        Box map = scene().terrain(world()).shapes().bounds();
        if (game().spec().demo() != null
                && Math.max(map.right() - map.left(), map.top() - map.bottom()) > WATCHABLE_SIZE) {
            changeView(shown -> shown.withFollow(true));
        }
        play();
    }

    /** Loads in the background, asks the guards, installs the result paused, and then calls back. */
    public void open(String title, Function<Job, Opened> loader, Runnable then) {
        startJob(title, loader, opened -> leave(() -> install(opened, then)));
    }

    /** Replaces the session and the view at once, asking nobody, and calls back when its first frame is shown. */
    public void install(Opened opened, Runnable then) {
        preview.cancel();
        pause();
        driving.set(false);
        installing++;
        thread.execute(() -> {
            thread.replace(opened.session());
            Frame first = opened.session().frame();
            ui.execute(() -> {
                installing--;
                notices.withdrawOffers();
                pick.set(null);
                hover.set(null);
                // Those of the same game stay until the next come, or overlays would flicker under a lesson's slider.
                if (!first.run().game().equals(game())) {
                    sketches.set(Map.of());
                }
                settled = first;
                frame.set(first);
                view.set(
                        opened.view() != null
                                ? opened.view()
                                : view().withCamera(null).withSelection(null).withFollow(false));
                List.copyOf(openListeners).forEach(Runnable::run);
                then.run();
            });
            thread.publish();
        });
    }

    /** Runs this after each new session has been installed. */
    public void onOpened(Runnable listener) {
        openListeners.add(listener);
    }

    /** Adds a guard, asked before the session is replaced or the window closes. It agrees by running what it is given. */
    public void beforeLeaving(Consumer<Runnable> guard) {
        leaveGuards.add(guard);
    }

    /** Runs this if every guard agrees. */
    public void leave(Runnable proceed) {
        Runnable chain = proceed;
        for (Consumer<Runnable> guard : leaveGuards) {
            Runnable rest = chain;
            chain = () -> guard.accept(rest);
        }
        chain.run();
    }

    /** Ends the session's thread and cancels all jobs. */
    public void close() {
        jobs.running().forEach(Job::cancel);
        thread.stop();
    }

    private final class Reports implements SessionThread.Audience {
        @Override
        public void published(Frame next, Frame real, Map<String, Sketch> prepared) {
            if (installing > 0) {
                return;
            }
            Level before = world().level;
            settled = real;
            sketches.set(prepared);
            frame.set(next);
            if (before.serial != next.world().level.serial) {
                // Ids mean nothing on another level.
                boolean sameMap = before.map.name.equals(next.world().level.map.name);
                hover.set(null);
                changeView(shown ->
                        shown.withSelection(null).withCamera(sameMap || shown.follow() ? shown.camera() : null));
            }
        }

        @Override
        public void stopped(boolean demoEnded) {
            pause();
            if (demoEnded) {
                notices.info("The demo has ended. Play goes on from here with an idle player, or you can drive.");
            }
        }

        @Override
        public void failed(Throwable error) {
            notices.failure(error);
        }
    }
}
