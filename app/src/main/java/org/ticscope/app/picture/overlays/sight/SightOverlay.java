package org.ticscope.app.picture.overlays.sight;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.ExcerptCutter;
import org.ticscope.sim.debug.senses.NoticeArea;
import org.ticscope.sim.debug.senses.SightCheck;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Routine;

/** Lines of sight, what blocks them, and where a monster would notice the player. */
public final class SightOverlay extends Overlay {
    /** "off" hides the area. */
    public static final String AREA = "sight.area";

    private static final int MOST_OTHERS = 12;
    private static final int CROWD_TICS = 4;
    private static final double FARTHEST = 6000;

    private final OverlaySources sources;
    private @Nullable Survey survey;
    private @Nullable Look latest;
    private int lastMonster;

    private record Look(int tic, View view, SightSketch sketch) {}

    /** An area, with all that it depends on. */
    private record Survey(LevelMap map, List<Integer> facts, boolean rough, NoticeArea area) {}

    public SightOverlay(OverlaySources sources) {
        super(
                "sight",
                "Sight",
                "A monster's line of sight, what blocks it, and the area in which it would notice the player.",
                Switch.TOOLBAR,
                "side-view",
                List.of(
                        new LegendEntry(Ink.SIGHT, Symbol.SQUARE, "It would notice the player here"),
                        new LegendEntry(Ink.PASS, Symbol.LINE, "Clear line of sight"),
                        LegendEntry.of(Ink.FAIL, "Blocked here"),
                        new LegendEntry(Ink.WARNING, Symbol.DOTS, "Vetoed by REJECT")));
        this.sources = sources;
    }

    /** Each look costs a copy of the world, so in a crowd one serves for a few tics of play. */
    @Override
    public SightSketch prepare(Session session, Frame frame, View view) {
        Look last = latest;
        if (last != null
                && sources.isPlayingInCrowd(frame.world())
                && last.view().equals(view)
                && last.sketch().world().level.map == frame.world().level.map
                && Math.abs(frame.cursor().tic() - last.tic()) < CROWD_TICS) {
            return last.sketch();
        }
        latest = new Look(frame.cursor().tic(), view, look(frame, view));
        return latest.sketch();
    }

    private SightSketch look(Frame frame, View view) {
        World copy = frame.world().copy();
        SightCheck check = checkInHand(frame);
        Mobj looker = copy.level.mobj(check != null ? check.looker() : Mobj.idOf(subject(frame, view)));
        Mobj player = copy.viewedPlayer().mobj;
        List<SightCheck> others = new ArrayList<>();
        NoticeArea area = null;
        boolean facesAway = false;
        String text = "Select a monster to see what it sees";
        if (looker != null && player != null) {
            if (check == null && looker != player) {
                check = SightCheck.run(copy, looker, looker.target != null ? looker.target : player);
                facesAway = check.verdict() == SightCheck.Verdict.SEES
                        && looker.isMonster()
                        && check.target() == player.id
                        && !NoticeArea.notices(copy, looker, player);
            }
            Mobj selected = view.selectedMobj(frame.world());
            if (selected == null || selected.isPlayer()) {
                Focus.nearest(copy, player, MOST_OTHERS, mobj -> mobj != looker && mobj.isMonster())
                        .forEach(mobj -> others.add(SightCheck.run(copy, mobj, player)));
            }
            if (looker.isMonster() && !view.setting(AREA, "on").equals("off")) {
                area = areaOf(copy, looker, player);
            }
        }
        if (check != null) {
            text = SightSketch.sentence(frame.world(), check) + (facesAway ? ", but faces away" : "");
        }
        return new SightSketch(
                frame.world(),
                check,
                others,
                area,
                sources.caption(view, name(), Ink.SIGHT, text),
                OverlaySources.wantsInset(view, name()),
                sources.isBrief(view));
    }

    /** Dragging the player selects it, just when one wants to see whether a monster would notice it there. */
    private @Nullable Mobj subject(Frame frame, View view) {
        Mobj focus = Focus.mobj(frame, view);
        if (focus != null && focus.isPlayer()) {
            Look last = latest;
            Mobj before = last != null && last.sketch().world().level.map == frame.world().level.map
                    ? frame.world().level.mobj(lastMonster)
                    : null;
            focus = before != null && before.isMonster() ? before : Focus.mobj(frame, view.withSelection(null));
        }
        lastMonster = Mobj.idOf(focus);
        return focus;
    }

    /** The latest check in the turn that the cursor is inside, as far as it has got. */
    private static @Nullable SightCheck checkInHand(Frame frame) {
        TicRecording recording = frame.recording();
        if (recording == null) {
            return null;
        }
        int step = frame.cursor().step();
        var clipper = new ExcerptCutter(recording.tic(), event -> event.is(Routine.CHECK_SIGHT));
        recording.playTo(clipper, recording.root(step), step);
        List<Excerpt> calls = clipper.excerpts();
        return calls.isEmpty() ? null : SightCheck.of(calls.get(calls.size() - 1));
    }

    private NoticeArea areaOf(World copy, Mobj looker, Mobj player) {
        int heights = 0;
        for (Sector sector : copy.level.sectors) {
            heights = (heights * 31 + sector.floor) * 31 + sector.ceiling;
        }
        List<Integer> facts = List.of(
                looker.x,
                looker.y,
                looker.z,
                looker.height,
                looker.angle,
                player.info.height(),
                heights,
                NoticeArea.isAlerted(copy, looker) ? 1 : 0);
        boolean rough = sources.isPlaying();
        if (survey == null
                || survey.map() != copy.level.map
                || !survey.facts().equals(facts)
                || (survey.rough() && !rough)) {
            Box bounds = Box.of(copy.level.map.lines);
            double range = Math.hypot(
                    Math.max(bounds.right() - Focus.x(looker), Focus.x(looker) - bounds.left()),
                    Math.max(bounds.top() - Focus.y(looker), Focus.y(looker) - bounds.bottom()));
            survey = new Survey(
                    copy.level.map,
                    facts,
                    rough,
                    NoticeArea.survey(copy, looker, player, Math.min(FARTHEST, range * 1.1), rough));
        }
        return survey.area();
    }
}
