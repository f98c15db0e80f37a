package org.ticscope.app.shell.mapview;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Picker;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Moves the view's camera, for a map of the size last given. */
public final class MapCamera {
    /** Further out than this, a monster is too small to make out, or a player to steer. */
    static final double LEGIBLE_SCALE = 0.25;

    private static final double EDGE_PIXELS = 30;

    private final Workbench bench;
    private double width = 800;
    private double height = 500;

    public MapCamera(Workbench bench) {
        this.bench = bench;
    }

    void resize(double newWidth, double newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
    }

    public Viewport viewport() {
        // A camera that followed a preview would run away from the pointer.
        return bench.scene().viewport(bench.settledFrame().world(), bench.view(), width, height);
    }

    /** The place, and what is there, under a pixel of the map. */
    MapPoint pointAt(double pixelX, double pixelY) {
        Viewport port = viewport();
        double x = port.mapX(pixelX);
        double y = port.mapY(pixelY);
        return new MapPoint(
                x,
                y,
                Picker.at(bench.world(), bench.scene().terrain(bench.world()).shapes(), port.scale(), x, y));
    }

    void fit() {
        bench.changeView(view -> view.withCamera(null).withFollow(false));
    }

    void pan(double dx, double dy) {
        look(viewport().panned(dx, dy), false);
    }

    void zoom(double factor) {
        zoom(factor, width / 2, height / 2);
    }

    void zoom(double factor, double pixelX, double pixelY) {
        look(viewport().zoomed(factor, pixelX, pixelY), bench.view().follow());
    }

    void follow(boolean on) {
        if (on) {
            bench.changeView(view -> view.withFollow(true));
        } else {
            look(viewport(), false);
        }
    }

    /** Centres on a subject that is out of view or too small to make out. */
    public void reveal(Subject subject) {
        Box box = boxOf(subject);
        Viewport port = viewport();
        if (box != null && !isFollowing(subject)) {
            double scale = Math.min(
                    port.scale() < LEGIBLE_SCALE ? 2 * LEGIBLE_SCALE : port.scale(),
                    Viewport.fitting(box, width, height).scale());
            if (scale != port.scale() || !isWellInside(port, box.middleX(), box.middleY())) {
                look(new Viewport(box.middleX(), box.middleY(), scale, width, height), false);
            }
        }
    }

    /** Starts to follow the player, at the present scale, once they come near the edge of the picture. */
    void keepUpWithPlayer() {
        Mobj body = bench.world().viewedPlayer().mobj;
        Viewport port = viewport();
        if (body != null && !isWellInside(port, Fixed.toDouble(body.x), Fixed.toDouble(body.y))) {
            bench.changeSetting(MapScene.FOLLOWED, "player");
            look(port, true);
        }
    }

    private boolean isFollowing(Subject subject) {
        Mobj mobj = subject.mobjIn(bench.world());
        return bench.view().follow() && mobj != null && mobj == MapScene.followed(bench.world(), bench.view());
    }

    private static boolean isWellInside(Viewport port, double x, double y) {
        return port.bounds().grown(-EDGE_PIXELS / port.scale()).contains(x, y);
    }

    private @Nullable Box boxOf(Subject subject) {
        World world = bench.world();
        if (!subject.existsIn(world)) {
            return null;
        }
        Mobj mobj = subject.mobjIn(world);
        if (mobj != null) {
            return Box.around(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), 0);
        }
        if (subject.kind() == Subject.Kind.LINE) {
            return Box.of(world.level.map.lines[subject.number()]);
        }
        int sector = Captions.sectorOf(world, subject);
        return sector < 0 ? null : bench.scene().terrain(world).shapes().boxOf(sector);
    }

    private void look(Viewport port, boolean follow) {
        bench.changeView(view ->
                view.withCamera(new Camera(port.x(), port.y(), port.scale())).withFollow(follow));
    }
}
