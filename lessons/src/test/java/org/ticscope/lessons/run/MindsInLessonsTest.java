package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.SetMind;

/** Lessons that hold minds, ask about them, and have the student write them. */
class MindsInLessonsTest {
    private static final String START = """
            ---
            format: 2
            ---
            # Minds
            ```scene hall
            scenario 1
            map
              @...A...R
              ....i...i
            end
            A = imp name guard mind guard
            R = name refuge
            mind guard
              wait forever
            end
            ```
            ## Step
            """;
    private static final String TASK = """
            ```task
            ask Run.
            allow mind guard
            check Afresh
              scene hall
              run 200
              goal distance(guard, refuge) < 32
                if-wrong It is {doing(guard)}.
            end
            solution
              mind guard
                go-to "refuge"
              end
            end
            ```
            """;

    private static Lesson lesson(String step) {
        return Course.lessonOf("minds.md", START + step);
    }

    private static Verdict judged(Change change) {
        var task = (Task) Playthrough.of(lesson(TASK), "").pages().get(0).question();
        return task.judge(new Inputs(List.of(new Edit(0, Edit.AFTER_TIC, change, "An edit")), null));
    }

    @Test
    void theModelSolutionPassesAndTheStarterFails() {
        assertThat(Samples.mistakes(lesson(TASK))).isEmpty();
    }

    @Test
    void aStudentsTextIsJudgedByWhatItDoes() {
        assertThat(judged(new SetMind(new MindSource("guard.mind", "step-toward \"refuge\"")))
                        .passed())
                .isTrue();
        assertThat(judged(new SetMind(new MindSource("guard.mind", "go-to \"nowhere\"")))
                        .reason())
                .contains("The game stopped", "nowhere");
        assertThat(judged(new SetMind(new MindSource("guard.mind", "nonsense"))).refusal())
                .startsWith("guard.mind:1");
    }

    @Test
    void aProgramIsNotTheMindThatWasAllowed() {
        assertThat(judged(new SetMind(new MindSource("guard.py", "print(1)"))).refusal())
                .contains("you may only write the mind guard.mind");
    }

    @Test
    void expressionsAskAboutMindsAndCrowds() {
        assertThat(Samples.mistakes(lesson("""
                ```do
                expect centre("imp").y < guard.y and alignment("imp") = 1 and spacing("imp") > 64 and spread("demon") = none
                let laps = 3
                mind walker
                  remember laps = {laps}
                  remember foe = player
                  watch "twice", laps * 2
                  watch "late", tic > 1
                  machine
                    state calm
                      state rest
                        after 5 -> walk
                      state walk
                        go-to "refuge"
                end
                give walker to every imp
                give none to mobj(3), mobj(4)
                run 12
                expect doing(guard) = "walk" and is-in(guard, "calm") and not is-in(guard, "rest") and doing(mobj(3)) = none
                expect remembered(guard, "laps") = 3 and remembered(guard, "foe") = player
                expect watched(guard, "twice") = 6 and watched(guard, "late")
                expect nodes(guard, "state") = 3 and highest(speed-of(guard) of mind-think) > 2
                expect count(mind-transition where contains(it.text, "walk")) = 1
                expect not happens(mind-transition where contains(it.text, "flee"))
                ```
                """))).isEmpty();
    }

    @Test
    void tuningRewritesOneDefinition() {
        String tuned = """
        ```do
        mind guard
          define goal = point(0, 0)   # where to
          define goal-weight = 1
          remember route = find-route(me, goal, goal-weight, yes)
          wait forever
        end
        tune guard.goal = guard + point(128, 0)
        tune guard.goal-weight = 0
        run 1
        expect abs(planned-length(guard) - 128) < 2 and nodes-closed(guard) > 10
        ```
        """;
        assertThat(Samples.mistakes(lesson(tuned))).isEmpty();
        assertThat(Samples.mistakes(lesson(tuned.replace("guard.goal =", "guard.aim ="))))
                .first()
                .asString()
                .contains("no line that begins 'define aim ='");
    }

    @Test
    void aMistakeInAMindHasItsLineInTheLesson() {
        assertThat(Samples.mistakes(lesson("```do\nmind guard\n  wait 1\n  nonsense\nend\n```")))
                .singleElement()
                .asString()
                .startsWith("minds.md:21:");
    }
}
