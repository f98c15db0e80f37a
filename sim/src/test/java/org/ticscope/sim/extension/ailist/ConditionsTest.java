package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static final String VERDICT =
            " yes; dprint false; goto_next done; label yes; dprint true; beginloop done; endloop done";

    /** The zombieman faces the player, 256 units away. The imp is character 7, in its squad, and the demon 8, in another. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            if_timer_lt 1 | true
            yield; yield; if_timer_gt 0 | false
            restart_timer; yield; yield; if_timer_gt 2 | true
            restart_timer; yield; yield; if_timer_gt 3 | false
            restart_timer; pause_timer; yield; reset_timer; yield; if_timer_gt 0 | false
            resume_timer; yield; reset_timer; yield; if_timer_gt 0 | true
            if_rand_lt 1 | true
            call_rng; if_rand_gt 7 | true
            call_rng; if_rand_gt 8 | false
            if_los_to_target | true
            if_can_see_target | true
            set_view_distance 2; if_can_see_target | false
            if_saw_target_recently | false
            if_can_see_target 1; label 1; if_saw_target_recently | true
            if_can_see_target 1; label 1; set_target_chr 7; if_saw_target_recently | false
            if_hears_target | false
            if_heard_target_recently | false
            if_target_in_fov 1 | true
            set_target_chr 7; if_target_out_of_fov 170deg | true
            if_distance_to_target_lt 26 | true
            if_distance_to_target_gt 26 | false
            if_chr_distance_to_pad_lt player 1 5 | true
            if_chr_distance_to_pad_gt self 25 preset | true
            if_chr_distance_to_pad_gt self 0 6 | false
            if_chr_health_lt self 100 | false
            if_chr_health_lt 7 51 | true
            if_chr_health_gt player 99 | true
            if_chr_dead preset | false
            if_chr_dead 99 | true
            if_chr_death_animation_finished player | false
            set_self_flag_bankx 6 1; if_self_flag_bankx_eq 3 1 1 | true
            set_self_flag_bankx 6 1; if_self_flag_bankx_eq 3 1 0 | false
            set_self_flag_bankx 6 0; unset_self_flag_bankx 2 0; if_self_flag_bankx_eq 3 0 0 | true
            set_chr_flag_bankx 2 3 0; unset_chr_flag_bankx 2 1 0; if_self_flag_bankx_eq 2 1 0 | true
            set_stage_flag 3; unset_stage_flag 1; if_stage_flag_eq 1 0 | true
            set_alertness 250; increase_self_alertness 50; subtract_alertness 5; if_alertness 250 above | false
            increase_chr_alertness 9 self; if_alertness 8 above | true
            if_chr_stopped | true
            try_walk_to_target 1; label 1; if_chr_stopped | false
            try_run_to_chr 7 1; label 1; stop_chr; if_chr_stopped | true
            start_patrol; if_patrolling | false
            assign_path 3; if_patrolling | false
            assign_path 3; start_patrol; if_patrolling | true
            assign_path 3; start_patrol; if_chr_stopped | true
            try_punch_or_kick | false
            try_attack_stand target 0 | true
            try_sidestep | false
            if_chr_death_animation_finished 0xF2 | false
            if_chr_health_gt 0xF2 99 | true
            """)
    void holdsOrNot(String commands, String verdict) {
        var scene = new Scene(
                "@...z.i.d",
                commands + VERDICT,
                "z = zombieman facing west list 0401 preset-pad 5 preset-chr 7",
                "i = imp chr 7 health 30 list idle",
                "d = demon chr 8 squad 2 list idle",
                "pad 5 @",
                "path 3 5");
        assertThat(scene.play(4).log()).isEqualTo(verdict);
    }

    @Test
    void aNoiseIsHeardForOneRunAndRememberedForTenSeconds() {
        var scene = new Scene(
                "@.#\n..z",
                "beginloop 1; if_hears_target 2; endloop 1; label 2; dprint heard; yield; if_hears_target 2;"
                        + "beginloop 3; if_heard_target_recently 4; dprint forgot; set_ailist self idle; label 4; endloop 3",
                "script wait 20, fire");
        assertThat(scene.play(500).log()).isEqualTo("heard forgot");
        assertThat(scene.lists().messages().get(1).tic()
                        - scene.lists().messages().get(0).tic())
                .isEqualTo(350);
    }

    @Test
    void twoSoundBlockingLinesKeepItDeaf() {
        var scene = new Scene(
                "z.:.:.@", "beginloop 1; if_hears_target 2; endloop 1; label 2; dprint heard", "script wait 20, fire");
        assertThat(scene.play(60).log()).isEmpty();
    }

    @Test
    void anInjuryIsReportedOnce() {
        Scene scene = Scene.of("beginloop 1; if_just_injured self 2; endloop 1; label 2; dprint hit; reloop 1")
                .play(2);
        scene.hurt("z", 1);
        assertThat(scene.play(9).log()).isEqualTo("hit");
    }

    @Test
    void aPlayerIsNeverDeadButItsDeathAnimationFinishes() {
        Scene scene = Scene.of(
                "beginloop 1; if_chr_dead player 2; if_chr_death_animation_finished player 3; endloop 1; label 2; dprint dead; label 3; dprint finished; set_ailist self idle");
        scene.hurt("player", 100);
        assertThat(scene.play(10).log()).isEmpty();
        assertThat(scene.play(90).log()).isEqualTo("finished");
    }

    @Test
    void anAlarmPassesWallsButStaysInItsSquadAndRange() {
        var scene = new Scene(
                        "@z#id" + ".".repeat(14) + "s",
                        "increase_squadron_alertness 40; set_ailist self idle",
                        "i = imp list idle",
                        "d = demon list idle squad 2",
                        "s = imp list idle")
                .play(2);
        assertThat(Stream.of("z", "i", "d", "s").map(name -> scene.chr(name).alertness()))
                .containsExactly(0, 40, 0, 0);
    }

    @Test
    void rollsLeaveDoomsRandomIndexAlone() {
        Scene scene = Scene.of("beginloop 1; call_rng; endloop 1");
        int before = scene.world.randomIndex;
        assertThat(scene.play(11).world.randomIndex).isEqualTo(before);
        assertThat(scene.world.extensions.randomIndex).isEqualTo(10);
    }
}
