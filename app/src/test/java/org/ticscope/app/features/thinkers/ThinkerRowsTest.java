package org.ticscope.app.features.thinkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class ThinkerRowsTest {
    private final Session session = new Session(
            GameLoader.open(Scenario.sketch("@....z.i", "z = zombieman facing east", "i = imp facing east")));

    private ThinkerRows rows(ThinkerRows.Sort sort, String search) {
        return new ThinkerRows(session.frame(), new StateGroups(session.world().tables), sort, search, 0);
    }

    @Test
    void searchesByNameIdAndState() {
        assertThat(ids(rows(ThinkerRows.Sort.ALL, ""))).containsExactly(1, 2, 3);
        assertThat(ids(rows(ThinkerRows.Sort.ALL, "IDLE imp"))).containsExactly(3);
        assertThat(ids(rows(ThinkerRows.Sort.ALL, "poss_stnd"))).containsExactly(2);
        assertThat(rows(ThinkerRows.Sort.ALL, "2").summary()).startsWith("1 of 3");
    }

    @Test
    void aRemovedThinkerIsListedUntilItIsUnlinked() {
        session.edit(new RemoveMobj(2));
        assertThat(rows(ThinkerRows.Sort.ALL, "").row(1).removed()).isTrue();
        session.advance();
        assertThat(ids(rows(ThinkerRows.Sort.ALL, ""))).containsExactly(1, 3);
    }

    @Test
    void aPlayersSecondBodyIsAVoodooDoll() {
        var twice = new Session(GameLoader.open(Scenario.sketch("@..", "thing player at 160 32")));
        var rows = new ThinkerRows(twice.frame(), new StateGroups(Tables.STOCK), ThinkerRows.Sort.ALL, "", 0);
        assertThat(List.of(rows.row(0).name(), rows.row(1).name())).containsExactly("Voodoo doll 1", "Player 1");
    }

    @Test
    void marksWhoseTurnItIs() {
        session.seek(new Cursor(1, session.record(1).turnOf(3)));
        assertThat(rows(ThinkerRows.Sort.ALL, "").row(2).thinking()).isTrue();
    }

    @Test
    void listsADoorAtTheTail() {
        var courtyard = new Session(GameLoader.open(WorldSpec.EMPTY));
        ThinkerRows rows;
        do {
            courtyard.advance();
            rows = new ThinkerRows(
                    courtyard.frame(), new StateGroups(Tables.STOCK), ThinkerRows.Sort.SECTORS, "door", 0);
        } while (rows.size() == 0 && courtyard.cursor().tic() < 1000);
        assertThat(rows.row(0).detail()).startsWith("sector ");
    }

    private static List<Integer> ids(ThinkerRows rows) {
        return IntStream.range(0, rows.size()).mapToObj(rows::idAt).toList();
    }

    @Test
    void aMonsterRunByAListIsNamedByItsOrders() {
        var squad = new Session(GameLoader.open(Scenarios.builtIn("guard-squad")));
        squad.seek(40);
        var groups = new StateGroups(squad.world().tables);
        assertThat(ids(new ThinkerRows(squad.frame(), groups, ThinkerRows.Sort.MONSTERS, "patrolling", 0)))
                .isNotEmpty();
        assertThat(ids(new ThinkerRows(squad.frame(), groups, ThinkerRows.Sort.MONSTERS, "chasing", 0)))
                .isEmpty();
    }

    @Test
    void aLongListLeavesOutTheInertUnlessTheyAreSelectedOrSought() {
        var lit = new Session(GameLoader.open(Scenario.sketch(
                "@...z", Collections.nCopies(40, "thing candle at 100 20").toArray(String[]::new))));
        var groups = new StateGroups(Tables.STOCK);
        var rows = new ThinkerRows(lit.frame(), groups, ThinkerRows.Sort.BUSY, "", 9);
        assertThat(ids(rows)).containsExactly(1, 2, 9);
        assertThat(rows.summary()).isEqualTo("3 in list order, 39 inert");
        assertThat(new ThinkerRows(lit.frame(), groups, ThinkerRows.Sort.BUSY, "candle", 0).size())
                .isEqualTo(40);
        assertThat(new ThinkerRows(lit.frame(), groups, ThinkerRows.Sort.ALL, "", 0).size())
                .isEqualTo(42);
    }
}
