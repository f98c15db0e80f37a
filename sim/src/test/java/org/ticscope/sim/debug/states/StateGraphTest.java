package org.ticscope.sim.debug.states;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.recent.RecentLog;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.StateCause;

class StateGraphTest {
    private static StateGraph graph(Tables tables, MobjType type) {
        return new StateGraph(
                new StateGroups(tables), type, tables.info(type).spawnState(), new StateTally(Map.of(), 1, null, 0));
    }

    private static List<String> links(StateGraph graph) {
        return graph.links().stream()
                .map(link -> link.from() + " " + link.cause() + " " + link.to())
                .toList();
    }

    @Test
    void theZombiemanHasItsJumpsLabelledByCause() {
        assertThat(links(graph(Tables.STOCK, MobjType.POSSESSED)))
                .containsExactlyInAnyOrder(
                        "SPAWN WAKES SEE",
                        "SPAWN PROVOKED SEE",
                        "SEE FIRES MISSILE",
                        "SEE GIVES_UP SPAWN",
                        "MISSILE NEXT SEE",
                        "PAIN NEXT SEE",
                        "RAISE NEXT SEE",
                        "null PAIN PAIN",
                        "null KILLED DEATH",
                        "null OVERKILL EXTREME_DEATH",
                        "DEATH RAISED RAISE",
                        "EXTREME_DEATH RAISED RAISE");
    }

    @Test
    void specialActionsAddTheirOwnJumps() {
        assertThat(links(graph(Tables.STOCK, MobjType.VILE))).contains("SEE FINDS_CORPSE OTHER", "OTHER NEXT SEE");
        assertThat(links(graph(Tables.STOCK, MobjType.CHAINGUY))).contains("MISSILE CEASES_FIRE SEE");
        assertThat(links(graph(Tables.STOCK, MobjType.SKULL))).contains("MISSILE CHARGE_ENDS SPAWN");
        assertThat(graph(Tables.STOCK, MobjType.TROOP).lanes())
                .extracting(StateGraph.Lane::title)
                .contains("Melee = Missile");
    }

    @Test
    void itFollowsTheTablesInForce() {
        MobjInfo info = Tables.STOCK.info(MobjType.POSSESSED);
        Tables patched = Tables.STOCK
                .with(info.with(MobjField.MISSILE_STATE, 0))
                .with(Tables.STOCK.state(info.painState()).withAction(Action.LOOK));
        assertThat(links(graph(patched, MobjType.POSSESSED)))
                .contains("PAIN WAKES SEE")
                .doesNotContain("SEE FIRES MISSILE");
    }

    @Test
    void itCountsWhatHappenedAndLightsTheLast() {
        var session = new Session(Scenes.of("@.....z", "script wait 30, fire"));
        while (session.world().level.mobj(2).target == null) {
            session.advance();
        }
        Mobj zombie = session.world().level.mobj(2);
        StateTally tally = new RecentLog().upTo(session, session.frame(), 0).tally(zombie, false);
        assertThat(new StateGraph(new StateGroups(Tables.STOCK), zombie.type, zombie.state.number(), tally).links())
                .filteredOn(link -> link.count() > 0)
                .singleElement()
                .matches(link -> link.lit() && link.count() == 1 && link.to() == StateGroup.SEE);
        assertThat(tally.lastTic()).isEqualTo(session.cursor().tic());
    }

    @Test
    void everyTransitionOfARealFightWasAlreadyInTheGraph() {
        var session = new Session(Scenes.of(
                "z.s.g.i.d\n.........\nl...@...c\n.........\nr.m.v.k.a",
                "player health 30000 weapon chaingun",
                "script wait 20, fire 5, fight 900"));
        session.seek(900);
        Recent recent = new RecentLog().upTo(session, session.frame(), 0);
        Set<StateCause> causes = EnumSet.noneOf(StateCause.class);
        for (Mobj mobj : session.run().worldAt(0).level.thinkers.mobjs()) {
            StateTally tally = recent.tally(mobj, true);
            var seen = new StateGraph(new StateGroups(Tables.STOCK), mobj.type, mobj.state.number(), tally);
            tally.counts().keySet().forEach(way -> causes.add(way.cause()));
            if (!mobj.isPlayer()) {
                assertThat(links(seen))
                        .as(mobj.type.title())
                        .containsExactlyInAnyOrderElementsOf(links(graph(Tables.STOCK, mobj.type)));
            }
        }
        assertThat(causes)
                .contains(
                        StateCause.WAKES,
                        StateCause.FIRES,
                        StateCause.IN_REACH,
                        StateCause.PAIN,
                        StateCause.KILLED,
                        StateCause.CHARGE_ENDS)
                .doesNotContain(StateCause.SET);
    }
}
