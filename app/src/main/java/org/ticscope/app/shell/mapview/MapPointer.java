package org.ticscope.app.shell.mapview;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Picker;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The pointer on the map: hovering, selecting, picking, panning, dragging a mobj, and aiming while one drives. */
final class MapPointer {
    private static final double DRAG_START = 4;

    private final Workbench bench;
    private final DrivingStart drivingStart;
    private final Shell shell;
    private final MapCamera camera;
    private final Node surface;
    private final Runnable repaint;
    private final ContextMenu menu = new ContextMenu();
    private boolean inside;
    private boolean byKeys;
    private double x;
    private double y;
    private boolean moved;
    private boolean cancelled;
    /** After a pick, the note would cover what the answer brings up, so it waits for the pointer to move. */
    private boolean justPicked;
    /** The mobj that the button went down on, and where its centre lay from the pointer. */
    private int held;

    private double heldDx;
    private double heldDy;
    private List<String> note = List.of();
    private String place = "";

    MapPointer(
            Workbench bench,
            DrivingStart drivingStart,
            Shell shell,
            MapCamera camera,
            Node surface,
            Runnable repaint,
            Runnable focus) {
        this.bench = bench;
        this.drivingStart = drivingStart;
        this.shell = shell;
        this.camera = camera;
        this.surface = surface;
        this.repaint = repaint;
        surface.setOnMouseMoved(event -> {
            moveTo(event);
            aim();
        });
        surface.setOnMouseExited(event -> {
            inside = false;
            bench.hover(null);
            repaint.run();
        });
        surface.setOnMousePressed(event -> {
            focus.run();
            press(event);
        });
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnScroll(event -> camera.zoom(Math.exp(event.getDeltaY() * 0.005), event.getX(), event.getY()));
        surface.setOnZoom(event -> camera.zoom(event.getZoomFactor(), event.getX(), event.getY()));
    }

    /** Looks again at what is under the pointer, since the world moves under it too. */
    void refresh() {
        boolean picking = bench.pickProperty().get() != null;
        place = "";
        note = List.of();
        if (isDriving()) {
            if (bench.driver().isAiming()) {
                aim();
            }
        } else if (inside && !moved && !menu.isShowing()) {
            MapPoint point = camera.pointAt(x, y);
            Subject subject = point.subject();
            boolean onFloor = subject != null && subject.kind() == Subject.Kind.SECTOR;
            bench.hover(onFloor ? null : subject);
            place = Math.round(point.x()) + ", " + Math.round(point.y());
            if (subject != null && onFloor) {
                place += " · "
                        + Captions.brief(bench.world(), subject, bench.scene().groups(bench.world()));
            }
            note = noteOn(point, subject != null && !onFloor && !subject.equals(bench.selection()));
        }
        surface.setCursor(picking || isDriving() ? Cursor.CROSSHAIR : moved ? Cursor.CLOSED_HAND : Cursor.DEFAULT);
    }

    void draw(MapPainter map) {
        if (!place.isEmpty()) {
            PointerMarks.place(map, place);
        }
        if (isDriving()) {
            PointerMarks.lineOfFire(map, bench.world().viewedPlayer().mobj);
        } else if (inside && byKeys) {
            PointerMarks.cross(map, x, y);
        }
        Mobj mobj = moved && held != 0 ? bench.world().level.mobj(held) : null;
        if (mobj != null) {
            PointerMarks.drag(
                    map, mobj, map.viewport().mapX(x) + heldDx, map.viewport().mapY(y) + heldDy);
        } else if (inside && !justPicked && !note.isEmpty()) {
            PointerMarks.note(map, note, x, y);
        }
    }

    boolean isMenuOpen() {
        return menu.isShowing();
    }

    /** While the keys move the map, a cross at its centre stands in for the pointer. */
    void showCentre() {
        inside = true;
        byKeys = true;
        justPicked = false;
        x = camera.viewport().width() / 2;
        y = camera.viewport().height() / 2;
        repaint.run();
    }

    /** Drops a drag, if there is one. */
    boolean cancelDrag() {
        boolean dragging = moved && held != 0;
        cancelled = dragging;
        held = 0;
        repaint.run();
        return dragging;
    }

