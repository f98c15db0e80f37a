package org.ticscope.sim.debug.explain.ask;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.text.English;

/** Follows a missile from its launch until it bursts, to see what came between it and a target. */
final class MissileFate implements Observer {
    private static final int LONGEST_FLIGHT = 30 * World.TICS_PER_SECOND;

    private final Step launch;
    private final int missile;
    /** As it stood at the launch. */
    private final Mobj target;

    private final String name;
    private int tic;
    private @Nullable ShotFate atTheTarget;
    private @Nullable Cursor lastMove;
    private @Nullable Cursor end;
    private int blast;
    private @Nullable Pass pass;
    private @Nullable Sighting atFirst;

    /** The moment at which it came level with the target, which had by then moved so far. */
    private record Pass(Cursor at, Sighting seen, double gap, long moved) {}

    private MissileFate(Step launch, Mobj target) {
        this.launch = launch;
        this.missile = launch.child(Fact.SPAWNED).orElseThrow().operand("mobj");
        this.target = target;
        this.name = launch.story().nameOf(target.id);
    }

    static ShotFate of(EventFinder archive, Step launch, Mobj target) {
        var flight = new MissileFate(launch, target);
        archive.walk().over(launch.cursor().tic(), launch.cursor().tic() + LONGEST_FLIGHT, flight);
        ShotFate fate = flight.fate(archive);
        return flight.blast == 0 || fate.cause() == Cause.SHOT_HIT
                ? fate
                : new ShotFate(
                        fate.cause(), fate.at(), fate.words() + ", though its blast did " + flight.blast + " damage");
    }

    @Override
    public void beginTic(World world, int number) {
        tic = number;
    }

    @Override
    public void on(Event event) {
        if (event.is(Fact.DAMAGED) && event.subject() == target.id && event.get("inflictor") == missile) {
            blast += event.get("damage");
        }
        if (end != null || event.thinker() != missile) {
            return;
        }
        var here = new Cursor(tic, event.step());
        if (event.is(Routine.TRY_MOVE) || event.is(Routine.MOVE_UP_OR_DOWN)) {
            lastMove = here;
        } else if (event.is(Routine.EXPLODE_MISSILE) || event.is(Fact.REMOVED)) {
            end = here;
        } else if (event.is(Fact.STRUCK) && event.get("thing") == target.id) {
            atTheTarget = new ShotFate(Cause.SHOT_HIT, here, "did hit " + name + ", in tic " + tic);
        } else if (event.is(Rule.SAME_SPECIES) && event.outcome() && event.subject() == target.id) {
            atTheTarget = new ShotFate(
                    Cause.SAME_SPECIES, here, "burst harmlessly on " + name + ", which is of the shooter's own kind");
        } else if (event.is(Rule.MISSILE_AT_ITS_HEIGHT) && !event.outcome() && event.subject() == target.id) {
            atTheTarget = atTheWrongHeight(event, here);
        }
    }

    private ShotFate atTheWrongHeight(Event test, Cursor here) {
        if (target.isGhost()) {
            return new ShotFate(
                    Cause.TARGET_IS_A_GHOST, here, "went through " + name + ", a ghost, which has no height to hit");
        }
        double over = test.units("missileBottom") - test.units("thingTop");
        double by = over > 0 ? over : test.units("thingBottom") - test.units("missileTop");
        return new ShotFate(
                over > 0 ? Cause.WENT_OVER : Cause.WENT_UNDER,
                here,
                "passed " + English.count(Math.max(1, Math.round(by)), "unit") + (over > 0 ? " over " : " under ")
                        + name + " in tic " + tic);
    }

    @Override
    public boolean endTic(World world, int number) {
        Mobj flier = world.level.mobj(missile);
        Mobj body = world.level.mobj(target.id);
        if (flier != null && body != null && pass == null) {
            var seen = Sighting.of(body, flier.x, flier.y, flier.angle);
            atFirst = atFirst == null ? Sighting.of(target, flier.x, flier.y, flier.angle) : atFirst;
            if (seen.along() <= 0) {
                pass = new Pass(
                        Objects.requireNonNullElse(lastMove, launch.cursor()),
                        seen,
                        seen.gap() - Fixed.toDouble(flier.radius),
                        Math.round(Math.hypot(Fixed.toDouble(body.x - target.x), Fixed.toDouble(body.y - target.y))));
            }
        }
        // A blast comes as the missile bursts.
        return end == null && flier != null;
    }

    private ShotFate fate(EventFinder archive) {
        if (atTheTarget != null) {
            return atTheTarget;
        }
        if (pass != null && atFirst != null) {
            String went = "went " + pass.seen.wideBy(pass.gap) + " " + name + " in tic " + pass.at.tic();
            if (target.isGhost() && pass.gap < 0) {
                return new ShotFate(
                        Cause.TARGET_IS_A_GHOST,
                        pass.at,
                        "went through " + name + ", a ghost, which has no width to hit");
            }
            return atFirst.gap() <= 0 && pass.moved > 0
                    ? new ShotFate(
                            Cause.DODGED,
                            pass.at,
                            went + ". It was on target when fired, but " + name + " then moved "
                                    + English.count(pass.moved, "unit")
                                    + ", and Doom aims at where a target is, not where it is going")
                    : new ShotFate(Cause.WENT_WIDE, pass.at, went);
        }
        if (end == null || lastMove == null) {
            return new ShotFate(Cause.IN_FLIGHT, launch.cursor(), "had not reached " + name + " by tic " + tic);
        }
        Step move = archive.step(lastMove);
        String early = " in tic " + end.tic() + ", before it reached " + name;
        if (move.topic() == Routine.MOVE_UP_OR_DOWN) {
            return new ShotFate(
                    Cause.HIT_A_WALL,
                    end,
                    "struck the " + (move.child(Fact.HIT_CEILING).isPresent() ? "ceiling" : "floor") + early);
        }
        Optional<Step> thing = move.child(Routine.CHECK_POSITION).filter(check -> !check.outcome()).stream()
                .flatMap(check -> check.children().stream())
                .filter(step -> step.topic() == Fact.STRUCK
                        || (step.outcome()
                                && (step.topic() == Rule.SAME_SPECIES || step.topic() == Rule.THING_IS_SOLID)))
                .findFirst();
        return thing.map(met -> new ShotFate(
                        Cause.HIT_ANOTHER, met.cursor(), "struck " + met.story().nameOf(met.operand("thing")) + early))
                .orElseGet(() -> new ShotFate(
                        Cause.HIT_A_WALL, move.decidingStep().cursor(), "was " + move.clause() + "," + early));
    }
}
