package org.ticscope.app.features.minds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.CodeView;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.experiment.Entrant;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.GiveKindMind;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.MindsPlugin;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.text.Problem;

/** Puts minds into the run: gives them, runs the scene again with new text, and asks before another's program runs. */
final class MindRuns {
    private final Workbench bench;
    private final Shell shell;
    private final MindDrafts drafts;
    private final Map<String, Job> readings = new HashMap<>();
    private final Consent consent = new Consent();
    private boolean givesFromStart = true;
    private @Nullable Job rerun;

    // Used on the session's thread: a rerun that a fault cuts short leaves the next one the tic that it was after.
    private int wantedTic;
    private @Nullable Cursor leftAt;

    MindRuns(Workbench bench, Shell shell, MindDrafts drafts) {
        this.bench = bench;
        this.shell = shell;
        this.drafts = drafts;
        bench.frameProperty().addListener((property, old, now) -> showNewFault(old, now));
        bench.onOpened(() -> {
            readings.values().forEach(Job::cancel);
            bench.run(session -> leftAt = null);
            mentionPrograms();
        });
        bench.beforeLeaving(proceed -> {
            // The session may be waiting for a debugger, and whoever asks next needs it.
            if (consent.isDebuggingAny()) {
                consent.debug("");
                bench.run(session -> session.allowReadingAhead(true));
            }
            proceed.run();
        });
        mentionPrograms();
    }

    Command fromStartSwitch() {
        return Command.of("From the start of the run", () -> givesFromStart = !givesFromStart)
                .checkedWhen(() -> givesFromStart);
    }

    void give(MindDraft draft, BrainFile.Takers takers) {
        whenReady(
                draft,
                source -> change(
                        takers,
                        world -> MindsPlugin.giving(source, takers).stream()
                                .filter(change -> !(change instanceof SetMind) || !has(world, source))
                                .toList()));
    }

    private static boolean has(World world, MindSource source) {
        return Minds.in(world).designs().values().stream().map(Design::source).anyMatch(source::equals);
    }

    void takeBack(BrainFile.Takers takers) {
        MobjType kind = takers.kind();
        World now = bench.world();
        if (now.level.thinkers.mobjs().stream()
                .noneMatch(mobj -> (mobj.type == kind || takers.mobjs().contains(mobj.id))
                        && Brain.conductIn(now, mobj.id) != null)) {
            return;
        }
        change(
                takers,
                world -> kind != null
                        ? List.of(new GiveKindMind(kind, ""))
                        : Entrant.DOOM.giving().apply(takers, now));
    }

    /** Whoever was not there at the start can be changed only from now. */
    private void change(BrainFile.Takers takers, Function<World, List<Change>> changes) {
        boolean fromStart = givesFromStart;
        bench.pause();
        bench.run(
                session -> {
                    World start = fromStart
                                    && session.branch()
                                                    .levelStartUpTo(
                                                            session.cursor().tic())
                                            == 0
                            ? session.run().worldAt(0)
                            : null;
                    boolean restarts = start != null
                            && (takers.kind() != null
                                    || takers.mobjs().stream().allMatch(id -> start.level.mobj(id) != null));
                    if (restarts) {
                        session.seek(Cursor.START);
                    }
                    changes.apply(session.world()).forEach(session::edit);
                    return restarts;
                },
                restarted -> bench.playingProperty().set(restarted));
    }

    boolean isDebugging(MindDraft draft) {
        return consent.isDebugging(draft.name);
    }

    /** Reading ahead stops meanwhile, or the IDE would break in tics that the map has not come to. */
    void debug(MindDraft draft, boolean on) {
        consent.debug(on ? draft.name : "");
        bench.run(session -> session.allowReadingAhead(!on));
        rerun(draft);
        drafts.changed();
    }

    /** Plays the run again with this text in place of the old, up to the tic that the cursor is at. */
    void rerun(MindDraft draft) {
        whenReady(draft, source -> {
            boolean playing = bench.isPlaying();
            if (rerun != null) {
                rerun.cancel();
            }
            stopIfStuck(drafts.running(draft.name));
            rerun = bench.runLong(
                    "Running " + draft.name + " again",
                    (session, job) -> replay(session, source, job),
                    reached -> bench.playingProperty().set(playing && reached));
        });
    }

