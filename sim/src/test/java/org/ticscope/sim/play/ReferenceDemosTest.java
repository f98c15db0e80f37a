package org.ticscope.sim.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

/** Demos whose traces were recorded in Chocolate Doom. Play moves to a copy of the world every second, so copies must be complete too. */
class ReferenceDemosTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "reference-demos.tsv", delimiter = '\t', numLinesToSkip = 1)
    void givesDoomsTrace(String name, String iwad, String wad, String patch, String demo, String version, String sha256)
            throws Exception {
        Game game = GameLoader.open(WorldSpec.ofIwad(Freedoom.iwad(iwad).toString())
                .withFiles(files(wad))
                .withPatches(files(patch))
                .withDemo(demo.endsWith(".lmp") ? files(demo).get(0).toString() : demo)
                .withVersion(version == null ? null : GameVersion.valueOf(version.toUpperCase(Locale.ROOT))));
        var digest = MessageDigest.getInstance("SHA-256");
        var trace = new TraceWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        World world = game.start();
        while (world.tic < game.ticCount()) {
            world.tick(game.commands(world.tic));
            trace.write(world);
            world = world.tic % World.TICS_PER_SECOND == 0 ? world.copy() : world;
        }
        trace.flush();
        assertThat(HexFormat.of().formatHex(digest.digest())).as(name).isEqualTo(sha256);
    }

    private List<Path> files(String name) throws Exception {
        return name == null
                ? List.of()
                : List.of(Path.of(getClass().getResource(name).toURI()));
    }
}
