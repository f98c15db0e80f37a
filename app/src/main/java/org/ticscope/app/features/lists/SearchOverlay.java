package org.ticscope.app.features.lists;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Probe;

/** A* from the selected monster to its target. It gives way to a real search that the cursor is inside. */
final class SearchOverlay extends Overlay {
    static final String NAME = "search";
    /** The view's setting for how many nodes have been closed; all of them if it is not set. */
    static final String NODES = "search.nodes";

    private final MapGraphs atlas = new MapGraphs();
    private SearchLog preview = new SearchLog();
    private @Nullable World previewed;
    private int previewedMobj;

    SearchOverlay() {
        super(
                NAME,
                "Path search",
                "A* from the selected monster to its target, node by node.",
                Switch.MENU,
                ListsFeature.MOVEMENT_PANEL,
                List.of(
                        new LegendEntry(Ink.PATH, Symbol.RING, "Open node"),
                        new LegendEntry(Ink.MUTED, Symbol.DOT, "Closed node"),
                        new LegendEntry(Ink.WARNING, Symbol.DIAMOND, "Latest node, and its chain"),
                        new LegendEntry(Ink.PASS, Symbol.LINE, "Route, corners cut")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Mobj mobj = runnerIn(world, view);
        if (mobj == null || StageOverlay.realSearch(frame) != null) {
            return Sketch.NOTHING;
        }
        if (previewed != world || previewedMobj != mobj.id) {
            Mobj target = mobj.target != null ? mobj.target : world.viewedPlayer().mobj;
            var probe = new Probe();
            preview = new SearchLog();
            probe.listen(preview);
            new PathSearch(world.level, probe, atlas.copy(), mobj, Spot.of(target == null ? mobj : target)).run();
            previewed = world;
            previewedMobj = mobj.id;
        }
        return new SearchSketch(preview, Math.max(1, view.number(NODES, Integer.MAX_VALUE)));
    }

    /** The selected monster, or else the level's first living one. */
    static @Nullable Mobj runnerIn(World world, View view) {
        Mobj selected = world.level.mobj(view.selectedThinker());
        Predicate<Mobj> canRun = mobj -> mobj.isMonster() && mobj.health > 0 && !mobj.removed;
        return selected != null && canRun.test(selected)
                ? selected
                : world.level.thinkers.mobjs().stream()
                        .filter(canRun)
                        .findFirst()
                        .orElse(null);
    }
}
