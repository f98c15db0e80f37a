package org.ticscope.app.picture.overlays.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Look;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Routine;

/** A shot, noise, look or blast is over within its tic. Each leaves a fading mark, so that a still picture tells what happened. */
public final class MarksOverlay extends Overlay {
    /** "off" hides the marks. */
    public static final String SETTING = "marks";

    /** How long a mark lasts. */
    static final int TICS = 2 * World.TICS_PER_SECOND;

    /** A sleeper looks this often. */
    private static final int LOOK_TICS = 10;

    private static final int MOST_SHOTS = 40;
    private static final int MOST_OTHERS = 12;

    private final OverlaySources sources;

    public MarksOverlay(OverlaySources sources) {
        super(
                "marks",
                "Marks",
                "The shots, noises, looks and blasts of the last two seconds.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.TRACE, Symbol.BURST, "A shot ended here"),
                        new LegendEntry(Ink.SOUND, Symbol.RING, "A noise"),
                        new LegendEntry(Ink.SIGHT, Symbol.DOTS, "A look"),
                        new LegendEntry(Ink.PROJECTILE, Symbol.FRAME, "A blast's reach")));
        this.sources = sources;
    }

    @Override
    public boolean isOn(View view) {
        return !view.setting(SETTING, "on").equals("off");
    }

    /** What another overlay is showing in full is left to it. */
    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        if (sources.isBrief(view) || sources.isPlayingInCrowd(frame.world())) {
            return Sketch.NOTHING;
        }
        // A step back replays nothing until half of what was asked for is used up.
        Recent recent = sources.recent(session, frame, view, 2 * TICS);
        List<Trace> shots = latestOfEach(
                        recent,
                        view.showsOverlay("intercepts") ? 0 : MOST_SHOTS,
                        call -> call.is(Routine.TRACE) && call.start().get("purpose") == TracePurpose.SHOT.ordinal())
                .map(Trace::of)
                .toList();
        List<Excerpt> noises = latestOfEach(
                        recent, view.showsOverlay("sound") ? 0 : MOST_OTHERS, call -> call.is(Routine.NOISE_ALERT))
                .toList();
        List<Excerpt> blasts = latestOfEach(recent, MOST_OTHERS, call -> call.is(Routine.BLAST))
                .toList();
        List<Look> looks = new ArrayList<>();
        recent.looks(LOOK_TICS)
                .filter(look -> look.mobj() == view.selectedThinker())
                .findFirst()
                .filter(look -> !MarksSketch.found(look) && !view.showsOverlay("sight"))
                .ifPresent(looks::add);
        recent.looks(TICS)
                .filter(look ->
                        MarksSketch.found(look) && isAlive(frame.world().level.mobj(look.mobj())))
                .limit(MOST_OTHERS)
                .forEach(looks::add);
        return new MarksSketch(frame.world(), frame.cursor().tic(), shots, noises, blasts, looks, wordsFor(view));
    }

    /** Only each mobj's latest tic counts: a new volley replaces the old one. */
    private static Stream<Excerpt> latestOfEach(Recent recent, int most, Predicate<Excerpt> wanted) {
        Map<Integer, Integer> latest = new HashMap<>();
        List<Excerpt> calls = new ArrayList<>();
        for (Excerpt call :
                recent.calls(TICS).filter(wanted.and(Excerpt::finished)).toList()) {
            if (calls.size() < most && latest.computeIfAbsent(call.mobj(), any -> call.tic()) == call.tic()) {
                calls.add(call);
            }
        }
        return calls.stream();
    }

    /** In play, words would only flicker. Beside another overlay, they are kept for what the selection did or suffered. */
    private IntPredicate wordsFor(View view) {
        boolean paused = !sources.isPlaying();
        return mobj -> paused && (view.overlays().isEmpty() || (mobj != 0 && mobj == view.selectedThinker()));
    }

    private static boolean isAlive(@Nullable Mobj mobj) {
        return mobj != null && mobj.health > 0;
    }
}
