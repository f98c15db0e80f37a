package org.ticscope.sim.debug.explain.ask;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/**
 * "Why did this shot miss?" It is about a mobj's last shot, or a missile's own flight. For a monster, a later shot that a
 * player fired its way comes first.
 */
record WhyMissed(Inquiry inquiry) {
    /** A shot that passes further off than this was not meant for it. */
    private static final double WIDEST_MISS_DEGREES = 20;

    void answer() {
        Mobj mobj = inquiry.mobj;
        if ((mobj.info.flags() & Flags.MISSILE) != 0) {
            inquiry.lastAbout(Fact.SPAWNED)
                    .flatMap(Step::parent)
                    .filter(WhyMissed::isShot)
                    .ifPresentOrElse(
                            launch -> tell(List.of(launch), null),
                            () -> inquiry.say(Cause.NO_SHOT, "Nobody fired it."));
            return;
        }
        Optional<Step> own = inquiry.last(shotBy(mobj.id));
        Optional<Step> atIt = mobj.isPlayer()
                ? Optional.empty()
                : inquiry.archive
                        .last(
                                shotBy(Mobj.idOf(inquiry.world.viewedPlayer().mobj)),
                                own.map(Step::cursor).orElse(Cursor.START),
                                inquiry.now)
                        .filter(this::wentItsWay);
        if (atIt.isPresent()) {
            tell(volley(atIt.get()), mobj.id);
        } else if (own.isPresent()) {
            tell(volley(own.get()), null);
        } else {
            inquiry.say(
                    Cause.NO_SHOT,
                    "It has fired nothing on this level"
                            + (mobj.isPlayer() ? "." : ", nor was the player's last shot fired its way."));
        }
    }

    private static Predicate<Event> shotBy(int shooter) {
        return Sign.about(shooter, Routine.SHOOT).or(Sign.about(shooter, Routine.LAUNCH_MISSILE));
    }

    private static boolean isShot(Step step) {
        return step.topic() == Routine.SHOOT || step.topic() == Routine.LAUNCH_MISSILE;
    }

    /** All the pellets or missiles of one attack. */
    private static List<Step> volley(Step shot) {
        return shot.parent()
                .map(action ->
                        action.children().stream().filter(WhyMissed::isShot).toList())
                .orElse(List.of(shot));
    }

    private boolean wentItsWay(Step shot) {
        World then = inquiry.archive.run().worldAt(volley(shot).get(0).cursor());
        Mobj shooter = then.level.mobj(shot.thinker());
        Mobj it = then.level.mobj(inquiry.mobj.id);
        return shooter != null && it != null && it.health > 0 && degreesOff(shooter, it) <= WIDEST_MISS_DEGREES;
    }

    private static double degreesOff(Mobj shooter, Mobj other) {
        return Sighting.of(other, shooter.x, shooter.y, shooter.angle).degreesOff();
    }

    private void tell(List<Step> volley, @Nullable Integer meant) {
        Step first = volley.get(0);
        World then = inquiry.archive.run().worldAt(first.cursor());
        Mobj shooter = Objects.requireNonNull(then.level.mobj(first.thinker()));
        Mobj target = meant != null ? then.level.mobj(meant) : meantTarget(then, shooter, first);
        String shot = "shot " + Inquiry.when(first);
        String whose = first.story().titleOf(shooter.id) + "'s ";
        if (target == null) {
            inquiry.say(
                    Cause.NO_TARGET,
                    first,
                    whose + shot + " had nothing to hit: nothing that can be shot was in sight and within "
                            + Math.round(WIDEST_MISS_DEGREES) + "° of it.");
            return;
        }
        List<ShotFate> fates = volley.stream()
                .map(each -> each.topic() == Routine.SHOOT
                        ? new BulletFate(each, shooter, target).find()
                        : MissileFate.of(inquiry.archive, each, target))
                .toList();
        Map<Cause, List<ShotFate>> alike =
                fates.stream().collect(Collectors.groupingBy(ShotFate::cause, TreeMap::new, Collectors.toList()));
        String count =
                whose + shot + " had " + fates.size() + (first.topic() == Routine.SHOOT ? " pellets. " : " missiles. ");
        alike.forEach((cause, those) -> inquiry.say(
                cause,
                those.get(0).at(),
                fates.size() == 1
                        ? whose + shot + " " + those.get(0).words() + "."
                        : (inquiry.reasons().isEmpty() ? count : "") + ofSome(those)));
        if (fates.stream().anyMatch(fate -> fate.at().tic() > inquiry.now.tic())) {
            inquiry.say(
                    Cause.IN_FLIGHT, "It is still in flight at this moment: that is how it ends as the run goes on.");
        }
        if (!alike.containsKey(Cause.SHOT_HIT)) {
            tellOfAim(first, shooter, target, alike.keySet());
        }
    }

