package org.ticscope.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.sim.input.BadInputException;

/** Damaged lessons and submissions give a result or a plain refusal, and nothing else. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("ticscope.fuzzRounds", 300);
    private static final List<String> SCRAPS = List.of(
            "",
            "(",
            ")",
            "{",
            "}",
            "\"",
            ".",
            ",",
            "-",
            "=",
            "0",
            "-1",
            "99999999999",
            "0x",
            "0xFFFFFFFF",
            "1e9",
            "0.5",
            "none",
            "player",
            "guard",
            "beyond",
            "end",
            "```",
            "```do",
            "## ",
            "what-if",
            "lists",
            "run",
            "until",
            "where",
            "within",
            "/ 0",
            "event",
            "null",
            "[",
            "]",
            "[]",
            "\n",
            "\u0000",
            "É",
            "2147483647",
            "-2147483648",
            "\"imp\"",
            "line(0)",
            "sector(0)",
            "yes");

    @Test
    void lessons() {
        var random = new Random(1);
        int sound = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String text = damaged(Samples.text("sample.md"), random);
            try {
                List<String> mistakes = Samples.mistakes(Course.lessonOf("sample.md", text));
                assertThat(mistakes).allMatch(mistake -> mistake.startsWith("sample.md:"));
                sound += mistakes.isEmpty() ? 1 : 0;
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("sample.md:");
            } catch (RuntimeException crash) {
                throw new AssertionError(text, crash);
            }
        }
        assertThat(sound).isBetween(1, ROUNDS - 1);
    }

    @Test
    void statements() {
        var random = new Random(2);
        List<String> statements = List.of(
                "set guard.health = 5",
                "set \"imp\".speed = 3",
                "set \"S_POSS_RUN1\".next = \"S_POSS_RUN2\"",
                "move guard to player + point(64, 0)",
                "spawn imp at beyond facing west as extra",
                "edit set-path 0, 1",
                "edit give-list guard, 0x401",
                "movement guard astar",
                "camera on guard zoom 2",
                "point at beyond.line saying {tic}",
                "let a = decimals(rough-distance(guard, player), 2)",
                "let a = sees(guard, player) and mobj(2).state.tics > turn(1, north)",
                "run until roll where value > 3 within 9",
                "let a = highest(index of roll within 20)",
                "drive face guard, fire 3",
                "watch guard.sector.floor as Floor",
                "select sector(0)");
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String statement = damaged(statements.get(random.nextInt(statements.size())), random);
            try {
                refused += Samples.mistakes(Samples.withStep("```do", statement, "run 3", "```"))
                        .size();
            } catch (BadInputException refusal) {
                refused++;
            } catch (RuntimeException crash) {
                throw new AssertionError(statement, crash);
            }
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    @Test
    void submissions() {
        var random = new Random(3);
        var grader = new Grader(Samples.course());
        int marked = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = damaged(Samples.text("sample.submission"), random).getBytes(StandardCharsets.UTF_8);
            try {
                Score marks = grader.mark("file", Submission.read("file", bytes));
                assertThat(marks.problems()).noneMatch(problem -> problem.contains("Exception"));
                assertThat(marks.total()).isBetween(0.0, 7.0);
                marked++;
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("file:");
            }
        }
        assertThat(marked).isBetween(1, ROUNDS - 1);
    }

    private static String damaged(String text, Random random) {
        List<MatchResult> tokens =
                Pattern.compile("[\\w-]+|\\S").matcher(text).results().toList();
        var token = tokens.get(random.nextInt(tokens.size()));
        String scrap = random.nextInt(3) == 0
                ? tokens.get(random.nextInt(tokens.size())).group()
                : SCRAPS.get(random.nextInt(SCRAPS.size()));
        return text.substring(0, token.start()) + scrap + (random.nextInt(12) == 0 ? "" : text.substring(token.end()));
    }
}
