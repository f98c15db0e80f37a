package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.wad.TicCommand;

/** Fires in every direction that a demo can face, from places all over the map, and replays the shots that overflow. */
final class FiringLineSearch {
    private static final int DIRECTIONS = 256;
    private static final int NOTCH_SHIFT = 24;

    private static final int FINEST_SPACING = 24;
    private static final int MOST_PLACES = 4000;
    private static final int MOST_REPORTED = 20;
    private static final int LONGEST_DRAW = 10 * World.TICS_PER_SECOND;
    private static final int WATCHING_TICS = 105;
    private static final TicCommand FIRE = new TicCommand(0, 0, 0, TicCommand.ATTACK);

    private record Shot(Stretch from, int angle, int entries, boolean fromTheStart) {}

    private final Game game;
    private final List<String> notCovered;
    /** Stands just before the tic in which the player's first bullet leaves. */
    private final RecordedPlay stage;

    private final boolean armed;

    FiringLineSearch(Game game, List<String> notCovered) {
        this.game = game;
        this.notCovered = notCovered;
        this.stage = new RecordedPlay(game);
        this.armed = drawWeapon();
    }

    /**
     * The places from which a shot overflows with some more things added. More things never make fewer entries, so one sweep
     * with the things of every skill finds the only places that any skill need try.
     */
    List<Stretch> suspects(Collection<Mobj> more, Progress progress) {
        if (!armed) {
            notCovered.add("The player's first weapon fires no bullet, so no firing line was tried.");
            return List.of();
        }
        var gauge = new InterceptCounter(stage.world, stage.player().id);
        List<Stretch> places = places(gauge);
        more.forEach(gauge::add);
        List<Stretch> suspects = new ArrayList<>();
        for (int i = 0; i < places.size() && progress.keepGoing(i / (double) places.size()); i++) {
            if (!overflowsFrom(gauge, places.get(i), false).isEmpty()) {
                suspects.add(places.get(i));
            }
        }
        notCovered.add(
                "Things stood where they are at the first shot. Corpses, dropped items and monsters that have moved can add entries later.");
        return suspects;
    }

    List<FiringLine> find(List<Stretch> places, Progress progress) {
        var gauge = new InterceptCounter(stage.world, stage.player().id);
        Stretch start = Stretch.at(stage.player().x, stage.player().y);
        List<Shot> shots = new ArrayList<>();
        for (int i = 0; i < places.size() && progress.keepGoing(i / (double) places.size()); i++) {
            Stretch place = places.get(i);
            if (place.equals(start) || gauge.canStandAt(place.x1(), place.y1())) {
                shots.addAll(overflowsFrom(gauge, place, place.equals(start)));
            }
        }
        shots.sort(Comparator.comparing((Shot shot) -> shot.entries < Intercepts.ALL_GHOSTS)
                .thenComparing(shot -> !shot.fromTheStart)
                .thenComparingInt(shot -> -shot.entries));
        return distinctAndConfirmed(gauge, shots);
    }

    private boolean drawWeapon() {
        var rehearsal = new RecordedPlay(game);
        boolean[] fired = {false};
        int player = rehearsal.player().id;
        rehearsal.world.probe.listenForMarks(
                event -> fired[0] |= event.is(Fact.SHOT_FIRED) && event.subject() == player);
        while (!fired[0] && rehearsal.world.tic < LONGEST_DRAW) {
            rehearsal.tick(FIRE);
        }
        while (stage.world.tic < rehearsal.world.tic - 1) {
            stage.tick(FIRE);
        }
        return fired[0];
    }

    /** The player's start, then a grid as fine as the budget allows. */
    private List<Stretch> places(InterceptCounter gauge) {
        Blockmap bounds = stage.world.level.map.blockmap;
        int width = bounds.width() * Fixed.whole(Blockmap.CELL_SIZE);
        int height = bounds.height() * Fixed.whole(Blockmap.CELL_SIZE);
        for (int spacing = Math.max(FINEST_SPACING, (int) Math.sqrt((double) width * height / MOST_PLACES / 8));
                ;
                spacing += spacing / 4) {
            List<Stretch> places = new ArrayList<>(List.of(Stretch.at(stage.player().x, stage.player().y)));
            for (int north = spacing / 2; north < height; north += spacing) {
                for (int east = spacing / 2; east < width; east += spacing) {
                    Stretch place = Stretch.at(bounds.originX() + Fixed.of(east), bounds.originY() + Fixed.of(north));
                    if (gauge.canStandAt(place.x1(), place.y1())) {
                        places.add(place);
                    }
                }
            }
            if (places.size() <= MOST_PLACES) {
                notCovered.add(
                        "Shots were tried in " + DIRECTIONS + " directions from the player's start and "
                                + (places.size() - 1) + " places " + spacing
                                + " units apart. A line that falls between those, as a pellet's may, was not; stalled walks nearly all do.");
                return places;
            }
        }
    }

