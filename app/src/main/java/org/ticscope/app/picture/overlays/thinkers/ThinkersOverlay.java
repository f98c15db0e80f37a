package org.ticscope.app.picture.overlays.thinkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** The order in which thinkers take their turns. */
public final class ThinkersOverlay extends Overlay {
    /** How long a newcomer stays marked, so that it can be seen in live play. */
    static final int NEW_TICS = 8;

    private final OverlaySources sources;

    public ThinkersOverlay(OverlaySources sources) {
        super(
                "thinkers",
                "Thinkers",
                "The linked list that gives everything its turn in each tic, in order.",
                Switch.TOOLBAR,
                "thinker-chain",
                List.of(
                        LegendEntry.of(Ink.THINKER, "Its turn"),
                        new LegendEntry(Ink.THINKER, Symbol.RING, "Acts after the selection"),
                        new LegendEntry(Ink.ACCENT, Symbol.DOWN, "Thinking now"),
                        new LegendEntry(Ink.PASS, Symbol.PLUS, "Just joined the tail"),
                        LegendEntry.of(Ink.FAIL, "Removed, not yet unlinked")));
        this.sources = sources;
    }

    @Override
    public Chain prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        List<Thinker> thinkers = new ArrayList<>(world.level.thinkers.size());
        world.level.thinkers.forEach(thinkers::add);
        int cursor = placeOf(thinkers, Focus.thinking(frame));
        Mobj selected = view.selectedMobj(world);
        int chosen = placeOf(thinkers, selected != null ? selected.id : view.selectedThinker());
        Recent recent = sources.recent(session, frame, view);
        Map<Integer, Integer> joined = recent.joined(NEW_TICS);
        List<Integer> busy = IntStream.range(0, thinkers.size())
                .filter(place -> thinkers.size() <= InertThinkers.LONGEST_UNFOLDED
                        || !InertThinkers.includes(thinkers.get(place))
                        || place == cursor
                        || place == chosen
                        || joined.containsKey(thinkers.get(place).id))
                .boxed()
                .toList();
        String text = English.count(thinkers.size(), "thinker") + " take their turns in this order";
        if (cursor >= 0) {
            text = "Turn " + (cursor + 1) + " of " + thinkers.size() + ": " + Chain.title(world, thinkers.get(cursor));
        } else if (chosen >= 0) {
            text = Chain.title(world, thinkers.get(chosen)) + " acts " + English.ordinal(chosen + 1) + " of "
                    + thinkers.size();
        }
        if (cursor < 0 && busy.size() < thinkers.size()) {
            text += "; " + (thinkers.size() - busy.size()) + " are inert";
        }
        return new Chain(
                world,
                thinkers,
                busy,
                cursor,
                chosen,
                joined,
                recent.unlinked(),
                sources.caption(view, name(), Ink.THINKER, text),
                sources.isBrief(view));
    }

    private static int placeOf(List<Thinker> thinkers, int id) {
        return id == 0
                ? -1
                : IntStream.range(0, thinkers.size())
                        .filter(place -> thinkers.get(place).id == id)
                        .findFirst()
                        .orElse(-1);
    }
}
