package org.ticscope.app.features.decision;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Decider;
import org.ticscope.sim.debug.explain.ask.Odds;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The Decision panel without its window: which decision to show, and the reply to the last question. */
final class DecisionModel {
    static final String ODDS = "What were the odds?";

    /** A chasing monster decides nine times a second, which nobody can read. */
    private static final long DECISION_HOLD_MILLIS = 600;

    private static final long HIGHLIGHT_HOLD_MILLIS = 2500;
    /** In play, replaying for this panel takes at most one part in this many of the time. */
    private static final int TIME_SHARE = 6;

    private static final Shown WELCOME = Shown.note(
            "Decisions",
            "Click a monster to see what it last decided and why, or press Step (F7) to go through a tic test by test.");

    /** What was asked about whom, with an answer, or odds, or neither if there are no odds to give. */
    record Reply(
            String question,
            String about,
            @Nullable Answer answer,
            @Nullable Odds odds) {}

    private record Wanted(Frame frame, int thinker, boolean playing) {}

    private final Workbench bench;
    private final DecisionFinder finder = new DecisionFinder();
    private final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(WELCOME);
    private final ObjectProperty<@Nullable Reply> reply = new SimpleObjectProperty<>();

    private @Nullable TicStory story;
    private @Nullable Wanted served;
    private @Nullable Job search;
    private @Nullable Mark highlight;
    private long holdUntil;

    /** The last frame of a preview. Its coming decision stays on show once the edit is made, until the cursor moves. */
    private @Nullable Frame previewed;

    DecisionModel(Workbench bench) {
        this.bench = bench;
        bench.onOpened(() -> {
            reply.set(null);
            shown.set(WELCOME);
            served = null;
            highlight = null;
            holdUntil = 0;
        });
        bench.playingProperty().addListener((property, old, playing) -> {
            if (playing) {
                reply.set(null);
            }
        });
        bench.frameProperty().addListener((property, old, frame) -> {
            if (!old.run().playsAs(frame.run())) {
                reply.set(null);
            }
        });
        bench.viewProperty().addListener((property, old, view) -> {
            if (!Objects.equals(old.selection(), view.selection())) {
                reply.set(null);
            }
        });
    }

    ReadOnlyObjectProperty<Shown> shownProperty() {
        return shown;
    }

    ObjectProperty<@Nullable Reply> replyProperty() {
        return reply;
    }

    /** The selected thinker or player's body, or 0. */
    int selected() {
        Mobj mobj = bench.selectedMobj();
        return mobj != null ? mobj.id : Math.min(0, bench.view().selectedThinker());
    }

