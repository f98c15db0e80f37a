package org.ticscope.app.shell.mapview;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Picker;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.Brush;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;

/** The pointer on the map: hovering, selecting, picking, panning, dragging a mobj, and aiming while one drives. */
final class MapPointer {
    private static final double DRAG_START = 4;
    private static final double EDGE = 24;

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

    private @Nullable MobjDrag held;
    private @Nullable Pick steered;
    private boolean onHandle;
    private boolean onMobj;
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
        Pick pick = bench.pickProperty().get();
        place = "";
        note = List.of();
        onHandle = inside && !moved && handleUnderPointer() != null;
        onMobj = false;
        if (isDriving()) {
            if (bench.driver().isAiming()) {
                aim();
            }
        } else if (inside && !moved && !menu.isShowing()) {
            MapPoint point = camera.pointAt(x, y);
            if (pick != null && pick.preview() != null) {
                bench.preview().show(pick.preview().apply(point));
            }
            Subject subject = onHandle ? null : point.subject();
            onMobj = point.mobjIn(bench.world()) != null;
            boolean onFloor = subject != null && subject.kind() == Subject.Kind.SECTOR;
            bench.hover(onFloor ? null : subject);
            place = Math.round(point.x()) + ", " + Math.round(point.y());
            if (subject != null && onFloor) {
                place += " · "
                        + Captions.brief(bench.world(), subject, bench.scene().groups(bench.world()));
            }
            note = onHandle
                    ? List.of("Drag to turn it. Shift keeps to the eight directions.")
                    : bench.preview().isActive() || brush() != null
                            ? List.of()
                            : noteOn(point, subject != null && !onFloor && !subject.equals(bench.selection()));
        }
        surface.setCursor(
                pick != null || isDriving()
                        ? Cursor.CROSSHAIR
                        : moved ? Cursor.CLOSED_HAND : onHandle || onMobj ? Cursor.OPEN_HAND : Cursor.DEFAULT);
    }

    /** Keeps labels off the handle. */
    void reserve(MapPainter map) {
        MobjDrag.reserveHandle(map, withHandle());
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
        MobjDrag.drawHandle(map, withHandle(), onHandle || (held != null && held.turns()));
        Mobj mobj = moved && held != null ? bench.world().level.mobj(held.mobj().id) : null;
        if (held != null && mobj != null) {
            held.draw(map, mobj);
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

    /** While a change follows the pointer, the arrows move the cross and not the map. It starts on the mobj, or its handle. */
    boolean steer(double dx, double dy) {
        Pick pick = bench.pickProperty().get();
        if (pick == null || (pick.preview() == null && pick.brush() == null)) {
            return false;
        }
        Viewport port = camera.viewport();
        if (pick != steered || !byKeys) {
            steered = pick;
            Point2D start = startOf(pick, port);
            showCentre();
            x = start.getX();
            y = start.getY();
        }
        double wantedX = x + dx;
        double wantedY = y + dy;
        x = Math.max(EDGE, Math.min(port.width() - EDGE, wantedX));
        y = Math.max(EDGE, Math.min(port.height() - EDGE, wantedY));
        if (x != wantedX || y != wantedY) {
            camera.pan(x - wantedX, y - wantedY);
        }
        repaint.run();
        return true;
    }

    private Point2D startOf(Pick pick, Viewport port) {
        if (pick.preview() != null) {
            return MobjDrag.gripFor(
                    pick.preview().apply(camera.pointAt(x, y)),
                    bench.settledFrame().world(),
                    port);
        }
        MapPoint start = pick.brush() == null ? null : pick.brush().start();
        return start == null
                ? new Point2D(port.width() / 2, port.height() / 2)
                : new Point2D(port.pixelX(start.x()), port.pixelY(start.y()));
    }

    /** What is being drawn with, if anything is. */
    @Nullable
    Brush brush() {
        Pick pick = bench.pickProperty().get();
        return pick == null ? null : pick.brush();
    }

    /** Enter clicks where the change on show was taken from, or where a brush has been steered, or else in the centre. */
    void clickByKey() {
        if (bench.preview().isActive() || (brush() != null && steer(0, 0))) {
            click(x, y);
        } else {
            click(camera.viewport().width() / 2, camera.viewport().height() / 2);
            showCentre();
        }
    }

    /** Drops a drag, if there is one. */
    boolean cancelDrag() {
        boolean dragging = moved && held != null;
        cancelled = dragging;
        held = null;
        if (dragging) {
            bench.preview().cancel();
        }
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
        } else if (pick.brush() != null) {
            pick.then().accept(point);
        } else if (pick.preview() != null) {
            // The edit ends the preview, so the old frame never shows between the two.
            pick.then().accept(point);
            bench.pickProperty().set(null);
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

    /** The mobj that can be turned just now. */
    private @Nullable Mobj withHandle() {
        return bench.isPlaying() || bench.isDriving() || bench.pickProperty().get() != null
                ? null
                : bench.selectedMobj();
    }

    private @Nullable MobjDrag handleUnderPointer() {
        return MobjDrag.byHandle(withHandle(), camera.viewport(), x, y);
    }

    private Change changeOf(MobjDrag drag, MouseEvent event) {
        Viewport port = camera.viewport();
        return drag.to(port.mapX(x), port.mapY(y), event.isShiftDown());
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
        held = null;
        if (fires(event)) {
            aim();
            bench.driver().press(Driver.Control.FIRE);
        } else if (isPrimary(event) && brush() != null) {
            click(x, y);
        } else if (isPrimary(event) && bench.pickProperty().get() == null) {
            MapPoint point = camera.pointAt(x, y);
            Mobj mobj = point.mobjIn(bench.world());
            held = handleUnderPointer();
            if (held == null && mobj != null) {
                held = MobjDrag.byBody(mobj, point);
                // A selected monster stays so, to be watched while the player is dragged.
                // A following camera would leap to the new selection, so it waits for the release.
                Mobj selected = bench.selectedMobj();
                if (!bench.view().follow() && (mobj.isMonster() || selected == null || !selected.isMonster())) {
                    bench.select(point.subject());
                }
            }
        }
    }

    private void drag(MouseEvent event) {
        double dx = event.getX() - x;
        double dy = event.getY() - y;
        Brush brush = brush();
        if (brush != null && isPrimary(event)) {
            moveTo(event);
            brush.drag(camera.pointAt(x, y));
        } else if (fires(event)) {
            moveTo(event);
            aim();
        } else if (!cancelled && (moved || Math.hypot(dx, dy) >= DRAG_START)) {
            moved = true;
            moveTo(event);
            if (held == null) {
                camera.pan(dx, dy);
            } else {
                bench.preview().show(changeOf(held, event));
            }
        }
    }

    private void release(MouseEvent event) {
        bench.driver().release(Driver.Control.FIRE);
        if (moved && held != null) {
            bench.edit(changeOf(held, event));
        } else if (held != null) {
            bench.select(Subject.mobj(held.mobj().id));
        } else if (!moved && !fires(event) && event.getButton() != MouseButton.MIDDLE) {
            if (!isPrimary(event)) {
                showMenu(x, y);
            } else if (brush() == null) {
                click(x, y);
            }
        }
        moved = false;
        held = null;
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
