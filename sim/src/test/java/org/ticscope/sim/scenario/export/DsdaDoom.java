package org.ticscope.sim.scenario.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Plays a demo in dsda-doom, a port that shares no code with Ticscope, to compare the player's path with ours. */
public final class DsdaDoom {
    private static final int GHOST_PLAYERS_OFFSET = 4;
    private static final int GHOST_HEADER_BYTES = 8;
    private static final int GHOST_FRAME_BYTES = 36;

    /** Where the player is after a tic, in fixed point. */
    public record Position(int x, int y, int z, int angle) {
        public static Position of(World world) {
            Mobj body = world.players[0].body();
            return new Position(body.x, body.y, body.z, body.angle);
        }
    }

    private DsdaDoom() {}

    /**
     * The first player's path in a demo on Freedoom 2: element 0 is after tic 1. The port leaves out the last tic. Skips
     * the test if the port or Freedoom is not installed.
     *
     * @param scratch a folder for all that the port writes
     * @param arguments such as "-file", "a.wad", "-deh", "a.deh"
     */
    public static List<Position> path(Path scratch, Path demo, String... arguments)
            throws IOException, InterruptedException {
        Path ghost = scratch.resolve("path.gst");
        Path log = scratch.resolve("port.log");
        Files.deleteIfExists(ghost);
        List<String> command = new ArrayList<>(List.of(
                find("dsda-doom", System.getenv("PATH") + File.pathSeparator + "/usr/games"),
                "-iwad",
                find("freedoom2.wad", System.getenv("DOOMWADDIR") + File.pathSeparator + "/usr/share/games/doom"),
                "-complevel",
                "2",
                "-nodraw",
                "-nosound",
                "-fastdemo",
                demo.toAbsolutePath().toString(),
                "-export_ghost",
                "path"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "SDL_VIDEODRIVER",
                        "dummy",
                        "SDL_AUDIODRIVER",
                        "dummy",
                        "HOME",
                        scratch.toString(),
                        "XDG_DATA_HOME",
                        scratch.toString()));
        Process port = builder.start();
        boolean ended = port.waitFor(2, TimeUnit.MINUTES);
        port.destroyForcibly();
        assertThat(ended && Files.exists(ghost))
                .as("dsda-doom said:%n%s", Files.readString(log, StandardCharsets.ISO_8859_1))
                .isTrue();
        ByteBuffer frames = ByteBuffer.wrap(Files.readAllBytes(ghost)).order(ByteOrder.LITTLE_ENDIAN);
        List<Position> path = new ArrayList<>();
        int bytesPerTic = frames.getInt(GHOST_PLAYERS_OFFSET) * GHOST_FRAME_BYTES;
        for (int at = GHOST_HEADER_BYTES; at + bytesPerTic <= frames.limit(); at += bytesPerTic) {
            path.add(new Position(
                    frames.getInt(at), frames.getInt(at + 4), frames.getInt(at + 8), frames.getInt(at + 12)));
        }
        return path;
    }

    /** Our path through a game's demo, over the same tics. */
    public static List<Position> path(Game game) {
        World world = game.start();
        List<Position> path = new ArrayList<>();
        while (world.tic < game.ticCount() - 1) {
            world.tick(game.commands(world.tic));
            path.add(Position.of(world));
        }
        return path;
    }

    private static String find(String name, String folders) {
        Optional<Path> found = Stream.of(folders.split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isRegularFile)
                .findFirst();
        if (!Boolean.getBoolean("ticscope.noSkips")) {
            assumeTrue(found.isPresent(), name + " is not installed");
        }
        return found.orElseThrow(() -> new AssertionError(name + " is not installed"))
                .toAbsolutePath()
                .toString();
    }
}
