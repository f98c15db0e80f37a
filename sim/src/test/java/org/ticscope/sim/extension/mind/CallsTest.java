package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class CallsTest {
    private static final String TWO_ROOMS = """
            @...#....
            ....#..z.
            .........
            """;

    private final List<Object> told = new ArrayList<>();

    private static Scenario hall(String... statements) {
        return Scenario.sketch("@.......z.", statements);
    }

    @Test
    void anAttackOrderedEveryTicStillFiresAndCannotBeSteppedOutOf() {
        Scenario scene = hall("player health 1000");
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    me.attack(me.player());
                    told.add(me.stepToward(Point.ZERO).reason());
                }),
                350);
        assertThat(world.players[0].health).isLessThan(1000);
        assertThat(told).containsOnly("it is in the middle of an attack");
    }

    @Test
    void aStepIsTheKindsPaceAndComesOnceATic() {
        Scenario scene = hall();
        int from = scene.mobj(scene.start(), "z").x;
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    me.stepToward(me.player().position());
                    told.add(me.stepToward(me.player().position()));
                }),
                20);
        assertThat(Fixed.toDouble(from - scene.mobj(world, "z").x)).isCloseTo(20 * 8 / 4.0, within(0.01));
        assertThat(told).containsOnly(new Outcome(false, "it has already moved in this tic"));
    }

    @Test
    void aWallRefusesAStepButASteerSlidesAlongIt() {
        Scenario scene = hall();
        World stepped = scene.play(
                InProcess.start(
                        scene,
                        "z",
                        me -> told.add(me.stepToward(me.position().plus(new Point(-9, 9)))
                                .reason())),
                40);
        World steered = scene.play(InProcess.start(scene, "z", me -> me.steer(new Point(-9, 9))), 40);
        assertThat(told).last().asString().matches("line \\d+ is in the way");
        assertThat(scene.mobj(steered, "z").x).isLessThan(scene.mobj(stepped, "z").x - Fixed.of(30));
    }

    @Test
    void itHearsEachShotOnceAndWalksRoundToIt() {
        Scenario scene = Scenario.sketch(TWO_ROOMS, "script wait 20, fire");
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    if (me.hears(me.player())) {
                        told.add(me.sees(me.player()));
                        me.goTo(me.lastHeard());
                    }
                }),
                400);
        assertThat(told).containsExactly(false);
        assertThat(scene.mobj(world, "z").roughDistanceTo(world.players[0].mobj))
                .isLessThan(Fixed.of(100));
    }

    @Test
    void goingOrderedEveryTicIsNoFasterThanOnce() {
        Scenario scene = hall();
        World once = scene.play(
                InProcess.start(scene, "z", me -> {
                    if (me.tic() == 1) {
                        me.goTo(me.place("@"));
                    }
                }),
                60);
        World always = scene.play(InProcess.start(scene, "z", me -> me.goTo(me.place("@"))), 60);
        assertThat(scene.mobj(always, "z").x)
                .isEqualTo(scene.mobj(once, "z").x)
                .isLessThan(scene.mobj(scene.start(), "z").x);
    }

    @Test
    void itAsksAboutPlacesWhereNobodyStands() {
        Scenario scene = Scenario.sketch(TWO_ROOMS);
        scene.play(
                InProcess.start(scene, "z", me -> {
                    Point near = me.position().plus(new Point(-64, 0));
                    told.addAll(List.of(
                            me.canSee(near, me.position()),
                            me.canSee(near, me.place("@")),
                            me.canWalk(near, me.position()),
                            me.canWalk(near, me.place("@"))));
                }),
                1);
        assertThat(told).containsExactly(true, false, true, false);
    }

    @Test
    void notesAndDrawingsBelongToTheirTic() {
        Scenario scene = hall();
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    me.note("tic " + me.tic());
                    me.watch("tic", me.tic());
                }),
                2);
        World later = scene.play(world.copy(), 1);
        int id = scene.mobj(world, "z").id;
        assertThat(Minds.in(world).log().lines()).map(MindLog.Line::text).containsExactly("tic 1", "tic 2");
        assertThat(Minds.in(world).seatOf(id).jottings()).containsExactly(new Jotting.Watched("tic", "2"));
        assertThat(Minds.in(later).seatOf(id).jottings()).containsExactly(new Jotting.Watched("tic", "3"));
    }

    @Test
    void chanceIsTheSameInACopyAndDoesNotRepeatWithDoomsTable() {
        Scenario scene = hall();
        World world = InProcess.start(scene, "z", me -> told.add(me.random()));
        World copy = world.copy();
        scene.play(world, 600);
        scene.play(copy, 600);
        assertThat(told.subList(0, 600)).doesNotHaveDuplicates().isEqualTo(told.subList(600, 1200));
    }

    @Test
    void aSenselessArgumentHaltsPlayAndNamesTheMind() {
        Scenario scene = hall();
        assertThatThrownBy(() -> scene.play(InProcess.start(scene, "z", me -> me.steer(new Point(0 / 0.0, 1))), 1))
                .isInstanceOf(HaltException.class)
                .hasMessageContainingAll("tic 1", "test.mind", "steer", "not a finite number");
    }
}
