package org.ticscope.sim.debug.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;

class PortAdviceTest {
    private static final String PATCH = "Thing 12\nHit points = 9\n";

    @TempDir
    Path folder;

    private static byte[] wad(String patch) {
        return WadWriter.write(Scenario.sketch("@").map(), patch);
    }

    private List<String> advice(WorldSpec spec, String demo) {
        return new PortAdvice(GameLoader.open(spec), null, Path.of(demo))
                .lines().stream()
                        .map(line -> line.replace(folder + File.separator, "").replace("\"", ""))
                        .toList();
    }

    @Test
    void aZipIsUnpackedAndItsMembersNamed() throws IOException {
        Path zip = folder.resolve("maps.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("in/maps.wad"));
            out.write(wad(""));
            out.putNextEntry(new ZipEntry("maps.deh"));
            out.write(PATCH.getBytes(StandardCharsets.US_ASCII));
        }
        List<String> lines = advice(WorldSpec.EMPTY.withFiles(List.of(zip)), "a.lmp");
        assertThat(lines.get(0)).startsWith("First unpack maps.zip ");
        assertThat(lines)
                .hasSize(2)
                .endsWith(
                        "Play it in a port with: -iwad freedoom2.wad -file in/maps.wad -deh maps.deh -playdemo a.lmp");
    }

    @Test
    void eachPortGetsItsOwnFlagsForSpritesPatchLumpsAndVersions() throws IOException {
        Path map = Files.write(folder.resolve("map.wad"), wad(PATCH));
        Path sprites = Files.writeString(folder.resolve("art.wad"), "PWAD\1\0\0\0\14\0\0\0\0\0\0\0\0\0\0\0SS_START");
        assertThat(advice(WorldSpec.EMPTY.withFiles(List.of(map, sprites)).withVersion(GameVersion.FINAL), "a.lmp"))
                .containsExactly(
                        "Play it in Chocolate Doom with: -iwad freedoom2.wad -merge map.wad art.wad -dehlump"
                                + " -gameversion final -playdemo a.lmp",
                        "Play it in dsda-doom with: -iwad freedoom2.wad -file map.wad art.wad -complevel 4 -playdemo a.lmp");
    }

    @Test
    void aPatchGivenAsAFileBecomesDehAndSilencesTheLump() throws IOException {
        Path map = Files.write(folder.resolve("map.wad"), wad(PATCH));
        Path patch = Files.writeString(folder.resolve("b.deh"), PATCH);
        assertThat(advice(WorldSpec.EMPTY.withFiles(List.of(map, patch)), "a.lmp"))
                .containsExactly(
                        "Play it in Chocolate Doom with: -iwad freedoom2.wad -file map.wad -deh b.deh -playdemo a.lmp",
                        "Play it in dsda-doom with: -iwad freedoom2.wad -file map.wad -deh b.deh -nodeh -playdemo a.lmp");
    }

    @Test
    void aScenariosDemoNeedsItsMapAndItsEnding() {
        assertThat(advice(WorldSpec.ofScenario("courtyard"), "run"))
                .containsExactly(
                        "First export the scenario as the WAD run.wad.",
                        "First rename run to run.lmp, since ports go by the ending.",
                        "Play it in a port with: -iwad freedoom2.wad -file run.wad -playdemo run.lmp");
    }
}
