package org.ticscope.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.Worth;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.extension.mind.program.Starter;

/** That the checks tell real work from a short cut. {@code lessons check --run-code} plays the whole solutions. */
@ExtendWith(NeedsPython.class)
class BuiltInAssignmentsTest {
    private static final List<Lesson> ALL =
            Course.builtIn().lessons().stream().filter(Lesson::isAssignment).toList();

    private static Page programPage(Lesson lesson) {
        return Playthrough.of(lesson, "").pages().stream()
                .filter(page -> page.step().isAssignment())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void eachOfSixHasBothLanguagesPointsAndHiddenChecks() {
        assertThat(ALL).hasSize(6).allSatisfy(lesson -> {
            Page page = programPage(lesson);
            ProgramTask task = ((Task) page.question()).program().orElseThrow();
            assertThat(task.starters()).map(Starter::of).containsExactly(Starter.values());
            assertThat(task.solutions()).map(Starter::of).containsExactly(Starter.values());
            assertThat(page.step().worth().points()).isEqualTo(20);
            assertThat(page.step().worth().checks()).anyMatch(Worth.Share::hidden);
        });
    }

    /** Each row spoils the Python solution in one place, and plays only the check that should notice. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | It arrives     | me.steer(velocity + (wanted - velocity).limited_to(MOST_FORCE)) | me.arrive(aim, 64, 1) | may not be called
            1 | It arrives     | SLOWING_DISTANCE = 64       | SLOWING_DISTANCE = 1            | overshot
            1 | It cuts off    | course * tics               | course * 0                      | got past
            1 | It goes round barrels | LOOK_AHEAD = 170     | LOOK_AHEAD = 0                  | hit something
            1 | Four gather    | ELBOW_ROOM = 130            | ELBOW_ROOM = 1                  | something
            2 | It finds       | self.search(me)             | me.go_to(self.goal)             | may not be called
            2 | It finds       | self.search(me)             | me.find_route(goal, goal, 1, True) | may not be called
            2 | It finds       | self.search(me)             | me.grid_around(goal, 4096)      | may not be called
            2 | It finds       | self.search(me)             | me.go_along([self.goal])        | Time is up
            2 | It is not lured | cost + self.estimate(node) | self.estimate(node)             | there was a route of
            2 | It cuts corners | self.smoothed(me, self.nodes_to(node)) | self.nodes_to(node) | a smooth route
            2 | Its heuristic  | cost + self.estimate(node)  | cost                            | 600 are allowed
            2 | It gives a barrel | DANGER_FACTOR = 5        | DANGER_FACTOR = 1               | going round is cheaper
            2 | It weighs      | DANGER_FACTOR = 5           | DANGER_FACTOR = 500             | the long way round
            2 | It spreads     | NODES_PER_TIC = 50          | NODES_PER_TIC = 5000            | 150 are allowed
            2 | It searches again | not me.step_toward(route[0]) | me.step_toward(route[0]) is None | has not gone round
            3 | It challenges  | self.timer < SECOND):       | self.timer < 9):                | before the challenge was over
            3 | Glimpses       | me.face(self.lead)          | self.stop = 0                   | on its way to b
            3 | It searches    | me.go_to(self.lead)         | me.go_to(player.position())     | where the player vanished
            3 | It retreats    | health >= 0.8               | health >= 0.3                   | it says patrol
            4 | A sequence     | if status is not Status.RUNNING: | if True:                   | resumes at the child
            4 | A priority     | lower.abort()               | pass                            | starts afresh
            4 | An abort       | super().abort()             | pass                            | A deep branch
            4 | Your tree patrols | (cooldown 70 (attack))   | (attack)                        | attack 3 times
            5 | It looks past  | further = length + place.distance_to(station.place) | further = length + 1 | the best plan
            5 | It weighs      | default=0) - length         | default=0)                      | the best plan
            5 | It plans again | me.thing(step.name) is None | False                           | The oven has gone
            5 | What is used   | (held - self.needs)         | held                            | fetched another
            6 | They wait      | if sees else me.shared_place("enemy") | if True else None     | nobody has seen
            6 | They surround  | (0, 31, -31, 62)            | (0, 20, -20, 10)                | are needed
            6 | They surround  | if self.post is not None and | if not (sees and me.attack(self.player)) and self.post and | shot another
            6 | The wounded    | WOUNDED = 10                | WOUNDED = 0                     | in the player's sight
            """)
    void aShortCutFails(int number, String title, String right, String wrong, String reason) {
        Lesson lesson = ALL.get(number - 1);
        MindSource solution = ((Task) programPage(lesson).question())
                .program()
                .orElseThrow()
                .solutions()
                .get(1);
        assertThat(solution.text()).contains(right);
        MindSource spoilt = solution.withText(solution.text().replace(right, wrong));
        String oneCheck = lesson.standingAlone()
                .replaceAll("(?ms)^check (?!" + Pattern.quote(title) + ").*?^end\n", "")
                .replace("\n  hidden\n", "\n");

        Programs.allow(spoilt);
        Verdict verdict = ((Task)
                        programPage(Course.lessonOf(lesson.file(), oneCheck)).question())
                .judge(ProgramTask.attemptWith(spoilt));
        Programs.forbid(spoilt);

        assertThat(Markdown.plainText(verdict.checks().get(0).reason().markdown()))
                .contains(reason);
    }
}
