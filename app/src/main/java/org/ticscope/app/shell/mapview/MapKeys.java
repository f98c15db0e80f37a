package org.ticscope.app.shell.mapview;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.Brush;
import org.ticscope.app.shell.workbench.Keystrokes;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The keys that work while the map has the focus. */
public record MapKeys(Workbench bench, MapCamera camera, MapPointer pointer) {
    private static final String WHEEL = "takes-driving-keys";
    private static final double PAN = 48;

    /** A mobj is placed in shorter steps than the map is panned. */
    private static final double FINER = 4;

    private static final int WEAPON_KEYS = 7;
    private static final Map<KeyCode, Driver.Control> DRIVING = Map.ofEntries(
            Map.entry(KeyCode.W, Driver.Control.FORWARD),
            // Z and Q lie on a French keyboard where W and A lie on others.
            Map.entry(KeyCode.Z, Driver.Control.FORWARD),
            Map.entry(KeyCode.Q, Driver.Control.STRAFE_LEFT),
            Map.entry(KeyCode.UP, Driver.Control.FORWARD),
            Map.entry(KeyCode.S, Driver.Control.BACK),
            Map.entry(KeyCode.DOWN, Driver.Control.BACK),
            Map.entry(KeyCode.A, Driver.Control.STRAFE_LEFT),
            Map.entry(KeyCode.D, Driver.Control.STRAFE_RIGHT),
            Map.entry(KeyCode.LEFT, Driver.Control.TURN_LEFT),
            Map.entry(KeyCode.RIGHT, Driver.Control.TURN_RIGHT),
            Map.entry(KeyCode.F, Driver.Control.FIRE),
            Map.entry(KeyCode.E, Driver.Control.USE),
            Map.entry(KeyCode.SHIFT, Driver.Control.RUN));

    /** Whether a key belongs to the player while one drives, whatever command it has otherwise. */
    public static boolean drives(KeyEvent event) {
        return !event.isShortcutDown()
                && !event.isAltDown()
                && (DRIVING.containsKey(event.getCode()) || weaponKey(event) > 0);
    }

    /** Whether the driving keys work while this has the focus. */
    public static boolean isWheel(Object focus) {
        return focus instanceof Node node && node.getStyleClass().contains(WHEEL);
    }

    /** Lets a node take the driving keys while it has the focus, as the map does. */
    public static void driveFrom(Node node, Workbench bench) {
        node.getStyleClass().add(WHEEL);
        node.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() == node && drive(bench, event)) {
                event.consume();
            }
        });
        node.addEventHandler(KeyEvent.KEY_RELEASED, event -> release(bench, event));
        node.focusedProperty()
                .addListener((property, old, now) -> bench.driver().releaseAll());
    }

    private static boolean drive(Workbench bench, KeyEvent event) {
        if (!bench.isDriving() || !drives(event)) {
            return false;
        }
        Driver.Control control = DRIVING.get(event.getCode());
        if (control != null) {
            bench.driver().press(control);
        } else {
            bench.driver().chooseWeapon(weaponKey(event));
        }
        return true;
    }

    private static void release(Workbench bench, KeyEvent event) {
        Driver.Control control = DRIVING.get(event.getCode());
        if (control != null) {
            bench.driver().release(control);
        }
    }

    void listenTo(Node map) {
        map.setOnKeyPressed(event -> {
            if (event.getTarget() == map && !pointer.isMenuOpen() && press(event)) {
                event.consume();
            }
        });
        map.setOnKeyReleased(event -> release(bench, event));
        map.focusedProperty().addListener((property, old, now) -> bench.driver().releaseAll());
        bench.drivingProperty().addListener((property, old, now) -> map.requestFocus());
        bench.pickProperty().addListener((property, old, now) -> {
            if (now != null) {
                map.requestFocus();
            }
        });
    }

    private boolean press(KeyEvent event) {
        KeyCode code = event.getCode();
        if (drive(bench, event)) {
            return true;
        }
        Brush brush = pointer.brush();
        if (brush != null && code == KeyCode.BACK_SPACE) {
            brush.undo();
            return true;
        }
        if (brush != null && code == KeyCode.ENTER && event.isShiftDown()) {
            brush.finish();
            return true;
        }
        Viewport port = camera.viewport();
        double step = event.isShiftDown() ? PAN / 8 : PAN;
        switch (code) {
            case LEFT -> move(-step, 0);
            case RIGHT -> move(step, 0);
            case UP -> move(0, -step);
            case DOWN -> move(0, step);
            case ENTER -> pointer.clickByKey();
            case CONTEXT_MENU, M -> {
                showMenu(port);
                pointer.showCentre();
            }
            default -> {
                return code == KeyCode.ESCAPE && pointer.cancelDrag();
            }
        }
        return true;
    }

    private void move(double dx, double dy) {
        if (!pointer.steer(dx / FINER, dy / FINER)) {
            camera.pan(-dx, -dy);
            pointer.showCentre();
        }
    }

    private void showMenu(Viewport port) {
        Mobj mobj = bench.selectedMobj();
        if (mobj != null && port.bounds().contains(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y))) {
            pointer.showMenu(port.pixelX(Fixed.toDouble(mobj.x)), port.pixelY(Fixed.toDouble(mobj.y)));
        } else {
            pointer.showMenu(port.width() / 2, port.height() / 2);
        }
    }

    private static int weaponKey(KeyEvent event) {
        int digit = Keystrokes.digitOf(event);
        return digit <= WEAPON_KEYS && !Keystrokes.isSign(event) ? digit : 0;
    }
}
