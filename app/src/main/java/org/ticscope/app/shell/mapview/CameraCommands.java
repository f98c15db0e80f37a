package org.ticscope.app.shell.mapview;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The commands that choose what the map shows, and from where. */
public final class CameraCommands {
    static final double ZOOM_STEP = 1.4;

    private CameraCommands() {}

    public static void install(Workbench bench, Shell shell, MapCamera camera) {
        bench.drivingProperty().addListener((property, old, driving) -> keepPlayerInView(bench, camera, driving));
        bench.frameProperty().addListener((property, old, now) -> {
            if (bench.isDriving() && now.hit() == null && !now.cursor().equals(old.cursor())) {
                camera.keepUpWithPlayer();
            }
        });
        shell.revealWith(camera::reveal);
        shell.addCommand(MenuPlace.VIEW_CAMERA, "fit", "Fit the whole map", camera::fit)
                .keys("0")
                .icon(Feather.MAXIMIZE);
        shell.addCommand(MenuPlace.VIEW_CAMERA, "zoom-in", "Zoom in", () -> camera.zoom(ZOOM_STEP))
                .keys("Equals")
                .icon(Feather.ZOOM_IN);
        shell.addCommand(MenuPlace.VIEW_CAMERA, "zoom-out", "Zoom out", () -> camera.zoom(1 / ZOOM_STEP))
                .keys("Minus")
                .icon(Feather.ZOOM_OUT);
        shell.addCommand(
                        MenuPlace.VIEW_CAMERA,
                        "follow",
                        "Follow",
                        () -> camera.follow(!bench.view().follow()))
                .keys("C")
                .icon(Feather.CROSSHAIR)
                .help("Keeps the selected mobj, or else the player, in the middle.")
                .checkedWhen(() -> bench.view().follow());
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "sprites",
                        "Real sprites",
                        () -> bench.changeView(view -> view.withSprites(!view.sprites())))
                .keys("P")
                .icon(Feather.IMAGE)
                .help("Draws mobjs with the pictures of the open IWAD, once the map is zoomed in far enough.")
                .enabledWhen(() -> !bench.game().wads().wads().isEmpty())
                .checkedWhen(() -> bench.view().sprites());
        shell.addCommand(MenuPlace.VIEW_LOOK, "legend", "Legend", () -> toggleLegend(bench))
                .keys("L")
                .icon(Feather.MAP)
                .help("The key to the overlays that are on, or to the map when none is.")
                .checkedWhen(() -> MapLegend.isWanted(bench));
        shell.addCommand(
                        MenuPlace.EDIT_FIND,
                        "next-monster",
                        "Select the next monster",
                        () -> selectMonster(bench, camera, 1))
                .keys("N");
        shell.addCommand(
                        MenuPlace.EDIT_FIND,
                        "previous-monster",
                        "Select the previous monster",
                        () -> selectMonster(bench, camera, -1))
                .keys("Shift+N");
    }

    private static void toggleLegend(Workbench bench) {
        bench.changeSetting(MapLegend.SETTING, MapLegend.isWanted(bench) ? "off" : "on");
    }

    private static void selectMonster(Workbench bench, MapCamera camera, int step) {
        List<Mobj> monsters = bench.world().level.thinkers.mobjs().stream()
                .filter(mobj -> MobjKind.of(mobj) == MobjKind.MONSTER)
                .toList();
        if (!monsters.isEmpty()) {
            int at = monsters.stream()
                    .map(mobj -> mobj.id)
                    .toList()
                    .indexOf(bench.view().selectedThinker());
            Subject next = Subject.mobj(monsters.get(at < 0 ? 0 : Math.floorMod(at + step, monsters.size())).id);
            bench.select(next);
            camera.reveal(next);
        }
    }

    private static void keepPlayerInView(Workbench bench, MapCamera camera, boolean driving) {
        Viewport port = camera.viewport();
        Mobj body = bench.world().viewedPlayer().mobj;
        if (driving
                && body != null
                && (port.scale() < MapCamera.LEGIBLE_SCALE
                        || !port.bounds().contains(Fixed.toDouble(body.x), Fixed.toDouble(body.y)))) {
            bench.changeView(view ->
                    view.withFollow(true).withCamera(port.scale() < MapCamera.LEGIBLE_SCALE ? null : view.camera()));
        }
        bench.changeSetting(MapScene.FOLLOWED, driving ? "player" : null);
    }
}
