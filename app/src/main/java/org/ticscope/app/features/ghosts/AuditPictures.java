package org.ticscope.app.features.ghosts;

import java.util.IdentityHashMap;
import java.util.List;
import org.ticscope.app.picture.draw.AwtPainter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.CrushRisk;
import org.ticscope.sim.debug.ghost.audit.Evidence;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.ghost.audit.Trapped;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;

/** One audited map, drawn whole and from close by each entry, as PNG files. */
final class AuditPictures {
    static final int WIDE = 960;
    static final int HIGH = 560;
    static final int CLOSE_WIDE = 400;
    static final int CLOSE_HIGH = 270;
    private static final double MARGIN = 200;
    /** A monster further off than this would make the place itself too small to see. */
    private static final double FURTHEST_SHOWN = 900;

    private final Audit audit;
    private final MapScene scene = new MapScene();
    private final IdentityHashMap<Game, Frame> starts = new IdentityHashMap<>();

    AuditPictures(Audit audit) {
        this.audit = audit;
    }

    byte[] whole() {
        Frame frame = startOf(audit.game());
        return draw(
                frame,
                Viewport.fitting(scene.terrain(frame.world()).shapes().bounds(), WIDE, HIGH),
                new AuditSketch(audit.entries(), 1, false));
    }

    byte[] closeUp(AuditEntry entry, int number) {
        Frame frame = startOf(entry instanceof Risk risk ? audit.gameOf(risk) : audit.game());
        Box place = around(entry.place());
        Box box = place.with(Box.around(
                Fixed.toDouble(entry.place().x2()), Fixed.toDouble(entry.place().y2()), MARGIN));
        if (entry instanceof CrushRisk crush) {
            box = box.with(scene.terrain(frame.world()).shapes().boxOf(crush.sector()));
        }
        for (Evidence.Party party :
                entry instanceof Risk risk ? risk.evidence().parties() : ((Trapped) entry).monsters()) {
            if (place.grown(FURTHEST_SHOWN).contains(AuditSketch.x(party.place()), AuditSketch.y(party.place()))) {
                box = box.with(around(party.place()));
            }
        }
        return draw(
                frame, Viewport.fitting(box, CLOSE_WIDE, CLOSE_HIGH), new AuditSketch(List.of(entry), number, true));
    }

    private static Box around(Stretch place) {
        return Box.around(AuditSketch.x(place), AuditSketch.y(place), MARGIN);
    }

    private Frame startOf(Game game) {
        return starts.computeIfAbsent(game, any -> new Session(game).frame());
    }

    private byte[] draw(Frame frame, Viewport viewport, Sketch sketch) {
        var painter = new AwtPainter((int) viewport.width(), (int) viewport.height());
        TerrainPainter terrain = scene.terrain(frame.world());
        var map = new MapPainter(painter, viewport, Palette.LIGHT, terrain.shapes(), 1);
        terrain.draw(map, frame.world().level);
        scene.draw(map, frame, View.DEFAULT, List.of(sketch), null);
        return AwtPainter.png(painter.result());
    }
}
