package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class MindBlocksTest {
    private static Scenario scene(String lines) {
        return Scenario.sketch("@..z.i.i", lines.split(";"));
    }

    @Test
    void aBlockIsGivenToTheThingsThatNameIt() {
        Scenario scene = scene("i = imp mind talker;mind talker;  version 1;  note \"hello\";end");

        World world = scene.play(scene.start(), 1);

        assertThat(Minds.in(world).designs()).containsOnlyKeys("talker.mind");
        assertThat(Minds.in(world).log().lines()).extracting(MindLog.Line::mobj).containsExactly(3, 4);
    }

    /** The first of these lines is the scenario's fifth. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "i = imp mind talkr;mind talker;version 1;stop;end|sketch:5|did you mean talker.mind",
                "mind a;version 1;stop;end;mind a;version 1;stop;end|sketch:9|already a mind",
                "mind a;version 1;stop;dance;end|sketch:8|dance",
                "mind a.lua;end|sketch:5|ends in",
                "mind a;version 1;stop|sketch:5|end",
                "z = barrel mind a;mind a;version 1;stop;end|sketch:5|not a monster"
            })
    void aMistakeNamesItsLineInTheScenario(String lines, String place, String cause) {
        assertThatThrownBy(() -> scene(lines).start())
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(place)
                .hasMessageContaining(cause);
    }

    @Test
    void aProgramInAScenarioDoesNotRunUnasked() {
        Scenario scene = scene("z = zombieman mind unasked.py;mind unasked.py;print('never');end");

        assertThatThrownBy(() -> scene.play(scene.start(), 1))
                .isInstanceOf(HaltException.class)
                .hasMessageContaining("only if you agree");
    }

    @Test
    void aKindsMindGoesToLaterMonstersUntilItIsTakenBack() {
        World world = scene("mind still;version 1;stop;end").start();

        new GiveKindMind(MobjType.TROOP, "still.mind").apply(world);
        world.mobjs.spawnStanding(MobjType.TROOP, 96 << 16, 32 << 16);
        assertThat(Minds.in(world).seats()).hasSize(3);

        new GiveKindMind(MobjType.TROOP, "").apply(world);
        world.mobjs.spawnStanding(MobjType.TROOP, 160 << 16, 32 << 16);
        world.tick();
        assertThat(Minds.in(world).seats()).isEmpty();
    }
}
