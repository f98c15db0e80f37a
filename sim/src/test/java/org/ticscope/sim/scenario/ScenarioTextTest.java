package org.ticscope.sim.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

class ScenarioTextTest {
    @Test
    void aScriptBecomesCommandsThatADemoCanHold() {
        Scenario scene = Scenario.sketch(
                "@",
                "script",
                "wait 2, turn left 90 over 2",
                "repeat 2",
                "run back firing # a comment",
                "end",
                "weapon shotgun",
                "end");
        var turn = new TicCommand(0, 0, 0x2000, 0);
        var run = new TicCommand(-50, 0, 0, 1);
        assertThat(scene.inputs())
                .containsExactly(TicCommand.IDLE, TicCommand.IDLE, turn, turn, run, run, new TicCommand(0, 0, 0, 20));
        assertThat(scene.edits()).isEmpty();
    }

    @Test
    void setUpChangesTheWorldAndCountsAsAnEdit() {
        Scenario scene =
                Scenario.sketch("@", "player health 250 weapon shotgun invulnerable", "skill nightmare", "random 7");
        Player player = scene.start().players[0];
        assertThat(player.body().health).isEqualTo(250);
        assertThat(player.readyWeapon).isEqualTo(Weapon.SHOTGUN);
        assertThat(player.godMode).isTrue();
        assertThat(scene.options().skill()).isEqualTo(GameOptions.NIGHTMARE);
        assertThat(scene.edits()).contains("player health", "random index 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @.? | "" | 3:3: '?' is not in the legend
            ... | "" | 2:1: the map has no player
            @ | x = imp facing 10 | 5:16: a Doom map can only face
            @ | x = gremlin | 5:5: 'gremlin' is not a kind
            @ | thing imp at 500 0 | 5:7: (500, 0) is in a wall
            @ | S = switch 103 gate | 5:16: no ground has 'tag gate'
            @ | skill $level | 5:7: no 'param' line above declares 'level'
            @ | skill ${1 / 0} | 5:7: this sum divides by zero
            @ | param n 10 from 1 to 5 | 5:7: n must be a whole number from 1 to 5
            @ | script dance | 5:8: 'dance' is not a command
            @ | script face nobody | 5:8: nothing on the map is named 'nobody'
            @ | script repeat 9999 repeat 9999 wait end end | 5:32: a script may last an hour
            @ | patch | 5:1: this block is never closed
            """)
    void anErrorNamesItsPlace(String drawing, String statement, String message) {
        assertThatThrownBy(() -> Scenario.sketch(drawing, statement))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("sketch:" + message);
    }

    @Test
    void aNewerFormatAndAnUnknownParameterAreRefused() {
        assertThatThrownBy(() -> Scenario.read("a", "scenario 2")).hasMessageContaining("needs a newer Ticscope");
        assertThatThrownBy(() -> Scenario.sketch("@").with(Map.of("n", "1"))).hasMessageContaining("no parameter 'n'");
    }

    @Test
    void lineEndsByteOrderMarksAndTrailingSpacesChangeNothing() {
        Scenario plain = Scenarios.builtIn(Scenarios.DEFAULT);
        Scenario odd = Scenario.read(
                "odd", "\uFEFF" + plain.text().replace(' ', '\u00A0').replace("\n", " \t\r\n"));
        assertThat(odd.map().things).isEqualTo(plain.map().things);
        assertThat(odd.map().bsp.segs()).isEqualTo(plain.map().bsp.segs());
        assertThat(odd.inputs()).isEqualTo(plain.inputs());
        assertThat(odd.about()).isEqualTo(plain.about());
    }

    @Test
    void everyBuiltInCompiles() {
        assertThat(Scenarios.builtInNames())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(Scenarios.builtIn(name).about()).isNotEmpty());
    }
}
