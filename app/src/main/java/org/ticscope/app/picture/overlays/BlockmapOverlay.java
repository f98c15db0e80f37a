package org.ticscope.app.picture.overlays;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.senses.CellSearch;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.English;

/** The grid by which Doom finds what is near, and the cells that the latest move, shot or blast searched. */
public final class BlockmapOverlay extends Overlay {
    private final OverlaySources sources;

    public BlockmapOverlay(OverlaySources sources) {
        super(
                "blockmap",
                "Blockmap",
                "The grid of 128-unit cells by which Doom finds nearby lines and things, and the cells last searched.",
                Switch.TOOLBAR,
                List.of(
                        new LegendEntry(Ink.BLOCKMAP, Symbol.SQUARE, "Load: the lines and things in a cell"),
                        new LegendEntry(Ink.TRACE, Symbol.FRAME, "Cell searched"),
                        new LegendEntry(Ink.TEXT, Symbol.LINE, "Line tested"),
                        new LegendEntry(Ink.SELECTION, Symbol.FRAME, "The cell it is listed in")));
        this.sources = sources;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Recent recent = sources.recent(session, frame, view);
        Mobj selected = view.selectedMobj(frame.world());
        Mobj shown = selected != null ? selected : world.viewedPlayer().mobj;
        Excerpt call = searchToShow(frame, recent, selected);
        CellSearch search = call == null ? null : CellSearch.of(call);
        String text = search == null
                ? "No search of the blockmap yet"
                : "%s's %s searched %s, %s"
                        .formatted(
                                OverlayPhrases.name(world, search.call().mobj()),
                                search.purpose(),
                                English.count(search.cells().size(), "cell"),
                                OverlayPhrases.when(search.call().tic(), frame.cursor()));
        return new BlockmapSketch(
                world, shown, search, sources.caption(view, name(), Ink.BLOCKMAP, text), sources.isBrief(view));
    }

    /** Inside a tic, the search in hand. Otherwise the selection's latest, or else anybody's, with shots and blasts first. */
    private static @Nullable Excerpt searchToShow(Frame frame, Recent recent, @Nullable Mobj selected) {
        Predicate<Excerpt> searches = call -> CellSearch.isMadeBy(call.start().topic());
        Excerpt latest = recent.last(searches);
        if (latest == null
                || (frame.cursor().isInside() && latest.tic() == frame.cursor().tic())) {
            return latest;
        }
        Excerpt own = selected == null ? null : recent.last(searches.and(call -> call.mobj() == selected.id));
        if (own != null) {
            return own;
        }
        Excerpt blast = recent.last(call -> call.is(Routine.BLAST));
        Excerpt shot =
                recent.last(call -> call.is(Routine.TRACE) && Trace.of(call).purpose() == TracePurpose.SHOT);
        return Stream.of(blast, shot)
                .filter(call -> call != null && call.tic() > latest.tic() - World.TICS_PER_SECOND / 2)
                .findFirst()
                .orElse(latest);
    }
}
