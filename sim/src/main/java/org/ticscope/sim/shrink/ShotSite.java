package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.InterceptCounter;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.wad.TicCommand;

/**
 * A trace that overflowed. A pistol shot along the same line stands for it, whoever made it.
 *
 * @param crossed the mobjs along the line, as they stood
 */
record ShotSite(Spot from, int angle, int entries, boolean allGhosts, boolean stalled, List<Mobj> crossed)
        implements Site {
    /** How far from the trace's start the player may stand, in units. */
    private static final int LEEWAY = 48;
    /** Doom's sines change only every 8,192nd of a circle, and 32 of those make one notch of a plain demo. */
    private static final int FINE_SHIFT = 19;

    private static final int FINE_STEPS = 16;
    private static final int MOST_REPLAYS = 40;
    private static final int WATCHING_TICS = 3 * World.TICS_PER_SECOND;

    private record Aim(Spot from, int angle) {}

    /** @param world as it stood when the trace began */
    static ShotSite of(Finding finding, World world) {
        Stretch path = finding.link(Link.Kind.BEGAN).orElseThrow().place();
        var from = new Spot(path.x1(), path.y1());
        int angle = Angle.ofDegrees(Math.toDegrees(StrictMath.atan2(path.y2() - path.y1(), path.x2() - path.x1())));
        List<Mobj> crossed = world.level.thinkers.mobjs().stream()
                .filter(mobj -> !mobj.removed && !mobj.has(Flags.NOBLOCKMAP) && mobj.id != finding.mobj())
                .filter(mobj ->
                        Spot.of(mobj).distanceTo(nearestOnLine(from, angle, mobj)) < 2 * mobj.radius + Fixed.of(LEEWAY))
                .toList();
        return new ShotSite(
                from, angle, finding.number("entries"), finding.is("allGhosts"), finding.is("stalled"), crossed);
    }

    @Override
    public boolean isShownBy(Finding finding) {
        return finding.kind() == Finding.Kind.INTERCEPTS_OVERFLOW
                && finding.is("allGhosts") == allGhosts
                && finding.is("stalled") == stalled
                && finding.link(Link.Kind.BEGAN)
                        .map(Link::place)
                        .filter(path -> from.distanceTo(new Spot(path.x1(), path.y1())) <= Fixed.of(2 * LEEWAY))
                        .isPresent();
    }

    /** A shorter list would overwrite less. */
    @Override
    public Predicate<Finding> keeping(Finding shown) {
        int least = Math.min(Math.min(entries, shown.number("entries")), Intercepts.ALL_GHOSTS);
        return finding -> finding.number("entries") >= least;
    }

    /** Living monsters are tried as themselves first, and a plain demo's turns before finer ones. */
    @Override
    public Optional<Attempt> stage(BareMap map, Progress progress) {
        List<List<Prop>> casts = Stream.of(true, false)
                .map(living -> crossed.stream()
                        .flatMap(mobj -> propFor(map, mobj, living).stream())
                        .toList())
                .distinct()
                .toList();
        int passes = 2 * casts.size();
        for (int pass = 0; pass < passes; pass++) {
            double done = pass;
            Optional<Attempt> found = search(
                    map,
                    casts.get(pass % casts.size()),
                    pass >= casts.size(),
                    share -> progress.keepGoing((done + share) / passes));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Ring by ring outward from the trace's start. Only the aims that count enough entries are played. */
    private Optional<Attempt> search(BareMap map, List<Prop> props, boolean fine, Progress progress) {
        World world = map.start(withStart(props, new Aim(from, angle)));
        int shooter = world.viewedPlayer().body().id;
        boolean roomToStand = new InterceptCounter(world, shooter).canStandAt(from.x(), from.y());
        int least = allGhosts ? Intercepts.ALL_GHOSTS : Intercepts.CAPACITY + 1;
        return new ManyRuns(progress).first(LEEWAY + 1, distance -> {
            var counter = new InterceptCounter(world, shooter);
            return ring(distance)
                    .filter(place -> !roomToStand || counter.canStandAt(place.x(), place.y()))
                    .flatMap(place -> {
                        counter.standAt(place.x(), place.y());
                        return angles(fine)
                                .filter(each -> counter.count(each) >= least)
                                .mapToObj(each -> new Aim(place, each))
                                .toList()
                                .stream();
                    })
                    .limit(MOST_REPLAYS / (1 + distance) + 2)
                    .flatMap(aim -> fire(map, props, aim).stream())
                    .findFirst();
        });
    }

    private Stream<Spot> ring(int distance) {
        Spot centre = Prop.at(from, 0, 0, false, "").place();
        int side = 2 * distance + 1;
        return IntStream.range(0, side * side)
                .mapToObj(cell -> new Spot(cell % side - distance, cell / side - distance))
                .filter(offset -> Math.max(Math.abs(offset.x()), Math.abs(offset.y())) == distance)
                .map(offset -> new Spot(centre.x() + Fixed.of(offset.x()), centre.y() + Fixed.of(offset.y())));
    }

    /** The nearest first. */
    private IntStream angles(boolean fine) {
        int shift = fine ? FINE_SHIFT : Pilot.NOTCH_SHIFT;
        int nearest = fine ? angle >> shift : (angle + (1 << (shift - 1))) >> shift;
        return IntStream.rangeClosed(0, fine ? 2 * FINE_STEPS : 2)
                .map(i -> (nearest + (i % 2 == 0 ? -i / 2 : (i + 1) / 2)) << shift);
    }

    /** Turns, fires once and walks at a wall. If the shot overwrites more than the original did, the furthest things go. */
    private Optional<Attempt> fire(BareMap map, List<Prop> props, Aim aim) {
        List<Prop> cast = withStart(props, aim);
        var pilot = new Pilot(map.start(cast), new MapGraphs());
        try {
            pilot.hold(new TicCommand(0, 0, (aim.angle - pilot.body().angle) >> Fixed.BITS, 0), 1);
            pilot.shoot();
        } catch (HaltException halt) {
            return Optional.empty();
        }
        List<TicCommand> commands = new ArrayList<>(pilot.commands());
        commands.addAll(Collections.nCopies(World.TICS_PER_SECOND / 2, TicCommand.IDLE));
        var shot = new Attempt(map, cast, List.copyOf(commands));
        while (!allGhosts && shot.props().size() > 1 && wrecksTheBlockmap(shot)) {
            shot = shot.with(shot.props().subList(0, shot.props().size() - 1));
        }
        commands.add(new TicCommand(0, 0, turnToNearestWall(pilot), 0));
        commands.addAll(Collections.nCopies(WATCHING_TICS, new TicCommand(Pilot.WALKING, 0, 0, 0)));
        return shot.showing(this).isPresent()
                ? Optional.of(new Attempt(map, shot.props(), commands))
                : Optional.empty();
    }

    /** So that all-ghosts can be seen: the player walks through it. */
    private static int turnToNearestWall(Pilot pilot) {
        var ground = new Walkability(pilot.world.level, pilot.body());
        int turn = IntStream.range(0, Direction.NONE)
                .mapToObj(eighths -> eighths * Angle.DEG_45)
                .min(Comparator.comparingInt(each -> ground.room(pilot.body().angle + each, Hitscan.BULLET_RANGE)))
                .orElseThrow();
        return turn >> Fixed.BITS;
    }

    private static boolean wrecksTheBlockmap(Attempt shot) {
        return Findings.in(shot.run(), shot.commands().size(), Progress.NONE).found().stream()
                .anyMatch(finding -> finding.is("allGhosts"));
    }

    private List<Prop> withStart(List<Prop> props, Aim aim) {
        return Stream.concat(
                        Stream.of(Prop.at(
                                aim.from, aim.angle, Prop.PLAYER_START, false, "moved to where the trace began")),
                        props.stream().sorted(Comparator.comparingInt(prop -> from.distanceTo(prop.place()))))
                .toList();
    }

    /** What a map cannot place, such as a corpse, has a decoration in its stead, on the line if that is the smaller. */
    private Optional<Prop> propFor(BareMap map, Mobj mobj, boolean withLiving) {
        MobjInfo info = map.tables().info(mobj.type);
        boolean asItself = info.editorNumber() > 0
                && info.radius() == mobj.radius
                && !mobj.has(Flags.CORPSE)
                && (withLiving || !mobj.isMonster());
        if (asItself) {
            return Optional.of(Prop.at(Spot.of(mobj), angle, info.editorNumber(), true, "in the trace's way"));
        }
        MobjInfo standIn = map.tables().info(MobjType.MISC63);
        Spot place = standIn.radius() < mobj.radius ? nearestOnLine(from, angle, mobj) : Spot.of(mobj);
        return Optional.of(Prop.at(
                        place, 0, standIn.editorNumber(), false, "in the trace's way, where a monster or a corpse was"))
                .filter(prop -> prop.thing().type() > 0);
    }

    private static Spot nearestOnLine(Spot from, int angle, Mobj mobj) {
        double ahead = Fixed.toDouble(mobj.x - from.x()) * Fixed.toDouble(Angle.cos(angle))
                + Fixed.toDouble(mobj.y - from.y()) * Fixed.toDouble(Angle.sin(angle));
        return from.along(angle, Fixed.nearest(Math.max(0, ahead)));
    }
}
