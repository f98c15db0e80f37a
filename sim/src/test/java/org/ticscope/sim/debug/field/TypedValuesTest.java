package org.ticscope.sim.debug.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TypedValuesTest {
    private static final World WORLD = GameLoader.open(Scenario.read("row", "scenario 1\nmap\n  @..z\nend\n", Map.of()))
            .start();

    private static int zombie(String field, String typed) {
        return FieldChange.parse(WORLD, Subject.mobj(2), field, typed).value();
    }

    @Test
    void numbersAreReadAsEachCountryWritesThem() {
        assertThat(List.of("-21.5", "−21,5", "- 21,50 units a tic", "-21.5units/tic"))
                .allMatch(typed -> Unit.SPEED.parse(WORLD, typed) == Fixed.nearest(-21.5));
        assertThat(List.of("1000", "1,000", "1\u202F000", "1000.0", "1000 ticks", "$3E8"))
                .allMatch(typed -> Unit.TICS.parse(WORLD, typed) == 1000);
        assertThat(TypedNumber.decimals("1.234,5")).containsExactly(1234.5);
        assertThat(TypedNumber.decimals("12 34")).isEmpty();
    }

    @Test
    void whatCouldBeTwoNumbersIsRefusedWithBoth() {
        assertThatThrownBy(() -> Unit.LENGTH.parse(WORLD, "1,024")).hasMessageContaining("type 1024 or 1.024");
        assertThatThrownBy(() -> Unit.COUNT.parse(WORLD, "2,5")).hasMessageContaining("not a whole number");
    }

    @Test
    void directionsGoByNameOrInitials() {
        assertThat(List.of("west", "W", "180 degrees", "180º"))
                .allMatch(typed -> zombie("angle", typed) == Angle.DEG_180);
        assertThat(List.of("north-west", "North West", "NW")).allMatch(typed -> zombie("movedir", typed) == 3);
    }

    @Test
    void aShortStateNameBelongsToTheMonsterInHand() {
        assertThat(WORLD.tables.state(zombie("state", "run3")).name()).isEqualTo("S_POSS_RUN3");
        int pain = FieldChange.parse(WORLD, new TypeRow(MobjType.KNIGHT), "see-state", "Pain")
                .value();
        assertThat(WORLD.tables.state(pain).name()).isEqualTo("S_BOS2_PAIN");
    }

    @Test
    void noLooseSpellingTakesAnotherStatesOrActionsName() {
        assertThat(IntStream.range(0, WORLD.tables.stateCount())).allSatisfy(number -> {
            String name = WORLD.tables.state(number).name();
            assertThat(Unit.STATE.parse(WORLD, name)).as(name).isEqualTo(number);
            assertThat(Unit.STATE.parse(WORLD, name.substring(2))).as(name).isEqualTo(number);
        });
        assertThat(Action.ALL)
                .allSatisfy(action ->
                        assertThat(TypedName.action(action.doomName())).isEqualTo(action));
    }
}
