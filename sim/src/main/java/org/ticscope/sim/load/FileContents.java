package org.ticscope.sim.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.ZipContents;

/** Takes what is wanted out of a file, be it the thing itself or a zip or WAD that holds it. */
final class FileContents {
    static final Set<FileKind> WADS = Set.of(FileKind.IWAD, FileKind.PWAD);

    private FileContents() {}

    static FileKind kindOf(Path path) {
        return FileKind.of(InputFiles.head(path, FileKind.HEAD_BYTES));
    }

    static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static boolean isNamedAsPatch(Path path) {
        return hasExtension(path, ".deh") || hasExtension(path, ".bex");
    }

    /** The file itself or, if it is a zip, its members of these kinds, of which there must be one. */
    static List<ByteSource> itselfOrMembers(Path path, Set<FileKind> kinds, String noun) {
        if (kindOf(path) != FileKind.ZIP) {
            return List.of(ByteSource.of(path));
        }
        List<ByteSource> members = ZipContents.unpack(path, kinds);
        if (members.isEmpty()) {
            boolean nested = ZipContents.list(path).stream().anyMatch(member -> member.kind() == FileKind.ZIP);
            throw new BadInputException(path + ": the zip holds no " + noun
                    + (nested ? ", but it holds another zip. Unpack it first." : "."));
        }
        return members;
    }

    static List<ByteSource> patchesIn(Path path) {
        FileKind kind = kindOf(path);
        return switch (kind) {
            case IWAD, PWAD -> {
                List<ByteSource> lumps = patchesIn(Wad.read(ByteSource.of(path)));
                if (lumps.isEmpty()) {
                    throw new BadInputException(path + ": this is not a patch but a WAD, and it has no DEHACKED lump.");
                }
                yield lumps;
            }
            case WEB_PAGE, DEMO, OTHER_ARCHIVE ->
                throw new BadInputException(path + ": this is not a DeHackEd patch: " + kind.description() + ".");
            default -> itselfOrMembers(path, Set.of(FileKind.PATCH), "patch");
        };
    }

    static List<ByteSource> patchesIn(Wad wad) {
        return wad.lumps().stream()
                .filter(lump -> lump.name().equals("DEHACKED") && lump.size() != 0)
                .map(lump -> ByteSource.of("DEHACKED in " + wad.name(), lump.bytes()))
                .toList();
    }

    static String namesOf(List<ByteSource> members) {
        return members.stream().map(ByteSource::name).collect(Collectors.joining(", "));
    }
}
