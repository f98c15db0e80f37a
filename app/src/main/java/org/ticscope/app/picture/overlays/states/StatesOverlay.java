package org.ticscope.app.picture.overlays.states;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateTally;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;

/** Each monster's state group on the map, and one type's state machine. */
public final class StatesOverlay extends Overlay {
    /** "grouped" or "full". */
    public static final String MODE = "states.mode";

    /** "one" counts the mobj's own transitions, and "type" those of all its kind. */
    public static final String COUNT = "states.count";

    public static final DiagramPicture NO_MOBJ = DiagramPicture.note("Select a mobj to see its state machine.");

    private final OverlaySources sources;
    private @Nullable StateSprites sprites;

    public StatesOverlay(OverlaySources sources) {
        super(
                "states",
                "States",
                "What each monster is doing, and the state machine of the selected one.",
                Switch.TOOLBAR,
                "state-graph",
                Stream.concat(
                                Stream.of(new LegendEntry(Ink.SEE, Symbol.RING, "Tics left in the state")),
                                StateGroup.LABELLED.stream().map(group -> LegendEntry.of(Ink.of(group), group.title())))
                        .toList());
        this.sources = sources;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        boolean inset = !sources.hasPanels() && OverlaySources.wantsInset(view, name());
        return new StatesSketch(
                frame.world(),
                sources.groups(frame.world()),
                Focus.mobj(frame, view),
                inset ? machine(session, frame, view).orElse(null) : null,
                sources.isBrief(view));
    }

    public Optional<MobjInGraph> machine(Session session, Frame frame, View view) {
        boolean wholeType = view.setting(COUNT, "one").equals("type");
        return Optional.ofNullable(Focus.mobj(frame, view)).map(mobj -> {
            StateTally tally = sources.recent(session, frame, view).tally(mobj, wholeType);
            var graph = new StateGraph(sources.groups(frame.world()), mobj.type, mobj.state.number(), tally);
            return new MobjInGraph(
                    mobj,
                    Subject.nameOf(mobj, frame.world()),
                    graph,
                    wholeType,
                    view.setting(MODE, "grouped").equals("full"),
                    new StateEdits(
                            frame.game().content().tables(), frame.world().baseTables()),
                    spritesOf(frame.game()).of(graph));
        });
    }

    public DiagramPicture picture(Session session, Frame frame, View view) {
        return machine(session, frame, view).map(MobjInGraph::picture).orElse(NO_MOBJ);
    }

    private StateSprites spritesOf(Game game) {
        if (sprites == null || !sprites.isFor(game)) {
            sprites = new StateSprites(game);
        }
        return sprites;
    }
}
