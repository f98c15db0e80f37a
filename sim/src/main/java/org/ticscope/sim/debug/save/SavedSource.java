package org.ticscope.sim.debug.save;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.IwadFinder;
import org.ticscope.sim.load.SourceFile;

/**
 * A file that an investigation depends on.
 *
 * @param path relative to the investigation if it lies in the same folder or below, and otherwise absolute
 */
public record SavedSource(SourceFile.Role role, String path, String sha256) {
    static SavedSource of(SourceFile file, Path folder) {
        Path path = file.path().startsWith(folder) ? folder.relativize(file.path()) : file.path();
        return new SavedSource(
                file.role(), path.toString().replace(path.getFileSystem().getSeparator(), "/"), file.sha256());
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String roleName() {
        return role == SourceFile.Role.IWAD || role == SourceFile.Role.PWAD
                ? role.name()
                : role.name().toLowerCase(Locale.ROOT);
    }

    /** The first candidate with the right checksum, or failing that the first that exists. */
    SourceLookup search(Path folder) {
        SourceLookup best = new SourceLookup(this, SourceLookup.State.MISSING, null);
        for (Path candidate : candidates(folder)) {
            SourceLookup found = at(candidate);
            if (!found.isProblem()) {
                return found;
            }
            best = best.file() == null ? found : best;
        }
        return best;
    }

    SourceLookup at(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return new SourceLookup(this, SourceLookup.State.MISSING, null);
        }
        boolean same = new SourceFile(role, file).sha256().equalsIgnoreCase(sha256);
        return new SourceLookup(this, same ? SourceLookup.State.SAME : SourceLookup.State.DIFFERENT, file);
    }

    private List<Path> candidates(Path folder) {
        try {
            Optional<Path> installed =
                    role == SourceFile.Role.IWAD ? IwadFinder.onThisComputer().find(fileName()) : Optional.empty();
            return Stream.concat(Stream.of(folder.resolve(path), folder.resolve(fileName())), installed.stream())
                    .map(file -> file.toAbsolutePath().normalize())
                    .distinct()
                    .toList();
        } catch (InvalidPathException | BadInputException notAPathHere) {
            return List.of();
        }
    }
}
