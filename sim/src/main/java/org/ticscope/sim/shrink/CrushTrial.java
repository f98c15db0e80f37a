package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.ghost.Walls;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/**
 * One try at making a ghost. Chance places the player, a victim and a raiser. The player then opens the sector, kills the
 * victim under it, lets it close, and draws the raiser to the pool.
 */
final class CrushTrial {
    private static final int KILLING_TICS = 20 * World.TICS_PER_SECOND;
    private static final int CLOSING_TICS = 35 * World.TICS_PER_SECOND;
    private static final int WATCHING_TICS = 6 * World.TICS_PER_SECOND;
    private static final int LURES = 6;

    /** @param early decides all up to the crushing, and {@code late} the raiser's place and all after it */
    record Seeds(int early, int late, MobjType victim, boolean mayStartStuck) {
        Seeds endingBy(int otherLate) {
            return new Seeds(early, otherLate, victim, mayStartStuck);
        }
    }

    record Outcome(boolean crushed, @Nullable Success success) {}

    /** @param signs how many of a ghost's two signs were seen: it passed a wall, and it changed the player's path */
    record Success(Attempt attempt, boolean survived, int signs) {
        static final Comparator<Success> PLAINEST_FIRST = Comparator.comparing((Success each) -> !each.survived)
                .thenComparing(each -> -each.signs)
                .thenComparingInt(each -> each.attempt.props().size())
                .thenComparingInt(each -> each.attempt.commands().size());
    }

    private final CrushGround ground;
    private final CrushSite site;
    private final Seeds seeds;
    private final SplittableRandom early;
    private final SplittableRandom late;
    private final @Nullable Line opener;
    private final @Nullable Line closer;

    CrushTrial(CrushGround ground, Seeds seeds) {
        this.ground = ground;
        this.site = ground.site;
        this.seeds = seeds;
        early = new SplittableRandom(seeds.early);
        late = new SplittableRandom(~seeds.late);
        opener = anyLine();
        closer = early.nextBoolean() ? opener : anyLine();
    }

    Outcome play() {
        List<Prop> props = cast().orElse(null);
        if (props == null) {
            return new Outcome(false, null);
        }
        try {
            var pilot = new Pilot(ground.map.start(props), ground.graphs.copy());
            Mobj victim = pilot.world.level.thinkers.mobjs().get(1);
            if (!kill(pilot, victim) || !crush(pilot, victim, props.get(0).place())) {
                return new Outcome(false, null);
            }
            return new Outcome(true, lure(pilot, victim) ? watch(pilot, victim, props) : null);
        } catch (HaltException halt) {
            return new Outcome(false, null);
        }
    }

    private @Nullable Line anyLine() {
        return ground.lines.isEmpty() ? null : ground.lines.get(early.nextInt(ground.lines.size()));
    }

    /** The player, the victim, the player's kit, and last the raiser. */
    private Optional<List<Prop>> cast() {
        Spot near = opener != null && early.nextInt(3) > 0 ? Pilot.middleOf(opener) : site.place();
        Spot start = ground.standingPlace(MobjType.PLAYER, near, 200, early).orElse(null);
        Optional<Spot> victim = seeds.mayStartStuck && early.nextBoolean()
                ? Optional.of(CrushGround.near(site.place(), 16, early))
                : ground.standingPlace(seeds.victim, site.place(), early.nextBoolean() ? 48 : 240, early);
        Optional<Spot> raiser = ground.standingPlace(site.raiser(), site.place(), 64 << late.nextInt(5), late);
        if (start == null || victim.isEmpty() || raiser.isEmpty() || areCrowded(start, victim.get(), raiser.get())) {
            return Optional.empty();
        }
        List<Prop> props = new ArrayList<>();
        props.add(Prop.at(start, start.bearingTo(near), Prop.PLAYER_START, false, "moved next to the place"));
        props.add(monster(
                seeds.victim, victim.get(), early, "is killed, crushed by sector " + site.sector() + " and raised"));
        props.addAll(Kit.choose(ground.map, start, Stream.of(opener, closer).filter(Objects::nonNull), early));
        props.add(monster(site.raiser(), raiser.get(), late, "raises it"));
        return Optional.of(props);
    }

    private boolean areCrowded(Spot start, Spot victim, Spot raiser) {
        return overlap(MobjType.PLAYER, start, seeds.victim, victim)
                || overlap(MobjType.PLAYER, start, site.raiser(), raiser)
                || overlap(seeds.victim, victim, site.raiser(), raiser);
    }

