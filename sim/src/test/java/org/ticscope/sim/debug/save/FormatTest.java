package org.ticscope.sim.debug.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.watch.OnCondition;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.wad.TicCommand;

class FormatTest {
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "1",
            "7",
            "900",
            "2147483647",
            "-2147483648",
            "1e99",
            "\"\"",
            "\"x\"",
            "\"a\\u0000\"",
            "[]",
            "[null]",
            "{}",
            "true");

    @TempDir
    Path folder;

    /** The sample stands for files that users have stored, so it is never rewritten. */
    @Test
    void aVersion1FileOpensAtItsStep() throws IOException {
        Investigation work = open(sample());
        Session session = work.resume();
        assertThat(session.cursor()).isEqualTo(new Cursor(45, 3));
        assertThat(session.branches()).extracting(Branch::name).containsExactly("Original", "Tough zombie");
        assertThat(session.branch().edits()).hasSize(7);
        assertThat(session.notes().breakpoints()).hasSize(5);
        assertThat(session.world().level.mobj(2).health).isEqualTo(500);
        assertThat(session.run().viewedCommandIn(42)).isEqualTo(new TicCommand(25, 0, 0, 0));
        assertThat(work.view().selection()).isEqualTo(Subject.mobj(2));
    }

    @Test
    void aVersion2FileHasTrackersAndAConditionAndSavesThemAgain() throws IOException {
        Path again = folder.resolve("again.ticscope");
        InvestigationFile.save(open(sample(2)), again);
        Session session = InvestigationFile.open(again).resume();
        assertThat(session.notes().trackers()).containsExactly("guard.health", "count(attacked)");
        while (session.cursor().tic() < 100 && session.advance()) {
            assertThat(session.hit()).isNull();
        }
        assertThat(session.hit().breakpoint().trigger()).isEqualTo(new OnCondition("guard.target = player"));
        assertThat(open(sample()).notes().trackers()).isEmpty();
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        assertThat(open("\uFEFF" + sample().replace("\n", " \r\n")).notes())
                .isEqualTo(open(sample()).notes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\": 1 | \"version\": 99 | needs a newer Ticscope",
                "ticscope-investigation | other | not a ticscope-investigation file",
                "\"set-field\" | \"explode\" | branches[1].inputs.edits[0].change: the kind \"explode\" is unknown",
                "25 0 0 0 x5 | 999 0 0 0 | is not a command",
                "\"name\": \"Original\", | '' | branches.name: a value is missing",
                "\"skill\": 0, | \"skill\": 0 | not valid JSON"
            })
    void aBadFileIsRefusedWithItsPlaceAndCause(String old, String replacement, String message) {
        assertThatThrownBy(() -> open(sample().replace(old, replacement)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.ticscope", message);
    }

    @Test
    void damagedFilesGiveAClearErrorOrASessionThatPlays() throws IOException {
        var mapper = new ObjectMapper();
        var random = new Random(1);
        String sample = sample();
        int opened = 0;
        for (int i = 0; i < 600; i++) {
            JsonNode tree = mapper.readTree(sample);
            List<ObjectNode> objects = new ArrayList<>();
            collect(tree, objects);
            ObjectNode victim = objects.get(random.nextInt(objects.size()));
            String name = victim.properties().stream()
                    .skip(random.nextInt(victim.size()))
                    .findFirst()
                    .orElseThrow()
                    .getKey();
            victim.set(name, mapper.readTree(ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))));
            String text = i % 10 == 0 ? sample.substring(0, random.nextInt(sample.length())) : tree.toString();
            try {
                Session session = open(text).resume();
                session.advance();
                assertThat(session.frame().cursor()).isEqualTo(session.cursor());
                opened++;
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).contains("a.ticscope").doesNotContain("org.ticscope", "java.");
            }
        }
        assertThat(opened).isBetween(30, 570);
    }

    private static void collect(JsonNode node, List<ObjectNode> objects) {
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            objects.add(object);
        }
        node.forEach(child -> collect(child, objects));
    }

    private Investigation open(String text) throws IOException {
        return InvestigationFile.open(Files.writeString(folder.resolve("a.ticscope"), text));
    }

    private static String sample() throws IOException {
        return sample(1);
    }

    private static String sample(int version) throws IOException {
        try (InputStream in = FormatTest.class.getResourceAsStream("version-" + version + ".ticscope")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
