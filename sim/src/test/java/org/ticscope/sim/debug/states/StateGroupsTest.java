package org.ticscope.sim.debug.states;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;

class StateGroupsTest {
    private final StateGroups groups = new StateGroups(Tables.STOCK);

    private static int state(String name) {
        return Tables.STOCK.stateNamed(name).orElseThrow().number();
    }

    @Test
    void aRunStopsWhereItFallsIntoAnotherLabel() {
        assertThat(groups.statesOf(MobjType.POSSESSED, StateGroup.PAIN))
                .extracting(State::name)
                .containsExactly("S_POSS_PAIN", "S_POSS_PAIN2");
        assertThat(groups.of(MobjType.POSSESSED, state("POSS_RUN5"))).isEqualTo(StateGroup.SEE);
        assertThat(groups.statesOf(MobjType.POSSESSED, StateGroup.MELEE)).isEmpty();
    }

    @Test
    void labelsThatShareAnEntryListTheSameStates() {
        assertThat(groups.statesOf(MobjType.TROOP, StateGroup.MELEE))
                .hasSize(3)
                .isEqualTo(groups.statesOf(MobjType.TROOP, StateGroup.MISSILE));
    }

    @Test
    void statesThatOnlyCodeReachesAreOther() {
        assertThat(groups.of(MobjType.VILE, StateId.VILE_HEAL1)).isEqualTo(StateGroup.OTHER);
    }

    @Test
    void followsAPatch() {
        MobjInfo imp = Tables.STOCK.info(MobjType.TROOP).with(MobjField.PAIN_STATE, state("POSS_ATK1"));
        assertThat(new StateGroups(Tables.STOCK.with(imp)).of(MobjType.TROOP, state("POSS_ATK2")))
                .isEqualTo(StateGroup.PAIN);
    }
}
