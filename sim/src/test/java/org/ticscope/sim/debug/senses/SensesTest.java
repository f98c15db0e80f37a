package org.ticscope.sim.debug.senses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.debug.senses.SightCheck.Verdict;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.senses.Hearing;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.scenario.Scenario;

class SensesTest {
    private static final int PLAYER = 1;

    private static World world(String drawing, String... statements) {
        return Scenario.sketch(drawing, statements).start();
    }

    private static Flood floodFromPlayer(World world) {
        Mobj player = world.level.mobj(PLAYER);
        return Flood.preview(world, PLAYER, player.x, player.y);
    }

    private static SightCheck look(String drawing, String... statements) {
        World world = world(drawing, statements);
        return SightCheck.run(world, world.level.mobj(2), world.level.mobj(PLAYER));
    }

    private static Trace shotEast(World world) {
        return Trace.of(Excerpt.of(
                world,
                Routine.TRACE,
                () -> world.hitscan.fire(world.level.mobj(PLAYER), 0, Hitscan.BULLET_RANGE, 0, 1)));
    }

    @Test
    void aFloodCrossesOneSoundBlockButNotTwo() {
        World world = world("@.:.z.:.i");
        Flood flood = floodFromPlayer(world);
        List<Arrival> path = flood.pathTo(world.level.mobj(2).sector);
        assertThat(path.get(0).sector()).isEqualTo(world.level.mobj(PLAYER).sector);
        assertThat(path.get(path.size() - 1).blocks()).isEqualTo(1);
        assertThat(flood.pathTo(world.level.mobj(3).sector)).isEmpty();
        assertThat(flood.barriers().values()).contains(Hearing.Barrier.SECOND_SOUND_BLOCK);
    }

    @Test
    void aClosedDoorStopsAFlood() {
        Flood flood = floodFromPlayer(world("@.D.z"));
        assertThat(flood.sectorCount()).isEqualTo(1);
        assertThat(flood.barriers().values()).containsExactly(Hearing.Barrier.CLOSED);
    }

    @Test
    void aFloodStepsInItsRealOrder() {
        Flood flood = floodFromPlayer(world("@.12,3.z"));
        assertThat(flood.arrivals()).hasSize(6);
        for (int step = 1; step <= 6; step++) {
            assertThat(flood.upTo(step).arrivals()).isEqualTo(flood.arrivals().subList(0, step));
        }
    }

    @Test
    void aPreviewFromElsewhereLeavesTheWorldAlone() {
        World world = world("@.D.z");
        var before = Fingerprint.of(world);
        Mobj zombie = world.level.mobj(2);
        assertThat(Flood.preview(world, PLAYER, zombie.x, zombie.y).arrivals())
                .extracting(Arrival::sector)
                .containsExactly(zombie.sector);
        assertThat(Fingerprint.of(world)).isEqualTo(before);
    }

    @Test
    void sightNamesWhatBlockedIt() {
        assertThat(look("@...z").verdict()).isEqualTo(Verdict.SEES);
        assertThat(look("@.#.z").verdict()).isEqualTo(Verdict.WALL);
        assertThat(look("@.D.z").verdict()).isEqualTo(Verdict.CLOSED_GAP);
        assertThat(look("@.9.z").verdict()).isEqualTo(Verdict.WINDOW_SHUT);
        assertThat(look("@.,.z", "reject @ z").verdict()).isEqualTo(Verdict.REJECTED);
    }

    @Test
    void aSillRaisesTheBottomOfTheWindow() {
        SightCheck check = look("@.4.z");
        assertThat(check.verdict()).isEqualTo(Verdict.SEES);
        SightCheck.Opening last = check.openings().get(check.openings().size() - 1);
        // From eyes at 42, over a sill of 32 that ends five eighths of the way along.
        assertThat(last.bottom()).isBetween(25.9, 26.1);
        assertThat(last.top()).isEqualTo(56);
    }

    @Test
    void theNoticeAreaAgreesWithWakingAtRandomSpots() {
        World world = world("@........\n..#...#..\n....z....\n.9.....#.\n.........");
        World copy = world.copy();
        NoticeArea area = NoticeArea.survey(copy, copy.level.mobj(2), copy.level.mobj(PLAYER), 500, false);
        var random = new Random(1);
        int agreed = 0;
        int woken = 0;
        for (int i = 0; i < 500; i++) {
            World trial = world.copy();
            double x = 1 + random.nextDouble() * 574;
            double y = 1 + random.nextDouble() * 318;
            trial.mobjs.place(trial.level.mobj(PLAYER), Fixed.nearest(x), Fixed.nearest(y));
            Mobj zombie = trial.level.mobj(2);
            zombie.lastLook = 0;
            trial.lookout.look(zombie);
            woken += zombie.target != null ? 1 : 0;
            agreed += area.contains(x, y) == (zombie.target != null) ? 1 : 0;
        }
        assertThat(woken).isBetween(100, 300);
        assertThat(agreed).isGreaterThanOrEqualTo(495);
    }

    @Test
    void aTraceCollectsBehindWhatStopsIt() {
        Trace trace = shotEast(world("@.z.i.#.."));
        assertThat(trace.stop().thing()).isEqualTo(2);
        assertThat(trace.visited())
                .isSortedAccordingTo(Comparator.comparingInt(Trace.Entry::fraction))
                .last()
                .isEqualTo(trace.stop());
        assertThat(trace.entries())
                .filteredOn(entry -> entry.thing() == 3)
                .singleElement()
                .extracting(Trace.Entry::visit)
                .isEqualTo(0);
        assertThat(trace.distanceAt(trace.stop().fraction())).isBetween(126.0, 129.0);
        assertThat(trace.search().cells()).hasSizeGreaterThan(15).anyMatch(cell -> !cell.inGrid());
    }
}
