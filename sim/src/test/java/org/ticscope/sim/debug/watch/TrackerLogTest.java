package org.ticscope.sim.debug.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TrackerLogTest {
    private static final Setting SCENE =
            new Setting("scene", Scenario.sketch("@.z", "z = zombieman facing west name guard", "player health 1000"));
    private static final Run RUN = SCENE.start().run();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "distance(guard, player)",
                "sees(guard, player) and guard.target = player",
                "count(roll)",
                "total(damage of damaged where mobj = player)",
                "last(check-sight where outcome).tic"
            })
    void aLogMadeInSlicesAgreesWithALessonAtEachMoment(String expression) {
        var log = new TrackerLog(RUN, List.of(expression));
        int slices = 1;
        while (log.extend(RUN, 200, share -> false)) {
            slices++;
        }
        assertThat(slices).isEqualTo(200);
        for (int tic : new int[] {0, 1, 57, 200}) {
            var budget = new Budget(10_000_000);
            Moment moment = SCENE.start().at(Cursor.after(tic), budget);
            Object expected = Formula.parse(expression).in(new Scope(moment, Map.of(), Cursor.START, budget));
            TrackerLog.Series series = log.seenFrom(moment.world()).get(0);
            assertThat(series.values().get(tic)).isEqualTo(expected);
            assertThat(series.now()).contains(expected);
        }
    }

    @Test
    void aFailureSpoilsOnlyItsOwnTrackerAndTic() {
        var log = new TrackerLog(
                RUN, List.of("1 / (tic - 1)", "gaurd.x", "count(woke within 5)", "total(dammage of damaged)"));
        log.extend(RUN, 2, Progress.NONE);
        List<TrackerLog.Series> all = log.seenFrom(RUN.worldAt(2));
        assertThat(all.get(0).values().get(1)).isInstanceOf(TrackerLog.Failure.class);
        assertThat(all.get(0).now()).contains(1.0);
        assertThat(all.get(1).now().toString()).contains("did you mean guard?");
        assertThat(all.get(2).now().toString()).contains("only a lesson");
        assertThat(all.get(3).now().toString()).contains("did you mean damage?");
    }

    @Test
    void everyFieldOfTheInspectorCanBeTracked() {
        var scene = new Setting("scene", Scenario.sketch("@..z", "z = zombieman name guard"));
        World world = scene.start().run().worldAt(0);
        for (Subject subject :
                List.of(Subject.mobj(1), Subject.mobj(2), Subject.player(0), Subject.line(0), Subject.sector(0))) {
            for (Field field : Fields.of(world, subject)) {
                String expression = scene.wordFor(subject, world) + "." + field.key();
                assertThat(RunningValue.of(expression, scene, world).tryIn(world))
                        .as(expression)
                        .isNotNull();
            }
        }
        assertThat(scene.wordFor(Subject.mobj(2), world)).isEqualTo("guard");
    }
}
