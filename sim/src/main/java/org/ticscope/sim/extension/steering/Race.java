package org.ticscope.sim.extension.steering;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;

/** One monster sent after its target from the same tic in each of several modes, each on its own copy of the world. */
public final class Race {
    /** The modes that try to arrive. */
    public static final List<Mode> RUNNERS = List.of(Mode.DOOM, Mode.KINEMATIC, Mode.SEEK, Mode.ARRIVE, Mode.ASTAR);

    public static final int ONE_MINUTE = 60 * 35;

    private static final int ARRIVAL_GAP = Fixed.of(24);

    /**
     * How one mode did.
     *
     * @param trail where the monster stood at the start and after each tic
     */
    public record Lane(Mode mode, List<Spot> trail, boolean arrived) {
        /** The tics that it took, or ran for without arriving. */
        public int tics() {
            return trail.size() - 1;
        }

        /** How far it walked, in map units. */
        public double distance() {
            return IntStream.range(0, tics())
                    .mapToDouble(i -> Fixed.toDouble(trail.get(i).distanceTo(trail.get(i + 1))))
                    .sum();
        }
    }

    private Race() {}

    /** Runs one lane on a copy, with the players standing still and unhurt, and the runner awake and never attacking. */
    public static Lane run(World original, int mobjId, Mode mode, int mostTics) {
        return run(original, mobjId, mode, mostTics, done -> {});
    }

    /** The same, telling how much is done from 0 to 1. The listener may throw to cancel. */
    public static Lane run(World original, int mobjId, Mode mode, int mostTics, DoubleConsumer progress) {
        World world = original.copy();
        Mobj runner = world.level.mobj(mobjId);
        if (runner == null
                || runner.removed
                || runner.isPlayer()
                || runner.health <= 0
                || runner.info.seeState() == StateId.NULL) {
            throw new BadInputException("only a living monster can race");
        }
        Mobj target = prepare(world, runner, mode);
        List<Spot> trail = new ArrayList<>(List.of(Spot.of(runner)));
        int serial = world.level.serial;
        while (!hasArrived(world, runner, target) && trail.size() <= mostTics && world.level.serial == serial) {
            progress.accept(trail.size() / (double) mostTics);
            world.tick();
            trail.add(Spot.of(runner));
        }
        return new Lane(mode, List.copyOf(trail), hasArrived(world, runner, target));
    }

    private static Mobj prepare(World world, Mobj runner, Mode mode) {
        Mobj target = runner.target != null && runner.target.health > 0 ? runner.target : null;
        for (Player player : world.players) {
            player.godMode = true;
            if (target == null && player.inGame) {
                target = player.mobj;
            }
        }
        if (target == null) {
            throw new BadInputException("there is no player to race to");
        }
        Tables tables = world.baseTables();
        world.setBaseTables(tables.with(
                tables.info(runner.type).with(MobjField.MELEE_STATE, 0).with(MobjField.MISSILE_STATE, 0)));
        Brain.allIn(world).forEach(brain -> brain.release(runner));
        Movement.of(world).set(runner, mode);
        runner.target = target;
        runner.flags &= ~Flags.SKULLFLY;
        runner.state = world.tables.state(runner.info.seeState());
        runner.tics = 1;
        return target;
    }

    private static boolean hasArrived(World world, Mobj runner, Mobj target) {
        int reach = runner.radius + target.radius + ARRIVAL_GAP;
        return Math.abs((long) runner.x - target.x) < reach
                && Math.abs((long) runner.y - target.y) < reach
                && world.sight.canSee(runner, target);
    }
}