    /** The best shot of each fan of neighbouring directions that overflow. */
    private static List<Shot> overflowsFrom(InterceptCounter gauge, Stretch place, boolean isStart) {
        gauge.standAt(place.x1(), place.y1());
        List<Shot> shots = new ArrayList<>();
        boolean inFan = false;
        for (int notch = 0; notch < DIRECTIONS; notch++) {
            int entries = gauge.count(notch << NOTCH_SHIFT);
            if (entries > Intercepts.CAPACITY && (!inFan || entries > shots.get(shots.size() - 1).entries)) {
                if (inFan) {
                    shots.remove(shots.size() - 1);
                }
                shots.add(new Shot(place, notch << NOTCH_SHIFT, entries, isStart));
            }
            inFan = entries > Intercepts.CAPACITY;
        }
        return shots;
    }

    /** A shot that shares half of what it crosses with a worse one is the same risk. */
    private List<FiringLine> distinctAndConfirmed(InterceptCounter gauge, List<Shot> shots) {
        List<FiringLine> found = new ArrayList<>();
        List<InterceptCounter.Reading> seen = new ArrayList<>();
        int unconfirmed = 0;
        for (Shot shot : shots) {
            gauge.standAt(shot.from.x1(), shot.from.y1());
            InterceptCounter.Reading reading = gauge.read(shot.angle);
            if (seen.stream().noneMatch(other -> 2 * reading.sharedWith(other) >= reading.size())) {
                if (found.size() == MOST_REPORTED || unconfirmed == MOST_REPORTED) {
                    notCovered.add("More firing lines overflow than are listed.");
                    break;
                }
                Optional<FiringLine> confirmed = replay(shot, reading);
                confirmed.ifPresent(found::add);
                confirmed.ifPresent(line -> seen.add(reading));
                unconfirmed += confirmed.isEmpty() ? 1 : 0;
            }
        }
        return found;
    }

    private Optional<FiringLine> replay(Shot shot, InterceptCounter.Reading reading) {
        Mobj player = stage.player();
        int shotTic = stage.world.tic + 1;
        List<TicCommand> commands =
                new ArrayList<>(List.of(new TicCommand(0, 0, (short) ((shot.angle - player.angle) >> 16), 0)));
        commands.addAll(Collections.nCopies(WATCHING_TICS, new TicCommand(25, 0, 0, 0)));
        Inputs inputs = stage.inputs(
                shot.fromTheStart ? List.of() : List.of(new MoveMobj(player.id, shot.from.x1(), shot.from.y1())),
                commands);
        int range = Fixed.whole(Hitscan.BULLET_RANGE);
        var path = new Stretch(
                shot.from.x1(),
                shot.from.y1(),
                shot.from.x1() + range * Angle.cos(shot.angle),
                shot.from.y1() + range * Angle.sin(shot.angle));
        List<Integer> things = reading.things().stream()
                .flatMap(id -> Stream.ofNullable(stage.world.level.mobj(id)))
                .map(mobj -> mobj.thingNumber)
                .filter(number -> number >= 0)
                .sorted()
                .toList();
        return Findings.in(new Run(game, inputs), shotTic, Progress.NONE)
                .ofKind(Finding.Kind.INTERCEPTS_OVERFLOW)
                .stream()
                .filter(finding -> finding.tic() == shotTic && finding.mobj() == player.id)
                .max(Comparator.comparingInt(FiringLineSearch::entriesOf))
                .map(finding -> new FiringLine(
                        path,
                        shot.angle,
                        entriesOf(finding),
                        finding.is("allGhosts"),
                        finding.is("stalled"),
                        List.copyOf(reading.lines()),
                        things,
                        new Evidence(
                                Evidence.Rank.SEEN, "", Set.of(), 0, List.of(), new Evidence.Replay(game, inputs))));
    }

    private static int entriesOf(Finding finding) {
        return Objects.requireNonNull(finding.overrun()).entries().size();
    }
}