    /** Selects what is at a pixel, or answers a request to pick. */
    void click(double pixelX, double pixelY) {
        MapPoint point = camera.pointAt(pixelX, pixelY);
        Pick pick = bench.pickProperty().get();
        Subject subject = point.subject();
        if (pick == null) {
            bench.select(subject);
        } else if (!pick.needsMobj() || (subject != null && subject.kind() == Subject.Kind.MOBJ)) {
            bench.pickProperty().set(null);
            justPicked = true;
            pick.then().accept(point);
        }
    }

    void showMenu(double pixelX, double pixelY) {
        var screen = surface.localToScreen(pixelX, pixelY);
        menu.getItems().setAll(Menus.items(shell.mapMenu(camera.pointAt(pixelX, pixelY))));
        menu.show(surface, screen.getX(), screen.getY());
    }

    private boolean isDriving() {
        return bench.isDriving() && bench.pickProperty().get() == null;
    }

    private void moveTo(MouseEvent event) {
        inside = true;
        byKeys = false;
        justPicked = false;
        x = event.getX();
        y = event.getY();
        repaint.run();
    }

    private void aim() {
        if (isDriving()) {
            bench.driver().aimAt(camera.viewport().mapX(x), camera.viewport().mapY(y));
        }
    }

    private void press(MouseEvent event) {
        menu.hide();
        moveTo(event);
        moved = false;
        cancelled = false;
        held = 0;
        if (fires(event)) {
            aim();
            bench.driver().press(Driver.Control.FIRE);
        } else if (isPrimary(event) && bench.pickProperty().get() == null) {
            MapPoint point = camera.pointAt(x, y);
            Mobj mobj = point.mobjIn(bench.world());
            if (mobj != null) {
                held = mobj.id;
                heldDx = Fixed.toDouble(mobj.x) - point.x();
                heldDy = Fixed.toDouble(mobj.y) - point.y();
                // A following camera would leap to the new selection in mid-drag, so it waits for the release.
                if (!bench.view().follow()) {
                    bench.select(point.subject());
                }
            }
        }
    }

    private void drag(MouseEvent event) {
        double dx = event.getX() - x;
        double dy = event.getY() - y;
        if (fires(event)) {
            moveTo(event);
            aim();
        } else if (!cancelled && (moved || Math.hypot(dx, dy) >= DRAG_START)) {
            moved = true;
            moveTo(event);
            if (held == 0) {
                camera.pan(dx, dy);
            }
        }
    }

    private void release(MouseEvent event) {
        bench.driver().release(Driver.Control.FIRE);
        if (moved && held != 0) {
            Viewport port = camera.viewport();
            bench.edit(new MoveMobj(
                    held,
                    WorldCommands.wholeUnits(port.mapX(x) + heldDx),
                    WorldCommands.wholeUnits(port.mapY(y) + heldDy)));
        } else if (held != 0) {
            bench.select(Subject.mobj(held));
        } else if (!moved && !fires(event) && event.getButton() != MouseButton.MIDDLE) {
            if (isPrimary(event)) {
                click(x, y);
            } else {
                showMenu(x, y);
            }
        }
        moved = false;
        held = 0;
        repaint.run();
    }

    /** While play is paused, the pointer selects and drags as usual. */
    private boolean fires(MouseEvent event) {
        return isDriving() && (bench.isPlaying() || drivingStart.isWaiting()) && isPrimary(event);
    }

    /** Control with the one button of a Mac asks for the menu. */
    private static boolean isPrimary(MouseEvent event) {
        return event.getButton() == MouseButton.PRIMARY && !event.isControlDown();
    }

    private List<String> noteOn(MapPoint point, boolean named) {
        List<String> lines = new ArrayList<>();
        if (named && point.subject() != null) {
            lines.add(
                    Captions.brief(bench.world(), point.subject(), bench.scene().groups(bench.world())));
        }
        for (Sketch sketch : bench.sketchesProperty().get().values()) {
            String text = sketch.explain(
                    point.x(), point.y(), Picker.REACH / camera.viewport().scale(), point.subject());
            if (text != null) {
                lines.add(text);
            }
        }
        return lines;
    }
}