    /** Whom a question or "next decision" is about. With nobody selected, it selects the monster shown, or else the nearest. */
    int adoptSubject() {
        World world = bench.world();
        Step decision = shown.get().decision();
        Mobj player = world.viewedPlayer().mobj;
        if (selected() == 0
                && decision != null
                && Decider.of(world, decision.thinker()).isMonster()) {
            bench.select(Subject.mobj(decision.thinker()));
        } else if (selected() == 0 && player != null) {
            world.level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.health > 0 && mobj.isMonster())
                    .min(Comparator.comparingInt(player::roughDistanceTo))
                    .ifPresent(nearest -> bench.select(Subject.mobj(nearest.id)));
        }
        return selected();
    }

    /** Catches up with the workbench: at once for a step inside a tic, and otherwise by a search in the background. */
    void refresh() {
        var wanted = new Wanted(bench.frame(), selected(), bench.isPlaying());
        boolean sameSubject =
                served != null && served.thinker() == wanted.thinker() && served.playing() == wanted.playing();
        boolean searching = search != null
                && !search.isCancelled()
                && bench.jobs().running().contains(search);
        if (wanted.equals(served) || (sameSubject && wanted.playing() && (searching || millis() < holdUntil))) {
            return;
        }
        if (searching && bench.showsPreview()) {
            // Cancelled at every move, a search might never finish. Its end brings the next.
            return;
        }
        if (search != null) {
            search.cancel();
        }
        served = wanted;
        int awaited =
                looksAhead(wanted.frame()) ? Mobj.idOf(Futures.monsterOfInterest(bench.world(), bench.view())) : 0;
        Optional<Shown> atCursor = atCursor(wanted);
        if (awaited != 0 && (bench.showsPreview() || atCursor.isEmpty())) {
            find(0, job -> DecisionFinder.nextOf(wanted.frame(), awaited, job::proceed));
        } else if (atCursor.isPresent()) {
            shown.set(atCursor.get());
        } else if (wanted.thinker() != 0) {
            find(DECISION_HOLD_MILLIS, job -> finder.latestOf(wanted.frame(), wanted.thinker(), job::proceed));
        } else if (wanted.playing()) {
            DecisionFinder.latestHighlight(wanted.frame())
                    .filter(mark -> !sameSubject || !mark.equals(highlight))
                    .ifPresentOrElse(
                            mark -> {
                                highlight = mark;
                                find(HIGHLIGHT_HOLD_MILLIS, job -> DecisionFinder.behind(wanted.frame(), mark));
                            },
                            () -> shown.set(sameSubject ? shown.get() : WELCOME));
        } else if (wanted.frame().cursor().tic() == 0) {
            shown.set(WELCOME);
        } else {
            find(
                    0,
                    job -> Shown.overview(TicStory.of(
                            wanted.frame().run(), wanted.frame().cursor().tic())));
        }
    }

    /** A change cannot alter what has been decided, so the decision to watch is the next. */
    private boolean looksAhead(Frame frame) {
        Frame last = bench.showsPreview() ? frame : previewed;
        boolean same = last != null
                && last.cursor().equals(frame.cursor())
                && last.run().playsAs(frame.run());
        previewed = same ? last : null;
        return same;
    }

    /** The decision or turn that the cursor is in, unless somebody else has been selected since. */
    private Optional<Shown> atCursor(Wanted wanted) {
        Frame frame = wanted.frame();
        TicRecording recording = frame.recording();
        if (recording == null) {
            return Optional.empty();
        }
        if (story == null || !story.events().equals(recording)) {
            story = new TicStory(frame.run(), recording, frame.world());
        }
        Step current = story.step(frame.cursor().step());
        var decider = Decider.of(frame.world(), wanted.thinker());
        Optional<Step> decision = wanted.thinker() == 0
                ? Optional.of(current.root())
                : decider.decisionAround(current)
                        .or(() -> Optional.of(current.root())
                                .filter(turn -> frame.hit() != null || isLinked(frame.cursor()) || decider.isIn(turn)));
        return decision.map(root -> Shown.of(root, current));
    }

    /** An answer may point into another's turn, such as the shot that was not heard. */
    private boolean isLinked(Cursor cursor) {
        Reply asked = reply.get();
        Answer answer = asked == null ? null : asked.answer();
        return answer != null
                && answer.reasons().stream()
                        .anyMatch(reason -> reason.link().tic() == cursor.tic() && cursor.isInside());
    }

    private void find(long hold, Function<Job, Shown> work) {
        long started = millis();
        Function<Job, Shown> ready = work.andThen(found -> {
            // A rule is cut from the sources when it is first asked for, which the window should not wait for.
            found.listing();
            return found;
        });
        search = bench.startJob("Finding the decision", ready, found -> {
                    holdUntil = started + Math.max(hold, TIME_SHARE * (millis() - started));
                    shown.set(found);
                })
                .whenEnded(ending -> {
                    if (ending == Job.Ending.DONE && bench.showsPreview()) {
                        refresh();
                    }
                });
    }

    void ask(Question question) {
        inquire(
                question.title(),
                question.isAboutADecision() ? this::adoptSubject : this::adoptPlayer,
                (frame, id, job) -> new Reply(
                        question.title(),
                        about(frame, id, frame.cursor()),
                        question.ask(frame.run(), frame.cursor(), id, job::proceed),
                        null));
    }

    void askOdds() {
        inquire(ODDS, this::adoptSubject, (frame, id, job) -> {
            Optional<Odds> odds = Odds.of(frame.run(), frame.cursor(), id, job::proceed);
            return new Reply(
                    ODDS,
                    about(
                            frame,
                            id,
                            odds.map(split -> split.decision().cursor()).orElse(frame.cursor())),
                    null,
                    odds.orElse(null));
        });
    }

    /** Goes back from a certainty to odds that are worth seeing. */
    void askEarlierOdds(Odds certain) {
        Frame frame = bench.frame();
        bench.startJob(
                ODDS,
                job -> certain.earlierChance(frame.run(), job::proceed),
                found -> found.ifPresentOrElse(
                        odds -> {
                            bench.seek(odds.decision().cursor());
                            reply.set(new Reply(
                                    ODDS,
                                    about(
                                            frame,
                                            odds.decision().thinker(),
                                            odds.decision().cursor()),
                                    null,
                                    odds));
                        },
                        () -> bench.notices().info("None of its recent decisions had more than one outcome.")));
    }

    private interface Asking {
        Reply ask(Frame frame, int mobj, Job job);
    }

    /** The selected mobj. With none, it selects the player. */
    private int adoptPlayer() {
        Mobj body = bench.world().viewedPlayer().mobj;
        if (selected() <= 0 && body != null) {
            bench.select(Subject.mobj(body.id));
        }
        return selected();
    }

    private void inquire(String title, IntSupplier subject, Asking asking) {
        bench.pause();
        int id = subject.getAsInt();
        if (id <= 0) {
            bench.notices().info("Select a monster to ask about.");
            return;
        }
        bench.showPanel(DecisionFeature.PANEL);
        // Play may run a tic more before the pause takes hold, so the frame is taken from the session.
        bench.query(
                Session::frame,
                frame -> bench.startJob(
                        title,
                        job -> asking.ask(frame, id, job),
                        answer -> reply.set(selected() == id ? answer : null)));
    }

    private static String about(Frame frame, int id, Cursor when) {
        return Subject.mobj(id).title(frame.world()) + ", tic " + when.tic();
    }

    private static long millis() {
        return System.nanoTime() / 1_000_000;
    }
}