    private boolean overlap(MobjType type, Spot place, MobjType otherType, Spot other) {
        Tables tables = ground.map.tables();
        return Math.max(Math.abs(place.x() - other.x()), Math.abs(place.y() - other.y()))
                <= tables.info(type).radius() + tables.info(otherType).radius();
    }

    private Prop monster(MobjType type, Spot place, SplittableRandom dice, String why) {
        return Prop.at(place, dice.nextInt(), ground.map.editorNumberOf(type), dice.nextInt(3) == 0, why);
    }

    /** A crusher needs no help, so some trials hold their fire. */
    private boolean kill(Pilot pilot, Mobj victim) {
        Sector sector = pilot.world.level.sectors[site.sector()];
        BooleanSupplier isShut = () -> sector.ceiling - sector.floor < victim.height;
        boolean shoots = early.nextInt(4) > 0;
        pilot.collectKit();
        pilot.stopWhen(() -> victim.health <= 0);
        if (isShut.getAsBoolean() || !shoots || early.nextInt(4) == 0) {
            work(pilot, opener, early);
        }
        if (early.nextBoolean() || pilot.place().distanceTo(site.place()) > Fixed.of(400)) {
            goNearThePlace(pilot, early);
        }
        int patience = early.nextInt(100);
        for (int tic = 0; tic < KILLING_TICS && pilot.goesOn(); tic++) {
            boolean rouses = tic == patience && victim.target == null;
            if (isShut.getAsBoolean() && sector.mover == null && tic % (KILLING_TICS / 4) == 0) {
                work(pilot, opener, early);
            }
            pilot.aimAt(
                    victim, shoots && (rouses || (!isShut.getAsBoolean() && ground.isUnder(pilot.world, victim))), 0);
        }
        return victim.health <= 0;
    }

    private boolean crush(Pilot pilot, Mobj corpse, Spot start) {
        Sector sector = pilot.world.level.sectors[site.sector()];
        pilot.stopWhen(() -> corpse.radius == 0
                || corpse.health > 0
                || corpse.removed
                || (corpse.tics == -1 && pilot.world.tic % 8 == 0 && !ground.isUnder(pilot.world, corpse)));
        if (ground.isUnder(pilot.world, pilot.body())) {
            pilot.goTo(start);
        }
        pilot.idle(early.nextInt(30));
        if (sector.mover == null || early.nextBoolean()) {
            work(pilot, closer, early);
        }
        for (int tic = 0; tic < CLOSING_TICS && pilot.goesOn() && sector.mover != null; tic++) {
            pilot.idle(1);
        }
        return corpse.radius == 0 && corpse.health <= 0 && !corpse.removed;
    }

    private boolean lure(Pilot pilot, Mobj pool) {
        pilot.stopWhen(() -> pool.health > 0);
        for (int lure = 0; lure < LURES; lure++) {
            switch (late.nextInt(4)) {
                case 0 -> pilot.shoot();
                case 1 -> work(pilot, late.nextBoolean() ? opener : closer, late);
                case 2 -> goNearThePlace(pilot, late);
                default -> pilot.idle(late.nextInt(150));
            }
            pilot.idle(late.nextInt(70));
        }
        return pool.isGhost();
    }

    /** The player walks up to the ghost and fires, to show that it cannot be hit. */
    private Success watch(Pilot pilot, Mobj ghost, List<Prop> props) {
        boolean passedWall = false;

        int lastTic = pilot.world.tic + WATCHING_TICS;
        pilot.stopWhen(() -> pilot.world.tic >= lastTic);
        while (pilot.goesOn()) {
            Spot from = Spot.of(ghost);
            pilot.aimAt(ghost, pilot.world.tic % 70 == 0, Pilot.WALKING);
            passedWall |= Walls.crossedBy(pilot.world.level, ghost, from.x(), from.y())
                    .isPresent();
        }
        var attempt = new Attempt(ground.map, props, pilot.commands());
        int signs = (passedWall ? 1 : 0) + (attempt.dependsOn(Extension.Bug.GHOST_MONSTERS) ? 1 : 0);
        return new Success(attempt, pilot.body().health > 0, signs);
    }

    private void goNearThePlace(Pilot pilot, SplittableRandom dice) {
        ground.standingPlace(MobjType.PLAYER, site.place(), 300, dice).ifPresent(pilot::goTo);
    }

    private static void work(Pilot pilot, @Nullable Line line, SplittableRandom dice) {
        if (line != null) {
            pilot.work(line, dice.nextDouble(0.15, 0.85));
        }
    }
}
