package org.ticscope.sim.extension.mind.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Problem;

class MindReaderTest {
    private static final MindForm FORM = MindForm.of("t.mind");
    private static final List<String> GUARDS = Stream.of("tree", "machine", "utility", "planner")
            .map(form -> Thinking.example("guard-" + form + ".mind"))
            .toList();

    private static List<String> check(String text) {
        return FORM.check(new MindSource("t.mind", text)).stream()
                .map(problem -> problem.line() + " " + problem.text())
                .toList();
    }

    private static List<String> completions(String text) {
        return FORM.completions(text.replace("|", ""), text.indexOf('|')).words();
    }

    @Test
    void theSampleOfVersionOneStillRuns() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("version-1.mind")) {
            String text = new String(sample.readAllBytes(), StandardCharsets.UTF_8);
            assertThat(check(text)).isEmpty();
            assertThat(Thinking.notes(400, text).replaceAll("\\d", "")).isEqualTo("tree machine utility planner blend");
        }
    }

    @Test
    void theGuardsAndTheManualsExamplesAreFaultless() throws IOException {
        List<String> examples = Pattern.compile("(?s)```\n(.*?)```\n")
                .matcher(Files.readString(Path.of("../docs/mind-files.md")))
                .results()
                .map(block -> block.group(1))
                .filter(text -> !text.startsWith("ticscope"))
                .toList();
        assertThat(examples).hasSizeGreaterThan(4);
        assertThat(Stream.concat(GUARDS.stream(), examples.stream())).allSatisfy(text -> {
            assertThat(check(text)).isEmpty();
            assertThat(new Thinking(text.replace("refuge", "b")).to(100).session.halt())
                    .isNull();
        });
    }

    @Test
    void everyMistakeIsReportedAtOnceWithAdvice() {
        assertThat(check("""
                        remember shots = 0
                        selecter
                          if helth < 3
                          goTo "a"
                          go-to refuge
                          attack 5
                          if health
                          set shot = 1
                          try
                            state idle
                          do serch
                          machine
                            state one
                              when yes -> on
                          note "open
                           wait 1
                          draw-line me
                        tree search
                          do search
                        """))
                .zipSatisfy(
                        List.of(
                                "2 no node is called 'selecter': did you mean selector?",
                                "3 nothing is called 'helth' here: did you mean health?",
                                "4 no node is called 'goTo': did you mean go-to?",
                                "goes in quotes",
                                "6 '5' is a number, where a thing is needed",
                                "compare it",
                                "did you mean shots?",
                                "belongs directly under a 'machine'",
                                "did you mean search?",
                                "there is no state called 'on'",
                                "never closed",
                                "takes nothing under it",
                                "takes a place, a place and a word",
                                "nothing runs this tree",
                                "inside itself"),
                        (problem, words) -> assertThat(problem).contains(words));
    }

    @Test
    void aMisspeltMachineIsOneMistake() {
        assertThat(check("machin\n state a\n  stop")).singleElement().asString().contains("did you mean machine?");
    }

    @Test
    void itIsReadAsPeopleTypeIt() {
        String typed =
                "\uFEFFversion 1\r\nmachine:\r\n\tstate a  // first\r\n\t\twhen tic ≥ 2 → b\r\n    state\u00a0b\r\n\t    note(“it's #1 ” + ‘ok’ + \" “so”\")\r\n";
        assertThat(Thinking.notes(2, typed)).isEqualTo("2it's #1 ok “so”");
    }

    @Test
    void limitsAreRefusedAtOnce() {
        assertThat(check("version 2\nwhatever")).singleElement().asString().contains("version 1");
        assertThat(check("# nothing")).singleElement().asString().contains("nothing to do");
        assertThat(check("note " + "1 + ".repeat(200) + "1").get(0)).contains("500 characters");
        assertThat(check(lines(70, i -> " ".repeat(i) + "sequence")).toString()).contains("64 deep");
        assertThat(check("do t0\n" + lines(40, i -> "tree t" + i + "\n do t" + (i + 1) + "\n do t" + (i + 1))
                                + "tree t40\n stop")
                        .toString())
                .contains("5000 nodes");
        assertThat(check("do t0\n" + lines(3000, i -> "tree t" + i + "\n do t" + (i + 1)) + "tree t3000\n stop")
                        .toString())
                .contains("64 deep");
        assertThat(check("define d0 = 1\n" + lines(9, i -> "define d" + (i + 1) + " = d" + i) + "stop")
                        .get(0))
                .contains("8 deep");
        assertThat(check(lines(20_000, i -> "oops"))).hasSize(100);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    @Test
    void completionsKnowWhereTheCaretIs() {
        assertThat(completions("sel|")).containsExactly("selector");
        assertThat(completions("sequence\n  go|")).startsWith("go-along", "go-to");
        assertThat(completions("utility\n  |")).containsExactly("option");
        assertThat(completions("if sho|\nremember shots")).containsExactly("shots");
        assertThat(completions("attack pl|")).contains("player");
        assertThat(completions("if player.he| > 1")).startsWith("health");
        assertThat(completions("machine\r\n state a\r\n  when yes → fl|\r\n state flee"))
                .containsExactly("flee");
        assertThat(completions("planner\n fact armed\n action a\n  needs not |"))
                .containsExactly("armed");
        assertThat(completions("do |\ntree hunt\n stop")).containsExactly("hunt");
        assertThat(completions("stop # sel|")).isEmpty();
        assertThat(FORM.completions("if 1 ≥ hea", 10).start()).isEqualTo(7);
    }

    @Property(tries = 1500, seed = "5")
    void aDamagedFileIsRefusedOrRunsOrHaltsAtALine(@ForAll long seed) {
        var random = new Random(seed);
        List<String> words = new ArrayList<>(List.of(
                GUARDS.get(random.nextInt(GUARDS.size())).replace("refuge", "b").split("(?<=[\\s(),.])")));
        List<String> spare = List.of(String.join("\n", GUARDS).split("(?<=[\\s(),.])"));
        for (int damage = random.nextInt(3); damage >= 0; damage--) {
            int at = random.nextInt(words.size());
            words.set(
                    at,
                    switch (random.nextInt(4)) {
                        case 0 -> "";
                        case 1 -> words.get(at) + (char) random.nextInt(200);
                        case 2 -> words.get(at) + spare.get(random.nextInt(spare.size()));
                        default -> spare.get(random.nextInt(spare.size()));
                    });
        }
        String text = String.join("", words);
        int caret = random.nextInt(text.length() + 1);
        assertThat(FORM.completions(text, caret).start()).isBetween(0, caret);
        if (FORM.check(new MindSource("t.mind", text)).stream()
                .anyMatch(problem -> problem.severity() == Problem.Severity.ERROR)) {
            assertThatThrownBy(() -> new MindSource("t.mind", text).design()).isInstanceOf(Mistake.class);
            return;
        }
        var run = new Thinking(text).to(6);
        if (run.session.halt() == null) {
            assertThat(run.steps(6)).allSatisfy(step -> assertThat(step.text()).doesNotContain("…"));
            assertThat(run.ask(Question.values()[random.nextInt(Question.values().length)], 6))
                    .isNotBlank();
        } else {
            assertThat(run.session.halt()).asString().containsPattern("t.mind:\\d+: ");
        }
    }

    @Property(tries = 300, seed = "6")
    void anyTextIsChecked(@ForAll String text) {
        assertThat(check(text)).isNotEmpty();
    }
}
