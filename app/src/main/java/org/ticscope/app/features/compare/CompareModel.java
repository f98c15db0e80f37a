package org.ticscope.app.features.compare;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.compare.Mismatch;
import org.ticscope.sim.debug.compare.Parting;
import org.ticscope.sim.debug.compare.RunComparison;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;

/** Runs a comparison, keeps its result while either of its games is open, and goes to what it names. */
final class CompareModel {
    final ObjectProperty<@Nullable Compared> compared = new SimpleObjectProperty<>();

    private final Workbench bench;
    private final Shell shell;
    private @Nullable Job running;
    private int branchOfA;

    CompareModel(Workbench bench, Shell shell, PartingOverlay overlay) {
        this.bench = bench;
        this.shell = shell;
        compared.addListener((property, old, now) -> {
            overlay.show(now);
            bench.resketch(overlay);
        });
        bench.onOpened(() -> {
            cancel();
            Compared shown = compared.get();
            if (shown != null && !shown.has(bench.game())) {
                compared.set(null);
            }
        });
    }

    private void cancel() {
        Optional.ofNullable(running).ifPresent(Job::cancel);
    }

    /** The other run is loaded on the job's thread. */
    void compare(String name, Supplier<Run> loader) {
        cancel();
        bench.pause();
        bench.showPanel(CompareFeature.PANEL);
        Frame frame = bench.settledFrame();
        Run one = frame.run();
        running = bench.startJob(
                "Comparing",
                own -> {
                    Run other = loader.get();
                    int idle = one.lastCommandTic() + other.lastCommandTic() == 0
                            ? Math.max(RunComparison.IDLE_TICS, frame.branch().end())
                            : 0;
                    return new Compared(
                            one,
                            other,
                            name,
                            RunComparison.of(
                                    one,
                                    Math.max(idle, one.lastCommandTic()),
                                    other,
                                    Math.max(idle, other.lastCommandTic()),
                                    own::proceed));
                },
                done -> {
                    branchOfA = frame.branch().id();
                    compared.set(done);
                    done.result().partings().stream().findFirst().ifPresent(this::goTo);
                });
    }

    /** Stands at the deciding step in whichever of the two is open, and shows what differs. */
    void goTo(Parting parting) {
        boolean isA = isA();
        int branch = branchOfA;
        travel(
                session -> {
                    if (isA
                            && session.branch().id() != branch
                            && session.branches().stream().anyMatch(each -> each.id() == branch)) {
                        session.switchTo(branch, Cursor.START);
                    }
                },
                parting.cursorIn(isA),
                () -> parting.causes().stream()
                        .filter(cause -> !parting.ways().contains(Parting.Way.PATH)
                                && PartingOverlay.placeOf(parting, cause, isA).isPresent())
                        .findFirst()
                        .ifPresentOrElse(cause -> show(parting, cause), () -> select(actorOf(parting))));
    }

    private Subject actorOf(Parting parting) {
        TicRecording events = bench.frame().recording();
        int thinker = events == null || parting.ways().contains(Parting.Way.PATH)
                ? 0
                : events.thinker(events.root(bench.frame().cursor().step()));
        return thinker != 0
                ? Subject.thinker(thinker)
                : Subject.player(bench.game().options().viewedPlayer());
    }

    /** Shows a line, sector or thing of a parting's level, going there first if another is on show. */
    void show(Parting parting, Mismatch mismatch) {
        Runnable reveal = () -> mismatch.subjectIn(bench.world(), isA())
                .ifPresentOrElse(
                        this::select,
                        () -> PartingOverlay.placeOf(parting, mismatch, isA())
                                .ifPresent(box -> bench.changeView(view -> view.withFollow(false)
                                        .withCamera(new Camera(box.middleX(), box.middleY(), 1)))));
        if (bench.world().level.map.name.equals(parting.maps().get(isA() ? 0 : 1).name)) {
            reveal.run();
        } else {
            travel(session -> {}, parting.cursorIn(isA()), reveal);
        }
    }

    /** Opens the run that is not open, at the same tic. */
    void swap() {
        Compared shown = Objects.requireNonNull(compared.get());
        boolean toA = !isA();
        Run run = toA ? shown.one() : shown.other();
        Cursor here = bench.frame().cursor();
        Cursor there = shown.result().partings().stream()
                .filter(parting -> parting.cursorIn(!toA).equals(here))
                .map(parting -> parting.cursorIn(toA))
                .findFirst()
                .orElse(Cursor.after(here.ticsDone()));
        View view = bench.view().withSelection(null);
        bench.open(
                "Opening " + (toA ? "A" : "B"),
                job -> {
                    var session = new Session(run.game(), run.inputs());
                    session.seek(there, job::proceed);
                    return new Opened(session, view);
                },
                () -> {});
    }

    boolean isA() {
        Compared shown = compared.get();
        return shown == null || shown.isA(bench.game());
    }

    private void travel(Consumer<Session> first, Cursor cursor, Runnable then) {
        bench.runLong(
                "Going to tic " + cursor.tic(),
                (session, job) -> {
                    first.accept(session);
                    return session.seek(cursor, job::proceed);
                },
                arrived -> then.run());
    }

    private void select(Subject subject) {
        bench.changeView(view -> view.withFollow(false));
        bench.select(subject);
        shell.reveal(subject);
    }
}
