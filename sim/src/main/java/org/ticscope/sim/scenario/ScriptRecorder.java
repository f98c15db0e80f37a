package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.wad.TicCommand;

/**
 * Records a script as the commands of a demo. A step that depends on where things are, such as "face", looks at a
 * rehearsal of the scene; a script without one never starts it.
 */
final class ScriptRecorder {
    static final int MAX_TICS = 35 * 60 * 60;
    static final int WALK = 25;
    static final int RUN = 50;
    static final int STRAFE = 24;
    /** A demo turns in 256ths of a circle. */
    private static final int NOTCH_SHIFT = 24;

    private static final int NOTCHES_A_TIC = 10;
    private static final double NEAR_ENOUGH = 8;
    private static final double BRAKING = 0.15;
    private static final double THRUST_PER_UNIT = 32;
    private static final long MAX_TURNS_REHEARSED = 20_000_000;

    private final List<TicCommand> commands = new ArrayList<>();
    private final Supplier<World> starter;
    private final SceneNames cast;
    private @Nullable World rehearsal;
    private TextPlace where;
    private int rehearsed;
    private boolean halted;

    private ScriptRecorder(Supplier<World> starter, SceneNames cast, TextPlace where) {
        this.starter = starter;
        this.cast = cast;
        this.where = where;
    }

    static List<TicCommand> record(List<Script.Step> steps, Supplier<World> starter, SceneNames cast) {
        if (steps.isEmpty()) {
            return List.of();
        }
        var pilot = new ScriptRecorder(starter, cast, steps.get(0).where());
        pilot.follow(steps);
        return List.copyOf(pilot.commands);
    }

    void follow(List<Script.Step> steps) {
        for (Script.Step step : steps) {
            where = step.where();
            step.action().accept(this);
        }
    }

    void press(TicCommand command, int tics) {
        if (commands.size() + tics > MAX_TICS) {
            throw where.mistake("a script may last an hour (" + MAX_TICS + " tics) at most");
        }
        commands.addAll(Collections.nCopies(tics, command));
    }

    void turn(double degrees, int tics) {
        long notches = Math.round(degrees * 256 / 360);
        for (int tic = 0; tic < tics; tic++) {
            press(command(0, 0, (int) (notches * (tic + 1) / tics - notches * tic / tics), 0), 1);
        }
    }

    void face(int angle) {
        press(command(0, 0, notchesTo(angle), 0), 1);
    }

    /** Heads straight for a point and slows down to stop on it. It finds no path. */
    void goTo(ScenePoint goal, int speed, int patience) {
        for (int tic = 0; tic < patience; tic++) {
            Mobj body = body();
            double east = goal.x() - Fixed.toDouble(body.x);
            double north = goal.y() - Fixed.toDouble(body.y);
            double distance = Math.sqrt(east * east + north * north);
            if (distance < NEAR_ENOUGH || body.health <= 0) {
                break;
            }
            int notches = distance > 3 * NEAR_ENOUGH ? limit(notchesTo(bearingTo(goal)), NOTCHES_A_TIC) : 0;
            int angle = body.angle + (notches << NOTCH_SHIFT);
            double pace = Math.min(BRAKING, speed / 3.0 / distance);
            double pushEast = (east * pace - Fixed.toDouble(body.momX)) * THRUST_PER_UNIT;
            double pushNorth = (north * pace - Fixed.toDouble(body.momY)) * THRUST_PER_UNIT;
            double cos = Fixed.toDouble(Angle.cos(angle));
            double sin = Fixed.toDouble(Angle.sin(angle));
            press(
                    command(
                            limit((int) (pushEast * cos + pushNorth * sin), speed),
                            limit((int) (pushEast * sin - pushNorth * cos), STRAFE),
                            notches,
                            0),
                    1);
        }
        press(TicCommand.IDLE, 1);
    }

    /** Turns to the nearest living thing of that name and fires, until none is left. */
    void attack(String name, int patience) {
        cast.require(name, where);
        for (int tic = 0; tic < patience && body().health > 0; tic++) {
            Mobj body = body();
            Optional<Mobj> victim = cast.mobjs(world(), name).stream()
                    .filter(mobj -> mobj.health > 0)
                    .min(Comparator.comparingInt(body::roughDistanceTo));
            if (victim.isEmpty()) {
                break;
            }
            shootAt(victim.get());
        }
        press(TicCommand.IDLE, 1);
    }

    /** Stands and fires at the nearest monster that is awake and in sight, whenever there is one. */
    void fight(int tics) {
        for (int tic = 0; tic < tics; tic++) {
            World world = world();
            Mobj body = body();
            world.level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.health > 0
                            && mobj.target != null
                            && mobj.has(Flags.SHOOTABLE)
                            && mobj.info.seeState() != StateId.NULL)
                    .filter(mobj -> !mobj.isPlayer() && !mobj.has(Flags.AMBUSH) && world.sight.canSee(body, mobj))
                    .min(Comparator.comparingInt(body::roughDistanceTo))
                    .ifPresentOrElse(this::shootAt, () -> press(TicCommand.IDLE, 1));
        }
    }

    private void shootAt(Mobj victim) {
        int notches = notchesTo(body().bearingTo(victim));
        press(
                command(
                        0,
                        0,
                        limit(notches, NOTCHES_A_TIC),
                        Math.abs(notches) <= NOTCHES_A_TIC ? TicCommand.ATTACK : 0),
                1);
    }

    /** Where a thing is now, or else where the name is on the map. */
    ScenePoint locate(String name) {
        ScenePoint start = cast.require(name, where);
        return cast.mobj(world(), name)
                .map(mobj -> new ScenePoint(Fixed.whole(mobj.x), Fixed.whole(mobj.y)))
                .orElse(start);
    }

    int bearingTo(ScenePoint point) {
        return Angle.of(Fixed.of(point.x()) - body().x, Fixed.of(point.y()) - body().y);
    }

    private int notchesTo(int angle) {
        return (angle - body().angle + (1 << (NOTCH_SHIFT - 1))) >> NOTCH_SHIFT;
    }

    private static int limit(int value, int most) {
        return Math.max(-most, Math.min(most, value));
    }

    private static TicCommand command(int forward, int side, int notches, int buttons) {
        return new TicCommand(forward, side, (short) (notches << 8), buttons);
    }

    private Mobj body() {
        return world().players[0].body();
    }

    /** The rehearsal, brought up to the last command. It stands still once play halts or leaves the level. */
    private World world() {
        if (rehearsal == null) {
            rehearsal = starter.get();
        }
        if ((long) commands.size() * rehearsal.level.map.things.size() > MAX_TURNS_REHEARSED) {
            throw where.mistake("the scene is too long and crowded to rehearse for face, go to, attack and fight");
        }
        try {
            while (!halted && rehearsed < commands.size() && rehearsal.phase() == Phase.LEVEL) {
                rehearsal.tick(commands.get(rehearsed++));
            }
        } catch (HaltException e) {
            // The real run will halt at the same tic, and show why.
            halted = true;
        }
        return rehearsal;
    }
}
