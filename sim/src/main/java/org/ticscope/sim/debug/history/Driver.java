package org.ticscope.sim.debug.history;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.wad.TicCommand;

/** Turns held keys and the pointer into a player's commands. The window presses, and the session's thread reads. */
public final class Driver {
    /** What a key or button does. */
    public enum Control {
        FORWARD,
        BACK,
        STRAFE_LEFT,
        STRAFE_RIGHT,
        TURN_LEFT,
        TURN_RIGHT,
        FIRE,
        USE,
        RUN
    }

    /** A demo keeps only a turn's top byte, so turning in these units keeps every run exportable. */
    private static final int TURN_UNIT = 256;

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private int weaponKey = -1;
    private boolean aiming;
    private double aimX;
    private double aimY;
    private Runnable moved = () -> {};

    /** Runs this on the window's thread after each press that makes the player do something. */
    public synchronized void onMove(Runnable listener) {
        moved = listener;
    }

    /** A press counts for one tic even if it is released before that tic runs. */
    public synchronized void press(Control control) {
        held.add(control);
        tapped.add(control);
        aiming &= control != Control.TURN_LEFT && control != Control.TURN_RIGHT;
        if (control != Control.RUN) {
            moved.run();
        }
    }

    public synchronized void release(Control control) {
        held.remove(control);
    }

    public synchronized void releaseAll() {
        held.clear();
        tapped.clear();
        aiming = false;
    }

    /** Presses a weapon's key, from 1. */
    public synchronized void chooseWeapon(int key) {
        weaponKey = key - 1;
        moved.run();
    }

    /** Faces a point of the map, until a turning key is pressed. */
    public synchronized void aimAt(double x, double y) {
        aiming = true;
        aimX = x;
        aimY = y;
    }

    public synchronized boolean isAiming() {
        return aiming;
    }

    /** G_BuildTiccmd. */
    public synchronized TicCommand next(@Nullable Mobj body) {
        tapped.addAll(held);
        boolean run = tapped.contains(Control.RUN);
        int turn = axis(Control.TURN_LEFT, Control.TURN_RIGHT) * (run ? 5 : 3) * TURN_UNIT;
        if (aiming && body != null) {
            double dx = aimX - Fixed.toDouble(body.x);
            double dy = aimY - Fixed.toDouble(body.y);
            int wanted = Angle.ofDegrees(Math.toDegrees(Math.atan2(dy, dx))) - body.angle;
            // With the pointer on the player there is no bearing to speak of.
            turn = Math.hypot(dx, dy) < Fixed.toDouble(body.radius)
                    ? 0
                    : (short) (Math.round((wanted >> 16) / (float) TURN_UNIT) * TURN_UNIT);
        }
        int buttons = (tapped.contains(Control.FIRE) ? TicCommand.ATTACK : 0)
                | (tapped.contains(Control.USE) ? TicCommand.USE : 0)
                | (weaponKey < 0 ? 0 : TicCommand.CHANGE_WEAPON | weaponKey << TicCommand.WEAPON_SHIFT);
        var command = new TicCommand(
                axis(Control.FORWARD, Control.BACK) * (run ? 50 : 25),
                axis(Control.STRAFE_RIGHT, Control.STRAFE_LEFT) * (run ? 40 : 24),
                turn,
                buttons);
        tapped.clear();
        weaponKey = -1;
        return command;
    }

    private int axis(Control positive, Control negative) {
        return (tapped.contains(positive) ? 1 : 0) - (tapped.contains(negative) ? 1 : 0);
    }
}
