package org.ticscope.app.mapview;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.ticscope.app.draw.Ink;
import org.ticscope.app.draw.TextStyle;
import org.ticscope.app.map.Box;
import org.ticscope.app.map.Captions;
import org.ticscope.app.map.MapPainter;
import org.ticscope.app.map.Picker;
import org.ticscope.app.map.Sketch;
import org.ticscope.app.map.Viewport;
import org.ticscope.app.widget.Menus;
import org.ticscope.app.workbench.Driver;
import org.ticscope.app.workbench.MapPoint;
import org.ticscope.app.workbench.Pick;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The pointer on the map: hovering, selecting, picking, panning, dragging a mobj, and aiming while one drives. */
final class MapPointer {
    private static final double DRAG_START = 4;
    private static final double NOTE_WIDTH = 300;

    private final Workbench bench;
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
    /** The mobj that the button went down on, and where its centre lay from the pointer. */
    private int held;

    private double heldDx;
    private double heldDy;
    private List<String> note = List.of();

    MapPointer(Workbench bench, Shell shell, MapCamera camera, Node surface, Runnable repaint, Runnable focus) {
        this.bench = bench;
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
            bench.hoverProperty().set(null);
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
        note = List.of();
        if (isDriving()) {
            if (bench.driver().isAiming()) {
                aim();
            }
        } else if (inside && !moved && !menu.isShowing()) {
            MapPoint point = camera.pointAt(x, y);
            Subject subject = point.subject();
            boolean onFloor = subject != null && subject.kind() == Subject.Kind.SECTOR;
            bench.hoverProperty().set(onFloor ? null : subject);
            note = noteOn(point, subject != null && !onFloor && !subject.equals(bench.selection()));
        }
        surface.setCursor(picking || isDriving() ? Cursor.CROSSHAIR : moved ? Cursor.CLOSED_HAND : Cursor.DEFAULT);
    }

    void draw(MapPainter map) {
        if (inside && byKeys && !isDriving()) {
            map.pixels().line(x - 8, y, x + 8, y, map.pen(Ink.SELECTION, 1));
            map.pixels().line(x, y - 8, x, y + 8, map.pen(Ink.SELECTION, 1));
        }
        Mobj mobj = moved && held != 0 ? bench.world().level.mobj(held) : null;
        if (mobj != null) {
            double toX = map.viewport().mapX(x) + heldDx;
            double toY = map.viewport().mapY(y) + heldDy;
            Box box =
                    Box.around(toX, toY, map.pixelRadius(mobj) / map.viewport().scale());
            map.arrow(
                    Fixed.toDouble(mobj.x),
                    Fixed.toDouble(mobj.y),
                    toX,
                    toY,
                    map.pen(Ink.EDIT, 1.5).dashed());
            map.fillBox(box, map.colour(Ink.EDIT).alpha(0.25));
            map.box(box, map.pen(Ink.EDIT, 1.5));
            map.label(Math.round(toX) + ", " + Math.round(toY), toX, box.top(), Ink.EDIT);
            map.finish();
        } else if (inside && !note.isEmpty()) {
            drawNote(map);
        }
    }

    boolean isMenuOpen() {
        return menu.isShowing();
    }

    /** While the keys move the map, a cross at its centre stands in for the pointer. */
    void showCentre() {
        inside = true;
        byKeys = true;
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
            pick.then().accept(point);
        }
    }

    void showMenu(double pixelX, double pixelY) {
        var screen = surface.localToScreen(pixelX, pixelY);
        menu.getItems().setAll(Menus.items(shell.mapMenu(camera.pointAt(pixelX, pixelY))));
        menu.show(surface, screen.getX(), screen.getY());
    }

    private boolean isDriving() {
        return bench.drivingProperty().get() && bench.pickProperty().get() == null;
    }

    private void moveTo(MouseEvent event) {
        inside = true;
        byKeys = false;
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
            Mobj mobj = point.subject() == null ? null : point.subject().mobjIn(bench.world());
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
        return isDriving() && bench.playingProperty().get() && isPrimary(event);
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

    private void drawNote(MapPainter map) {
        TextStyle style = map.textStyle(Ink.TEXT);
        List<String> lines = note.stream()
                .flatMap(String::lines)
                .flatMap(text -> style.wrap(text, NOTE_WIDTH * map.textScale()).stream())
                .toList();
        double leading = style.size() * 1.4;
        double width = lines.stream().mapToDouble(style::widthOf).max().orElse(0) + 16;
        double height = lines.size() * leading + 10;
        double left = Math.rint(x + 16 + width < map.viewport().width() ? x + 16 : Math.max(0, x - 12 - width)) + 0.5;
        double top = Math.rint(y + 18 + height < map.viewport().height() ? y + 18 : Math.max(0, y - 12 - height)) + 0.5;
        map.pixels()
                .fillRoundRect(
                        left, top, width, height, 5, map.colour(Ink.PAPER).alpha(0.96));
        map.pixels().roundRect(left, top, width, height, 5, map.pen(Ink.BORDER, 1));
        for (int i = 0; i < lines.size(); i++) {
            map.pixels().text(lines.get(i), left + 8, top + 5 + (i + 0.5) * leading, style);
        }
    }
}
