package org.ticscope.sim.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.flags.RavenFlag;
import org.ticscope.sim.extension.flags.RavenFlags;
import org.ticscope.sim.play.World;

class ExtensionSectionsTest {
    @Test
    void flagsAreSwitchedOnForAThingOrItsWholeType() {
        Scenario scenario = Scenario.sketch("@.A.i.d", "A = imp flag MF2_LOGRAV", "flag demon lograv windthrust");
        World world = scenario.start();
        assertThat(Stream.of("A", "i", "d")
                        .map(name -> RavenFlags.isOn(world, scenario.mobj(world, name), RavenFlag.LOGRAV)))
                .containsExactly(true, false, true);
        assertThat(RavenFlags.isOn(world, scenario.mobj(world, "d").type, RavenFlag.WINDTHRUST))
                .isTrue();
        assertThat(scenario.usesExtensions()).isTrue();
    }

    @Test
    void aPathNumbersThePlacesThatHaveNoPad() {
        Scenario scenario = Scenario.sketch(
                "@.A.B", "A = name gate", "B = name tower", "pad 7 tower", "pad 8 at 10 20", "path 1 gate tower 8");
        assertThat(AiLists.in(scenario.start()).stage().paths()).isEqualTo(Map.of(1, List.of(100, 7, 8)));
    }

    @Test
    void mistakesAreRefusedAtTheirPlace() {
        Map.of(
                        "i = imp flag BOUNCY",
                        "5:14: 'BOUNCY' is not a Heretic or Hexen flag",
                        "i = imp movement fly",
                        "5:18: 'fly' is not a movement",
                        "i = imp path 3",
                        "5:14: there is no path 3",
                        "path 0 4",
                        "5:8: there is no pad 4",
                        "pad 1 nowhere",
                        "5:7: nothing on the map is named")
                .forEach((line, message) -> assertThatThrownBy(() -> Scenario.sketch("@.i", line))
                        .hasMessageStartingWith("sketch:" + message));
    }
}
