package org.ticscope.sim.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.FileLimits;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.WadStack;
import org.ticscope.sim.wad.ZipContents;

/** Finds the demo that -playdemo names: a file, a zip or a member of one, or a lump. */
final class DemoFinder {
    private DemoFinder() {}

    /** @param isOwnFile false for a demo inside a zip that -file names, which is a source already */
    record Found(Demo demo, Path file, boolean isOwnFile) {}

    /** Null if there is no demo or it can only be a lump. As in Doom, the name may leave out ".lmp". */
    static @Nullable Found inFiles(WorldSpec spec, IwadFinder finder, List<Notice> notices) {
        String name = spec.demo();
        if (name == null) {
            return null;
        }
        Path path = InputFiles.path(name);
        path = !Files.isRegularFile(path) && Files.exists(Path.of(name + ".lmp")) ? Path.of(name + ".lmp") : path;
        if (!Files.isRegularFile(path)) {
            for (Path file : spec.files().stream().map(finder::locate).toList()) {
                Optional<ByteSource> member = FileContents.kindOf(file) == FileKind.ZIP
                        ? ZipContents.unpackDemo(file, name)
                        : Optional.empty();
                if (member.isPresent()) {
                    return new Found(read(member.get(), notices), file, false);
                }
            }
            if (name.length() <= 8 && name.indexOf('.') < 0 && path.getParent() == null) {
                return null;
            }
        }
        List<ByteSource> demos = FileContents.itselfOrMembers(path, Set.of(FileKind.DEMO), "demo");
        if (demos.size() > 1) {
            notices.add(
                    Notice.warning("Only the first of these demos is played: " + FileContents.namesOf(demos) + "."));
        }
        return new Found(read(demos.get(0), notices), path, true);
    }

    static Demo inLumps(String name, WadStack wads, List<Notice> notices) {
        Lump lump = wads.find(name)
                .orElseThrow(() ->
                        new BadInputException(name + ": there is no such file, and no lump of that name in the WADs."));
        return DemoFormat.read(lump.name() + " in " + lump.fileName(), lump.bytes(), notices::add);
    }

    private static Demo read(ByteSource file, List<Notice> notices) {
        return DemoFormat.read(file.name(), file.all(FileLimits.DEMO_BYTES), notices::add);
    }
}
