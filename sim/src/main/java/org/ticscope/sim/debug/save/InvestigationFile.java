package org.ticscope.sim.debug.save;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** A .ticscope file that has been read and checked, and whose sources may still have to be found. */
public final class InvestigationFile {
    public static final String EXTENSION = ".ticscope";
    private static final int MAX_BYTES = 64 << 20;

    private final Path path;
    private final Document document;
    private final List<BranchPlan> plans;
    private final Map<SavedSource, SourceLookup> sources = new LinkedHashMap<>();

    private InvestigationFile(Path path, Document document) {
        this.path = path;
        this.document = document;
        try {
            plans = document.checkedPlans();
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage() + ".", e);
        }
        for (SavedSource source : document.world().sources()) {
            SourceLookup found = source.search(folderOf(path));
            if (found.file() != null || document.world().needs(source)) {
                sources.put(
                        source,
                        document.world().needs(source)
                                ? found
                                : new SourceLookup(source, SourceLookup.State.SAME, found.file()));
            }
        }
    }

    public static boolean isNamedLikeOne(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /** Writes atomically: if this fails, the old file is as it was. */
    public static void save(Investigation work, Path path) {

        AtomicFile.write(path, SavedJson.write(Document.of(work, SavedWorld.of(work.game(), folderOf(path)))));
    }

    /** Reads the file and looks for its sources: where they were, beside it, and for an IWAD in the usual folders. */
    public static InvestigationFile read(Path path) {
        return new InvestigationFile(
                path,
                SavedJson.read(
                        path.toString(),
                        InputFiles.read(path, MAX_BYTES),
                        Document.FORMAT,
                        Document.VERSION,
                        Document.class));
    }

    /** Reads and opens in one go, refusing if a source is missing or different. */
    public static Investigation open(Path path) {
        return read(path).open();
    }

    /** What the work is on, which can be said even if its sources have gone. */
    public String subject() {
        return document.world().names();
    }

    /** The sources that are missing or different, and have not been accepted. */
    public List<SourceLookup> problems() {
        return sources.values().stream().filter(SourceLookup::isProblem).toList();
    }

    /** Tries another file for a source. If that is different too, it stays a problem. */
    public void locate(SourceLookup problem, Path file) {
        sources.put(problem.source(), problem.source().at(file.toAbsolutePath()));
    }

    /** Uses a different file anyway. The run is then marked as not exact. */
    public void accept(SourceLookup problem) {
        sources.put(problem.source(), problem.accepted());
    }

    public Investigation open() {
        if (!problems().isEmpty()) {
            throw new BadInputException(
                    path + ": " + problems().stream().map(SourceLookup::message).collect(Collectors.joining(" "))
                            + " Put the right file beside the investigation, or open it in the window and locate it.");
        }
        try {
            Game game = document.world().open(List.copyOf(sources.values()));
            // Edits made before the first tic are part of the start, so a bad one must be found now: there is no
            // earlier tic to stop at.
            plans.stream()
                    .filter(plan -> plan.inputs().editsBefore(1) > 0)
                    .forEach(plan -> new Run(game, plan.inputs()).worldAt(0));
            return document.attachedTo(new Investigation(
                    game, plans, document.branch(), document.cursor(), document.notes(), document.view()));
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage(), e);
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().normalize().getParent(), file);
    }
}
