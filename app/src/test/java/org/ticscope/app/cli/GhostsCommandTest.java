package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GhostsCommandTest {
    @TempDir
    Path folder;

    private static String run(int status, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        assertThat(Cli.run(args, out, err))
                .as(err.toString(StandardCharsets.UTF_8))
                .isEqualTo(status);
        return (status == Cli.OK ? out : err).toString(StandardCharsets.UTF_8);
    }

    private static JsonNode firstFinding(String... args) throws IOException {
        return new ObjectMapper().readTree(run(Cli.OK, args)).get("findings").get(0);
    }

    @Test
    void jsonNamesBothBugs() throws IOException {
        assertThat(firstFinding("ghosts", "--scenario", "ghost-by-crusher", "--json")
                        .toString())
                .startsWith("{\"kind\":\"ghost-monster\",\"tic\":272,\"mobj\":3,\"crushedAt\":135,\"raisedBy\":4,");
        assertThat(firstFinding("ghosts", "--scenario", "long-shot", "--param", "entries=129", "--json")
                        .toString())
                .startsWith(
                        "{\"kind\":\"intercepts-overflow\",\"tic\":40,\"mobj\":1,\"allGhosts\":false,\"entries\":129,");
    }

    @Test
    void anExportedSceneIsAuditedWithoutItsDemoAndReportedOnWithIt() throws IOException {
        String wad = folder.resolve("a.wad").toString();
        String demo = folder.resolve("a.lmp").toString();
        assertThat(run(Cli.OK, "export", "--scenario", "ghost-by-crusher", "--wad", wad, "--demo", demo))
                .contains("a.deh", "-playdemo");
        assertThat(run(Cli.OK, "ghosts", "-file", wad, "-playdemo", demo))
                .contains("tic 272: Imp 3 becomes a ghost", "1 ghost monster");
        assertThat(run(Cli.OK, "ghosts", "-file", wad, "--save", folder.toString()))
                .contains("can crush a corpse", "Not covered");
        assertThat(firstFinding("ghosts", folder.resolve("MAP01-1.ticscope").toString(), "--json")
                        .get("kind")
                        .asText())
                .isEqualTo("ghost-monster");
    }

    @Test
    void shrinkWritesAReproductionAndRefusesANumberThatIsNotListed() throws IOException {
        Path small = folder.resolve("small");
        assertThat(run(Cli.OK, "shrink", "--scenario", "long-shot", "--finding", "1", "-o", small.toString()))
                .contains("All-ghosts: 148 intercepts", "Confirmed by replay", "-playdemo");
        assertThat(small.toFile().list()).containsExactlyInAnyOrder("repro.wad", "repro.lmp", "repro.ticscope");
        assertThat(firstFinding("ghosts", small.resolve("repro.ticscope").toString(), "--json")
                        .get("allGhosts")
                        .asBoolean())
                .isTrue();

        Path scene = Files.writeString(folder.resolve("a.scenario"), "scenario 1\nmap\n@.i.v\nend\n");
        assertThat(run(Cli.BAD_INPUT, "shrink", scene.toString(), "--finding", "1", "-o", small.toString()))
                .contains("There is no risk 1");
    }

    @Test
    void aRefusedExportWritesNothing() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.scenario"), "scenario 1\nplayer health 5\nmap\n@\nend\nscript wait 9");
        assertThat(run(
                        Cli.BAD_INPUT,
                        "export",
                        scene.toString(),
                        "--wad",
                        folder.resolve("a.wad").toString(),
                        "--demo",
                        folder.resolve("a.lmp").toString()))
                .contains("player health");
        assertThat(run(
                        Cli.BAD_INPUT,
                        "export",
                        "--scenario",
                        "courtyard",
                        "--finding",
                        "99",
                        "--demo",
                        folder.resolve("a.lmp").toString()))
                .contains("no finding 99");
        assertThat(folder.toFile().list()).containsExactly("a.scenario");
    }

    @Test
    void theReportIsOnePageWithASummaryFirstAndAUsersTextEscaped() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a&b.scenario"), "scenario 1\ntitle <script>%s\nmap\n@..D..i......v#z\nend\n");
        Path page = folder.resolve("report.html");
        assertThat(run(Cli.OK, "ghosts", scene.toString(), "--html", page.toString()))
                .startsWith("MAP01: 1 crushing place, no firing lines, 1 trapped monster. The ghost risks: 1 seen");
        assertThat(Files.readString(page))
                .containsSubsequence(
                        "&lt;script&gt;%s",
                        "a&amp;b.scenario", "Summary", "data:image/png", "1. Sector 1", "2. Zombieman")
                .doesNotContain("<script", "http");
        JsonNode json = new ObjectMapper().readTree(run(Cli.OK, "ghosts", scene.toString(), "--json"));
        assertThat(json.at("/findings/0/rank").asText()).isEqualTo("seen");
        assertThat(json.at("/trapped/0/number").asInt()).isEqualTo(2);
        assertThat(run(Cli.BAD_INPUT, "shrink", scene.toString(), "--audit", "--finding", "2", "-o", folder.toString()))
                .contains("is no ghost risk");
        run(Cli.BAD_INPUT, "ghosts", scene.toString(), "--html", scene.toString());
    }

    @Test
    void aRunsCountComesFirst() {
        assertThat(run(Cli.OK, "ghosts", "--scenario", "nightmare-control")
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .contains("no ghost monsters");
    }
}
