package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.lessons.NeedsPython;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;

/** A lecturer's own assignment. */
@ExtendWith(NeedsPython.class)
class AssignmentsTest {
    private static final String LESSON = """
            ---
            format: 2
            ---
            # Fetch
            ```scene hall
            scenario 1
            param far 200 from 160 to 300
            map
              ......#@
            end
            thing imp at 32 32 name runner
            thing candle at $far 32 name goal
            ```
            ```scene cell hidden
            scenario 1
            map
              *..A#@
            end
            A = imp name runner
            * = candle name goal
            ```
            ## Write it
            ```task
            ask Go to the candle.
            allow program runner
            may-not-call Orders except stepToward
            check It arrives
              scenes hall
              seeds 1 to 3
              share pace slow {seed}
              always runner.x <= far
                if-wrong It overshot.
              run 120
              rank-by calls(runner, "stepToward") + seed
              goal distance(runner, goal) < 4
                if-wrong It is not there.
            end
            check It arrives from the east
              hidden
              scenes cell
              run 90
              goal distance(runner, goal) < 4
                if-wrong It is not there.
            end
            starter
              mind runner.py from starter.py
            end
            solution
              mind runner.py from solution.py
            end
            ```
            """;
    private static final String WALKS = "me.step_toward(me.place('goal'))";

    @TempDir
    Path folder;

    private static String thinking(String line) {
        return "from ticscope import *\nclass Runner(Mind):\n    def think(self, me):\n        " + line + "\n";
    }

    @BeforeEach
    void writeTheCourse() throws IOException {
        Files.writeString(folder.resolve("fetch.md"), LESSON);
        Files.writeString(folder.resolve("starter.py"), thinking("pass"));
        Files.writeString(folder.resolve("solution.py"), thinking(WALKS));
    }

    private Lesson lesson() {
        return Course.open(folder).require("fetch");
    }

    private Verdict judged(String line, boolean allowed) {
        var program = new MindSource("mine.py", thinking(line));
        if (allowed) {
            Programs.allow(program);
        }
        return ((Task) Playthrough.of(lesson(), "s1").pages().get(0).question())
                .judge(ProgramTask.attemptWith(program));
    }

    private LessonChecker.Report checked(Path place, boolean runsCode) {
        Course course = Course.open(place);
        assertThat(course.mistakes()).isEmpty();
        var links = new LinkCheck(course.glossary(), List.of(), List.of());
        return LessonChecker.checkAll(course.lessons().get(0), List.of("", "s1"), links, runsCode)
                .get(1);
    }

    @Test
    void nothingRunsUntilItIsAllowed() throws IOException {
        Path trace = folder.resolve("ran");
        String touches = "open(r'" + trace + "', 'w').close()";
        Files.writeString(folder.resolve("starter.py"), thinking(touches));
        assertThat(checked(folder, false).mistakes()).isEmpty();
        assertThat(judged(touches, false).reason()).contains("runs only if you agree");
        assertThat(trace).doesNotExist();

        assertThat(checked(folder, true).answers().get("Write it"))
                .isEqualTo("starter runner.py fails 2 of 2; solution runner.py passes and scores 122");
        assertThat(trace).exists();
    }

    @Test
    void aBarredCallHaltsAtItsLine() {
        assertThat(judged("me.go_to(me.place('goal'))", true).reason())
                .contains("In hall, seed 1", "mine.py:4", "may not be called");
    }

    @Test
    void aBrokenRuleStopsAtItsTicInTheSeedThatBrokeIt() {
        Verdict.Check check = judged(
                        "me.step_toward(me.place('goal') + Point(99 if me.shared_text('pace') == 'slow 2' else 0, 0))",
                        true)
                .checks()
                .get(0);
        assertThat(check.reason().markdown()).isEqualTo("In hall, seed 2: It overshot.");
        int far = Integer.parseInt(
                check.replay().moment().setting().scenario().parameters().get(0).value());
        assertThat(far).isNotEqualTo(200);
        assertThat(check.deciding()).isEqualTo(Cursor.after((far - 32) * 3 / 8 + 1));
        assertThat(check.replay().view().selection()).isNotNull();
    }

    @Test
    void onlyAProgramCounts() {
        var task = (Task) Playthrough.of(lesson(), "").pages().get(0).question();
        assertThat(task.judge(ProgramTask.attemptWith(new MindSource("easy.mind", "go-to \"goal\"")))
                        .refusal())
                .contains("one program");
    }

    @Test
    void theStudentsCopyHoldsTheStarterAndNoSecret(@TempDir Path theirs) throws IOException {
        CourseFiles.export(Course.open(folder), theirs, false);
        assertThat(Files.readString(theirs.resolve("fetch.md")))
                .contains("pass\nend")
                .doesNotContain(WALKS, "east", "cell");
        assertThat(Course.open(theirs).require("fetch").checksum()).isEqualTo(lesson().checksum());
        assertThat(checked(theirs, true).answers()).containsValue("starter runner.py fails 1 of 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            from starter.py   | from solution.py    | the starter runner.py passes every check
            from solution.py  | from starter.py     | the model solution runner.py fails: It arrives: In hall, seed 1
            except stepToward | except stepTowards  | did you mean stepToward
            program runner    | program runer       | did you mean runner
            seeds 1 to 3      | seeds 1 to 999      | 100 runs at most
            seeds 1 to 3      | seeds 3             | 'seeds 1 to 8'
            scenes hall       | scenes hall, hal    | there is no scene 'hal'
            """)
    void aLecturersMistakeIsNamed(String right, String wrong, String message) throws IOException {
        Files.writeString(folder.resolve("fetch.md"), LESSON.replace(right, wrong));
        assertThat(checked(folder, true).mistakes()).singleElement().asString().contains("fetch.md:", message);
    }
}
