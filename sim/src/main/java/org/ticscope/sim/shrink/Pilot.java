package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.wad.TicCommand;

/** Plays a world as a person might, with only such commands as a plain demo holds, and writes them down. */
final class Pilot {
    /** A demo turns in 256ths of a circle. */
    static final int NOTCH_SHIFT = 24;

    static final int WALKING = 25;

    private static final int QUICKEST_TURN = 16;
    private static final int FORWARD = 50;
    private static final int SIDEWAYS = 40;
    private static final double COMMAND_PER_UNIT = 32;
    private static final double PACE = 12;
    private static final int MOST_NODES = 2500;
    private static final int REACH = Fixed.of(36);
    private static final int STUCK_TICS = 70;

    final World world;

    private final MapGraphs graphs;
    private final List<TicCommand> commands = new ArrayList<>();
    private BooleanSupplier done = () -> false;

    Pilot(World world, MapGraphs graphs) {
        this.world = world;
        this.graphs = graphs;
    }

    static LineSpecial specialOf(Line line) {
        return Objects.requireNonNull(LineSpecial.of(line.initialSpecial));
    }

    static Spot middleOf(Line line) {
        return along(line, 0.5);
    }

    Mobj body() {
        return world.viewedPlayer().body();
    }

    Spot place() {
        return Spot.of(body());
    }

    List<TicCommand> commands() {
        return List.copyOf(commands);
    }

    /** From now on, every errand ends as soon as this holds. */
    void stopWhen(BooleanSupplier condition) {
        done = condition;
    }

    boolean goesOn() {
        return world.tic < Attempt.MOST_TICS
                && body().health > 0
                && world.phase() == Phase.LEVEL
                && !done.getAsBoolean();
    }

    void idle(int tics) {
        hold(TicCommand.IDLE, tics);
    }

    void hold(TicCommand command, int tics) {
        for (int tic = 0; tic < tics && goesOn(); tic++) {
            commands.add(command);
            world.tick(command);
        }
    }

    /** Items are taken only by one who moves. */
    void collectKit() {
        hold(new TicCommand(1, 0, 0, 0), 1);
    }

    /** One shot, as soon as the weapon is ready. */
    void shoot() {
        Player player = world.viewedPlayer();
        while (goesOn()
                && player.gun.state != world.tables.weapon(player.readyWeapon).readyState()) {
            idle(1);
        }
        hold(new TicCommand(0, 0, 0, TicCommand.ATTACK), 1);
    }

    /** One tic of turning to a mobj, firing if asked and if that brings it into line. */
    void aimAt(Mobj target, boolean fire, int forward) {
        int notches = notchesTo(Spot.of(target));
        hold(turning(forward, 0, notches, fire && Math.abs(notches) <= QUICKEST_TURN ? TicCommand.ATTACK : 0), 1);
    }

    /** Sets a line off, at a share of the way along it. */
    void work(Line line, double share) {
        Spot on = along(line, share);
        int toFront = Angle.of(line.dx, line.dy) - Angle.DEG_90;
        LineSpecial.Trigger trigger = specialOf(line).trigger();
        if (trigger == LineSpecial.Trigger.WALK) {
            int toPlayer = line.hasBehind(body().x, body().y) ? toFront + Angle.DEG_180 : toFront;
            goTo(on.along(toPlayer, REACH));
            walkTo(on.along(toPlayer, -REACH / 3), true);
            return;
        }
        goTo(on.along(toFront, REACH));
        while (goesOn() && notchesTo(on) != 0 && !place().equals(on)) {
            hold(turning(0, 0, notchesTo(on), 0), 1);
        }
        if (trigger == LineSpecial.Trigger.GUN) {
            shoot();
        } else {
            idle(1);
            hold(new TicCommand(0, 0, 0, TicCommand.USE), 1);
        }
    }

    /** Along a route, or as near as a short search gets. */
    void goTo(Spot goal) {
        if (!goesOn()) {
            return;
        }
        var search = new PathSearch(world.level, world.probe, graphs, body(), goal);
        int nodes = 0;
        while (nodes < MOST_NODES && search.step()) {
            nodes++;
        }
        boolean onTheWay = true;
        for (Spot corner : search.route().corners()) {
            onTheWay = onTheWay && walkTo(corner, false);
        }
        walkTo(goal, true);
    }

    /** In a straight line, trying whatever stops it in case it is a door. False if it gets no nearer. */
    private boolean walkTo(Spot goal, boolean stop) {
        int nearest = Integer.MAX_VALUE;
        int stuck = 0;
        while (goesOn() && stuck < STUCK_TICS) {
            Mobj body = body();
            int distance = place().distanceTo(goal);
            boolean still = Math.abs(body.momX) + Math.abs(body.momY) < Fixed.ONE;
            if (stop ? distance < Fixed.of(6) && still : distance < Fixed.of(20)) {
                return true;
            }
            stuck = distance < nearest - Fixed.ONE ? 0 : stuck + 1;
            nearest = stuck == 0 ? distance : nearest;
            int notches = distance > REACH || stuck > 0 ? notchesTo(goal) : 0;
            hold(stepToward(goal, notches, stuck == STUCK_TICS / 4 ? TicCommand.USE : 0), 1);
        }
        return false;
    }

    /** Pushes so as to reach a speed that falls off near the goal. */
    private TicCommand stepToward(Spot goal, int notches, int buttons) {
        Mobj body = body();
        int speed = Math.min(Fixed.nearest(PACE), place().distanceTo(goal) / 5);
        Spot wanted = Spot.ZERO.along(place().bearingTo(goal), speed);
        double east = Fixed.toDouble(wanted.x() - body.momX) * COMMAND_PER_UNIT;
        double north = Fixed.toDouble(wanted.y() - body.momY) * COMMAND_PER_UNIT;
        int facing = body.angle + (limited(notches, QUICKEST_TURN) << NOTCH_SHIFT);
        double cos = Fixed.toDouble(Angle.cos(facing));
        double sin = Fixed.toDouble(Angle.sin(facing));
        double forward = east * cos + north * sin;
        double right = east * sin - north * cos;
        double excess = Math.max(1, Math.max(Math.abs(forward) / FORWARD, Math.abs(right) / SIDEWAYS));
        return turning((int) (forward / excess), (int) (right / excess), notches, buttons);
    }

    private int notchesTo(Spot place) {
        return (place().bearingTo(place) - body().angle + (1 << (NOTCH_SHIFT - 1))) >> NOTCH_SHIFT;
    }

    private static TicCommand turning(int forward, int side, int notches, int buttons) {
        return new TicCommand(forward, side, limited(notches, QUICKEST_TURN) << (NOTCH_SHIFT - Fixed.BITS), buttons);
    }

    private static int limited(int value, int most) {
        return Math.max(-most, Math.min(value, most));
    }

    private static Spot along(Line line, double share) {
        return new Spot(line.x1 + (int) (line.dx * share), line.y1 + (int) (line.dy * share));
    }
}