    /** The old text may be in an endless loop, which the new one should not have to wait out. */
    private void stopIfStuck(@Nullable MindSource old) {
        if (old != null) {
            var patience = new PauseTransition(Duration.seconds(1));
            patience.setOnFinished(event -> consent.stop(old));
            patience.play();
            bench.query(session -> true, answered -> patience.stop());
        }
    }

    private boolean replay(Session session, MindSource source, Job job) {
        wantedTic =
                session.cursor().equals(leftAt) ? wantedTic : session.cursor().tic();
        session.revise(
                new SetMind(source),
                change -> change instanceof SetMind set && set.source().name().equals(source.name()));
        session.seek(Cursor.after(wantedTic), job::proceed);
        leftAt = session.cursor().tic() < wantedTic ? session.cursor() : null;
        return leftAt == null;
    }

    /** A text with an error leaves the run as it is. */
    private void whenReady(MindDraft draft, Consumer<MindSource> then) {

        Optional.ofNullable(readings.get(draft.name)).ifPresent(Job::cancel);
        readings.put(draft.name, drafts.check(draft, source -> {
            Runnable go = () -> {
                draft.isTheRuns = true;
                consent.give(source);
                then.accept(source);
            };
            Optional<Problem> error = draft.firstError();
            if (error.isPresent()) {
                bench.notices().warning(draft.name + " has a mistake, so the run is as it was.");
                drafts.show(draft, error.get().line());
            } else if (draft.isStrangers && Consent.isWanting(source)) {
                askAbout(source, () -> {
                    draft.isStrangers = false;
                    go.run();
                });
            } else {
                go.run();
            }
        }));
    }

    /** The programs of this run that nobody has agreed to. */
    List<MindSource> unagreed() {
        return Stream.concat(
                        Minds.in(bench.world()).designs().keySet().stream(),
                        drafts.all().stream().map(draft -> draft.name))
                .distinct()
                .flatMap(name -> Stream.ofNullable(drafts.running(name)))
                .filter(Consent::isWanting)
                .toList();
    }

    private void mentionPrograms() {
        unagreed()
                .forEach(source -> bench.notices()
                        .post(
                                Notices.Level.WARNING,
                                "This holds a program, " + source.name() + ". It will not run unless you agree.",
                                new Command("review-program", "Read it…", () -> review(source))));
    }

    void review(MindSource source) {
        askAbout(source, () -> {
            consent.give(source);
            Optional.ofNullable(drafts.named(source.name()))
                    .ifPresent(draft -> draft.isStrangers &= !drafts.isRunning(draft));
            bench.notices()
                    .shown()
                    .removeIf(message ->
                            message.action() != null && message.text().contains(source.name()));
            bench.run(Session::forgetHalts);
            bench.play();
            drafts.changed();
        });
    }

    private void askAbout(MindSource source, Runnable agreed) {
        var code = new CodeView("program-source", "The program's source");
        var whole = new StringBuilder(source.text());
        source.helpers()
                .forEach((path, lines) ->
                        whole.append("\n==== ").append(path).append(" ====\n").append(String.join("\n", lines)));
        code.show(whole.toString(), MindSyntax.colouringOf(source.name()), 0);
        code.setStyle("-fx-pref-width: 56em; -fx-pref-height: 26em;");
        bench.pause();
        shell.showSheet(
                "Run " + source.name() + "?",
                new VBox(
                        12,
                        Widgets.paragraph(
                                "This is a program. Run it only if you trust it, since it may do whatever you can do on this computer."),
                        code,
                        Widgets.row(
                                8,
                                Widgets.spacer(),
                                Widgets.button("program-refuse", "Not now", shell::closeSheet, "accent"),
                                Widgets.button("program-agree", "Run it", () -> {
                                    shell.closeSheet();
                                    agreed.run();
                                }))));
    }

    /** Only on coming to it, so that stepping round the fault does not keep bringing the editor back. */
    private void showNewFault(Frame before, Frame now) {
        if (now.halt() == null
                || now.halt().equals(before.halt())
                || now.cursor().isInside()) {
            return;
        }
        MindFault.in(now).ifPresent(fault -> {
            MindDraft draft = drafts.named(fault.mind());
            if (draft != null) {
                drafts.show(draft, drafts.isRunning(draft) ? fault.line() : 0);
            }
        });
    }
}
