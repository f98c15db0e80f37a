package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.extension.ailist.code.ListChecker;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class GuardSquadTest {
    private final Scenario scenario = Scenarios.builtIn("guard-squad");
    private final World world = scenario.start();
    private final Mobj guard = scenario.mobj(world, "guard");

    private Chr chr(Mobj mobj) {
        return AiLists.in(world).character(mobj.id);
    }

    private void playUntilItSays(String text) {
        while (AiLists.in(world).messages().stream()
                .noneMatch(message -> message.text().equals(text))) {
            assertThat(world.tic).as("waiting for '%s'", text).isLessThan(2000);
            scenario.play(world, 1);
        }
    }

    @Test
    void leftInPeaceItWalksItsWholeRound() {
        List<Spot> unvisited = new ArrayList<>(AiLists.in(world).stage().placesOf(0));
        for (int tic = 0; tic < 1500; tic++) {
            world.tick();
            unvisited.remove(Spot.of(guard));
        }
        assertThat(unvisited).isEmpty();
        assertThat(AiLists.in(world).messages()).isEmpty();
    }

    @Test
    void itHearsInvestigatesAlertsItsSquadAndFleesWhenHurt() {
        Mobj player = scenario.mobj(world, "player");
        List<Mobj> squad = scenario.cast().mobjs(world, "mate");
        scenario.play(world, 170);
        assertThat(chr(guard).activity()).isEqualTo(Activity.PATROLLING);

        playUntilItSays("What was that?");
        assertThat(world.sight.canSee(guard, player)).isFalse();
        assertThat(chr(guard).route().goal()).isEqualTo(Spot.of(player));
        assertThat(squad)
                .hasSize(2)
                .allMatch(mate -> chr(mate).alertness() == 0 && chr(mate).activity() == Activity.STANDING);

        playUntilItSays("Intruder!");
        assertThat(world.sight.canSee(guard, player)).isTrue();
        scenario.play(world, 20);
        assertThat(squad).allMatch(mate -> chr(mate).activity() == Activity.GOING);

        world.damage.deal(guard, null, player, 5);
        playUntilItSays("I'm hit!");
        scenario.play(world, 900);
        assertThat(Fixed.whole(Spot.of(guard)
                        .distanceTo(AiLists.in(world).stage().pads().get(1))))
                .isLessThan(64);
        assertThat(squad).anyMatch(mate -> world.sight.canSee(mate, player));
    }

    @Test
    void itsListsAreClean() {
        assertThat(ListChecker.check(AiLists.in(world).script())).isEmpty();
    }
}
