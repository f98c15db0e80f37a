package org.ticscope.sim.load;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.LevelMap;

/** Sample files, and ways to change them. zoo.wad holds one small map, MAP04, and zoo.lmp is a demo on it. */
final class Samples {
    private Samples() {}

    static byte[] bytes(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] text(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A zip of names and contents, in turn. */
    static byte[] zip(Object... namesAndBytes) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, StandardCharsets.ISO_8859_1)) {
            for (int i = 0; i < namesAndBytes.length; i += 2) {
                var entry = new ZipEntry((String) namesAndBytes[i]);
                entry.setTime(1_000_000_000_000L);
                zip.putNextEntry(entry);
                zip.write((byte[]) namesAndBytes[i + 1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] withFooter(byte[] demo, String arguments) {
        byte[] footer = new TestWad()
                .add("PORTNAME", text("a port"))
                .add("CMDLINE", text(arguments))
                .bytes();
        return ByteBuffer.allocate(demo.length + footer.length)
                .put(demo)
                .put(footer)
                .array();
    }

    /** A finder that sees nothing outside this folder. */
    static IwadFinder finderIn(Path folder) {
        return new IwadFinder(new IwadFolders(
                Map.<String, String>of()::get, folder.resolve("home").toString(), folder.toString()));
    }

    static Game open(Path folder, WorldSpec spec) {
        return GameLoader.open(spec, finderIn(folder));
    }

    static Game open(Path folder, TestWad wad) {
        return open(folder, WorldSpec.EMPTY.withFiles(List.of(write(folder.resolve("test.wad"), wad.bytes()))));
    }

    static LevelMap firstMap(Game game) {
        return game.content()
                .maps()
                .map(game.content()
                        .mapName(game.options().episode(), game.options().map()));
    }

    /** The texts of a game's notices of one kind, a line each. */
    static String notices(Game game, Notice.Kind kind) {
        return game.notices().stream()
                .filter(notice -> notice.kind() == kind)
                .map(Notice::text)
                .collect(Collectors.joining("\n"));
    }
}
