package org.ticscope.app.picture.overlays.angles;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Facing, the field of view, the bearing to the target and the eight ways to walk. */
public final class AnglesOverlay extends Overlay {
    public static final String NAME = "angles";

    private final OverlaySources sources;

    public AnglesOverlay(OverlaySources sources) {
        super(
                NAME,
                "Angles",
                "Facing, the 180-degree view, the bearing to the target and the eight move directions, in degrees and BAM.",
                Switch.TOOLBAR,
                "dial",
                List.of(
                        new LegendEntry(Ink.ACCENT, Symbol.DART, "Facing, and the 180° view"),
                        new LegendEntry(Ink.TARGET, Symbol.DASHES, "Bearing to its target, or to the player"),
                        new LegendEntry(Ink.PATH, Symbol.PLAY, "Move direction, one of eight")));
        this.sources = sources;
    }

    @Override
    public Compass prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Mobj mobj = Focus.mobj(frame, view);
        Mobj target = mobj == null ? null : mobj.target != null ? mobj.target : world.viewedPlayer().mobj;
        return new Compass(
                world,
                mobj,
                target == mobj ? null : target,
                view.rawNumbers(),
                OverlaySources.wantsInset(view, name()),
                sources.isBrief(view));
    }
}
