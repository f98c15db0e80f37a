package org.ticscope.sim.debug.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class ExperimentTest {
    private static Run scene(String drawing, String... statements) {
        return new Run(GameLoader.open(Scenario.sketch(drawing, statements)), Inputs.NONE);
    }

    private static Run duel() {
        return scene("@.......d", "d = demon facing west", "player health 1000");
    }

    private static Results run(Run base, int from, int tics, Variation variation) {
        return new Experiment(base, from, tics, variation, 0).run(Progress.NONE);
    }

    @Test
    void luckChangesEvenTheTimeToWake() {
        Results results = run(duel(), 0, 200, Variation.randomIndex());
        assertThat(results.trials()).hasSize(256);
        assertThat(Arrays.stream(results.sorted(Measure.TIME_TO_WAKE))
                        .distinct()
                        .count())
                .isGreaterThan(5);
        assertThat(results.summary(Measure.SURVIVORS)).isEqualTo("always 1");
    }

    @Test
    void aRowReplaysAsTheRunThatWasMeasuredEvenAfterSaving(@TempDir Path folder) {
        for (int from : new int[] {0, 30}) {
            Trial trial =
                    run(duel(), from, 200, Variation.randomIndex()).trials().get(77);
            var session = new Session(trial.run().game(), trial.run().inputs());
            session.seek(from + 200);
            Path file = folder.resolve("row.ticscope");
            InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
            assertThat(1000.0 - InvestigationFile.open(file).resume().world().players[0].health)
                    .isEqualTo(trial.get(Measure.DAMAGE_DEALT))
                    .isPositive();
        }
    }

    @Test
    void aFasterTypeArrivesSooner() {
        List<Trial> trials =
                run(duel(), 0, 400, Variation.parse("demon.speed=4..16:6")).trials();
        assertThat(trials)
                .extracting(trial -> trial.get(Measure.TIME_TO_REACH))
                .hasSize(3)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void aTypesSpawnHealthReachesTheMapsOwnMonsters() {
        Trial trial = run(duel(), 0, 1, Variation.parse("demon.spawn-health=7..7"))
                .trials()
                .get(0);
        assertThat(trial.run().worldAt(1).level.mobj(2).health).isEqualTo(7);
    }

    @Test
    void variesAParameterAndOneMobjsField() {
        Run far = scene("@..........", "param gap 200 from 100 to 600", "thing demon at $gap 32 facing west");
        assertThat(run(far, 0, 300, Variation.parse("gap=200..600:400")).trials())
                .extracting(trial -> trial.run().worldAt(0).level.mobj(2).x >> 16)
                .containsExactly(200, 600);
        assertThat(run(duel(), 0, 50, Variation.parse("2.angle=0..180:180")).trials())
                .extracting(trial -> trial.get(Measure.TIME_TO_WAKE) != null)
                .containsExactly(false, true);
    }

    @Test
    void countsInfights() {
        Results results = run(
                scene(
                        "@=..b.s",
                        "s = shotgun-guy awake facing west",
                        "b = baron facing north ambush",
                        "player invulnerable"),
                0,
                700,
                Variation.parse("shotgun-guy.speed=0..0"));
        assertThat(results.trials().get(0).get(Measure.INFIGHTS)).isPositive();
    }

    private static Results measured(int from, String... typed) {
        Run base = duel();
        var setting = new Setting(base.game());
        List<Measure> own = Arrays.stream(typed)
                .map(text -> Measure.read(new Tokens(text), setting, setting.firstWorld()))
                .toList();
        return new Experiment(base, from, 300, Variation.parse("demon.speed=0..12:6"), 0, own).run(Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void theUsersMeasuresAgreeWithOursWhereTheyAskTheSame(int from) {
        Results results = measured(from, "total(damage of damaged where mobj = player)", "first(woke)");
        List<Measure> own = results.experiment().own();
        assertThat(results.sorted(own.get(0))).isEqualTo(results.sorted(Measure.DAMAGE_DEALT));
        assertThat(results.sorted(own.get(1)))
                .isEqualTo(results.sorted(Measure.TIME_TO_WAKE))
                .hasSize(3);
    }

    @Test
    void aMeasureMayBeAConditionOrFailInOneRun() {
        Results results =
                measured(0, "player.health < 1000 as hurt", "3 / demon.type.speed + 0 / count(woke) as =slowness");
        List<Measure> own = results.experiment().own();
        assertThat(results.summary(own.get(0))).isEqualTo("1 (yes) in 2 of 3");
        assertThat(results.summary(own.get(1))).startsWith("median 0.25, from 0.25 to 0.5; failed in 1: this divides");
        List<String> lines =
                new String(results.csv(), StandardCharsets.UTF_8).lines().toList();
        assertThat(lines.get(0)).endsWith("survivors,note,hurt,'=slowness");
        assertThat(lines.get(1)).endsWith(",0,");
        assertThat(lines.get(2)).endsWith(",1,0.5");
    }

    @Test
    void refusesABadMeasureBeforeTheWait() {
        assertThatThrownBy(() -> measured(0, "count(atacked)")).hasMessageContaining("did you mean attacked?");
        assertThatThrownBy(() -> measured(0, "demon.state")).hasMessageContaining("expected a number");
        assertThatThrownBy(() -> measured(0, "tic as note")).hasMessageContaining("two columns");
    }

    @Test
    void refusesBadRangesByName() {
        assertThatThrownBy(() -> Variation.parse("imp.sped=1..2"))
                .hasMessageContaining("sped")
                .hasMessageContaining("pain-chance");
        assertThatThrownBy(() -> Variation.parse("imp.speed=9..2")).hasMessageContaining("upwards");
        assertThatThrownBy(() -> Variation.parse("imp.speed=0..999999999")).hasMessageContaining("4096");
        assertThatThrownBy(() -> run(duel(), 0, 9, Variation.parse("imp.mass=0..5")))
                .hasMessageContaining("Mass");
    }

    @Test
    void canBeCancelled() {
        assertThatThrownBy(() -> new Experiment(duel(), 0, 9, Variation.randomIndex(), 0).run(share -> share < 0.1))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aTitleNeverBecomesAFormula() {
        String csv = new String(
                run(scene("@.d", "title =HYPERLINK(\"x\")"), 0, 1, Variation.parse("2.angle=-45..-45"))
                        .csv(),
                StandardCharsets.UTF_8);
        assertThat(csv.lines().toList().get(1)).startsWith("\"'=HYPERLINK(\"\"x\"\")\",2.angle,-45,");
    }

    private static Trial once(Run base, int from) {
        return run(base, from, 400, Variation.parse("demon.speed=10..10"))
                .trials()
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "list guard",
                "list combat",
                "movement astar",
                "movement seek",
                "movement arrive",
                "movement kinematic"
            })
    void aMonsterIsMeasuredHoweverItIsDriven(String driver) {
        Trial trial = once(scene("@.....d", "d = demon facing west " + driver, "player health 1000"), 0);
        assertThat(trial.get(Measure.TIME_TO_WAKE)).isBetween(1.0, trial.get(Measure.TIME_TO_REACH));
        assertThat(trial.get(Measure.DAMAGE_DEALT)).isPositive();
    }

    @Test
    void aListThatNoticesNobodyNeverWakesAndOneThatHasIsAwakeAlready() {
        assertThat(once(scene("@#..d", "d = demon list guard"), 0).get(Measure.TIME_TO_WAKE))
                .isNull();
        assertThat(once(scene("@.......d", "d = demon facing west list guard"), 40)
                        .get(Measure.TIME_TO_WAKE))
                .isZero();
    }

    @Test
    void anAmbusherThatHasOnlyHeardIsNotAwake() {
        assertThat(once(scene("@.#.z\n.....", "z = zombieman ambush", "script wait 20, fire"), 60)
                        .get(Measure.TIME_TO_WAKE))
                .isNull();
    }

    @Test
    void aListInfightsByAttackingAndNotByBeingHit() {
        Run brawl = scene(
                "@#d.b",
                "d = demon list 0401",
                "b = baron-of-hell chr 7 list idle",
                "lists\nlist 0401\nset_target_chr 7\nset_ailist self combat\nendlist\nend");
        assertThat(once(brawl, 0).get(Measure.INFIGHTS)).isEqualTo(1);
    }
}