    private static String ofSome(List<ShotFate> alike) {
        ShotFate one = alike.get(0);
        if (alike.size() > 1 && one.cause() == Cause.SHOT_HIT) {
            return alike.size() + " " + one.words() + ".";
        }
        return "One " + one.words()
                + (alike.size() == 1 ? "." : ", and " + (alike.size() - 1) + " more missed in the same way.");
    }

    /** A monster's is its target. A player's is what autoaim took, or else what stands in sight nearest to straight ahead. */
    private static @Nullable Mobj meantTarget(World then, Mobj shooter, Step shot) {
        if (!shooter.isPlayer()) {
            return shooter.target;
        }
        Optional<Mobj> aimedAt = aimedAt(shot).map(then.level::mobj);
        return aimedAt.or(() -> then.level.thinkers.mobjs().stream()
                        .filter(other -> other.has(Flags.SHOOTABLE) && other.id != shooter.id && !other.removed)
                        .filter(other ->
                                degreesOff(shooter, other) <= WIDEST_MISS_DEGREES && then.sight.canSee(shooter, other))
                        .min(Comparator.comparingDouble((Mobj other) -> degreesOff(shooter, other))
                                .thenComparingInt(shooter::roughDistanceTo)))
                .orElse(null);
    }

    private static Optional<Step> aim(Step shot) {
        return shot.parent().flatMap(action -> action.child(Routine.AIM));
    }

    private static Optional<Integer> aimedAt(Step shot) {
        return aim(shot)
                .flatMap(aim -> aim.all()
                        .filter(step -> step.topic() == Rule.THING_WITHIN_AIM && step.outcome())
                        .findFirst())
                .map(test -> test.operand("thing"));
    }

    private void tellOfAim(Step shot, Mobj shooter, Mobj target, Set<Cause> causes) {
        Step action = shot.parent().orElse(shot);
        String name = shot.story().nameOf(target.id);
        if (causes.contains(Cause.WENT_WIDE)) {
            action.all()
                    .filter(step -> step.topic() == Roll.FACING_ERROR || step.topic() == Roll.MISSILE_ERROR)
                    .findFirst()
                    .ifPresent(draw -> inquiry.say(
                            Cause.SPREAD,
                            draw,
                            English.capital(name) + " is partly invisible, so random draws spoiled the aim."));
            if (shot.topic() == Routine.SHOOT && shot.operand("angle") != shooter.angle) {
                double turn = Math.abs((shot.operand("angle") - shooter.angle) * 360.0 / (1L << Integer.SIZE));
                inquiry.say(
                        Cause.SPREAD,
                        shot,
                        "Random spread turned the first bullet " + Figures.decimal(turn, 1)
                                + "° from where it was aimed"
                                + (degreesOff(shooter, target) == 0
                                        ? ", which was on target."
                                        : ", which was off target too."));
            }
        }
        if (causes.contains(Cause.WENT_OVER)
                || causes.contains(Cause.WENT_UNDER)
                || causes.contains(Cause.HIT_A_WALL)) {
            int found = aimedAt(shot).orElse(0);
            aim(shot)
                    .filter(aim -> found != target.id)
                    .ifPresent(aim -> inquiry.say(
                            Cause.AUTOAIM,
                            aim,
                            found != 0
                                    ? "Autoaim took its slope from "
                                            + shot.story().nameOf(found) + " instead."
                                    : "Autoaim found nothing, so the shot flew level. It looks "
                                            + Fixed.whole(aim.operand("range"))
                                            + " units ahead and 32° up and down; " + name + " was "
                                            + Fixed.whole(shooter.roughDistanceTo(target))
                                            + " away and " + Math.abs(Fixed.whole(target.z - shooter.z))
                                            + (target.z < shooter.z ? " lower." : " higher.")));
        }
    }
}
