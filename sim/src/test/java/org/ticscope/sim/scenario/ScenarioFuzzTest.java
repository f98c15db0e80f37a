package org.ticscope.sim.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.MapThing;

class ScenarioFuzzTest {
    private static final String[] ODD_WORDS = {
        "0",
        "-1",
        "99999999999",
        "16000",
        "end",
        "$",
        "${",
        "${gap*gap*gap}",
        "#",
        "=",
        ",",
        "\t",
        "\n",
        "\0",
        "\uD83D",
        "map",
        "repeat",
        "@"
    };

    @Test
    void aDamagedScenarioCompilesOrIsRefusedByName() throws IOException {
        String sample = sample();
        String[] words = sample.split("(?<=\\s)");
        var random = new Random(2);
        int refused = 0;
        for (int round = 0; round < 600; round++) {
            String[] damaged = words.clone();
            int at = random.nextInt(words.length);
            damaged[at] = switch (random.nextInt(4)) {
                case 0 -> "";
                case 1 -> words[random.nextInt(words.length)];
                case 2 -> ODD_WORDS[random.nextInt(ODD_WORDS.length)] + " ";
                default ->
                    new StringBuilder(words[at])
                            .insert(random.nextInt(words[at].length()), (char) (32 + random.nextInt(95)))
                            .toString();
            };
            try {
                Scenario.read("fuzz", String.join("", damaged)).start();
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("fuzz");
                refused++;
            }
        }
        assertThat(refused).isBetween(50, 550);
    }

    @Test
    void aFormatOneFileStillReads() throws IOException {
        Scenario scene = Scenario.read("sample", sample());
        assertThat(scene.title()).isEqualTo("Every statement of format 1");
        assertThat(scene.map().things).hasSize(9).contains(new MapThing(336, 32, 180, 3001, 15));
        assertThat(scene.parameters()).extracting(Parameter::name).containsExactly("gap", "foe");
        assertThat(scene.inputs()).hasSize(29);
        assertThat(scene.patch()).contains("Hit points = 240");
    }

    private static String sample() throws IOException {
        try (InputStream in = ScenarioFuzzTest.class.getResourceAsStream("format-1.scenario")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
