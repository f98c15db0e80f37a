package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.input.BadInputException;

/** Whatever a process or a saved file sends, it is understood or refused, and never crashes the reader. */
class ProtocolTest {
    private static final String TURN = """
            ["fields",{"a":"1","b":"[2]"}]
            ["call",3,"canWalk",0,[{"Point":[1.5,2]},[3,4]],[false]]
            ["call",3,"position",1,[],[{"Point":[32.0,32.0]}]]
            ["call",4,"watch",0,["x",[{"Thing":[1]},null,1e3,{"Outcome":[true,""]}]],[null]]
            ["call",5,"patrol",0,[[{"Point":[99,32]}]],[{"Outcome":[true,""]}]]
            ["print",5,"h\\u00e9"]
            ["at",5,"A.java"]
            ["fault",6,"A.java","no"]
            """;
    private static final List<String> PIECES = List.of(
            "[",
            "]",
            "{",
            "}",
            ",",
            ":",
            "\"",
            "\n",
            "null",
            "NaN",
            "-1",
            "0",
            "7",
            "99999999999",
            "1e999",
            "[]",
            "{}",
            "true",
            "\"Self\"",
            "\"Thing\"",
            "\"../x\"",
            "\\",
            "\u0000",
            "é");

    private static String mutated(String text, Random random) {
        List<String> tokens = new ArrayList<>(List.of(text.split("(?<=[\\[\\]{},:\\n])|(?=[\\[\\]{},:\\n])", -1)));
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(tokens.size());
            tokens.set(
                    at,
                    random.nextBoolean()
                            ? PIECES.get(random.nextInt(PIECES.size()))
                            : tokens.get(random.nextInt(tokens.size())));
        }
        return String.join("", tokens);
    }

    @Property(tries = 3000, seed = "1")
    void aLineIsRefusedOrIsWrittenBackTheSame(@ForAll long seed) throws IOException {
        var in = new JsonLines(
                new ByteArrayInputStream(mutated(TURN, new Random(seed)).getBytes(StandardCharsets.UTF_8)), 999);
        try {
            for (List<?> line = in.next(); line != null; line = in.next()) {
                Report report = Report.of(line);
                assertThat(Report.of(JsonLines.parse(JsonLines.text(report.items()))))
                        .isEqualTo(report);
            }
        } catch (JsonLines.Malformed refused) {
            assertThat(refused).message().isNotBlank();
        }
    }

    @Property(tries = 500, seed = "2")
    void anyBytesAreRefused(@ForAll byte[] bytes) {
        assertThatThrownBy(() -> Report.of(JsonLines.parse(new String(bytes, StandardCharsets.UTF_8))))
                .isInstanceOf(JsonLines.Malformed.class);
    }

    private static void playRecorded(String lines) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(lines.getBytes(StandardCharsets.UTF_8));
        }
        var source = new MindSource("A.java", "");
        ((Program) source.design()).turns = TurnArchive.read(
                        List.of("version 1", Base64.getEncoder().encodeToString(packed.toByteArray())))
                .getOrDefault("p", new TurnTree());
        new Run(Trials.HALL, Trials.giving(source)).record(1);
        new Run(Trials.HALL, Trials.giving(source)).worldAt(1);
    }

    private static String archive() {
        return "[\"program\",\"p\"]\n[\"turn\",1,1,2,[],8]\n" + TURN;
    }

    @Test
    void theFuzzersTurnPlaysToItsEnd() {
        assertThatThrownBy(() -> playRecorded(archive())).hasMessageEndingWith("A.java:6: no");
    }

    @Property(tries = 3000, seed = "3")
    void aDamagedRecordingIsRefusedOrHaltsPlay(@ForAll long seed) {
        assertThatThrownBy(() -> playRecorded(mutated(archive(), new Random(seed))))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void anEndlessLineAndDeepNestingAreRefused() {
        var endless = new InputStream() {
            @Override
            public int read() {
                return '[';
            }
        };
        assertThatThrownBy(() -> new JsonLines(endless, JsonLines.LONGEST_LINE).next())
                .hasMessageContaining("longer than 8 MB");
        assertThatThrownBy(() -> JsonLines.parse("[".repeat(9999) + "]".repeat(9999)))
                .hasMessageContaining("32 deep");
    }
}
