package org.ticscope.sim.debug.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.save.OutputFiles;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchWriter;
import org.ticscope.sim.info.patch.TableChange;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.TicCommand;

/** Writes what a Doom port needs to play a run. Each file is written atomically, and nothing is if the run is refused. */
public final class Export {
    /** How long a cut demo goes on after its finding, so that the effect can be seen. */
    private static final int TICS_AFTER_A_FINDING = 70;

    private Export() {}

    /** Why a port would not play the run the same way up to a tic, if it would not. */
    public static Optional<String> obstacleToDemo(Run run, int lastTic) {
        Scenario scenario = run.game().scenario();
        if (scenario != null && scenario.usesExtensions()) {
            return Optional.of("the scenario uses extensions, which no Doom port has");
        }
        if (scenario != null && !scenario.edits().isEmpty()) {
            return Optional.of("the scenario's set-up (" + String.join(", ", scenario.edits())
                    + ") counts as an edit, since no WAD or demo can hold it");
        }
        if (run.inputs().editsBefore(lastTic + 1) > 0) {
            Edit first = run.inputs().edits().get(0);
            return Optional.of("a demo holds only the players' commands, and this run was edited at tic " + first.tic()
                    + " (" + first.text() + ")");
        }
        return lastTic < 1 ? Optional.of("the run has no tics of input") : Optional.empty();
    }

    /** Refuses now whatever {@link #demo} would. */
    public static void requireDemo(Run run, int lastTic, Path file) {
        obstacleToDemo(run, lastTic).ifPresent(obstacle -> {
            throw new BadInputException("Cannot export a demo: " + obstacle + ".");
        });
        new OutputFiles().reading(run.game()).claim(file);
    }

    /** Writes the run up to a tic, and gives the files written. */
    public static List<Path> demo(Run run, int lastTic, Path file) {
        requireDemo(run, lastTic, file);
        List<TicCommand[]> tics =
                IntStream.rangeClosed(1, lastTic).mapToObj(run::commandsIn).toList();
        AtomicFile.write(file, DemoFormat.write(run.game().demo().with(tics)));
        return List.of(file);
    }

    /** What a scenario has that its WAD will lack, as a sentence. */
    public static Optional<String> leftOutOfWad(Game game) {
        Scenario scenario = game.scenario();
        List<String> lost = scenario == null
                ? List.of()
                : Stream.concat(
                                scenario.edits().stream(),
                                Stream.of("its extensions").filter(any -> scenario.usesExtensions()))
                        .toList();
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of("A WAD cannot hold all of this scenario. Left out: " + String.join(", ", lost) + ".");
    }

    /**
     * Writes a scenario's map. If the tables are patched, the patch goes inside it for ports that read a DEHACKED lump,
     * and beside it for those that do not.
     *
     * @return the files written
     */
    public static List<Path> wad(Game game, Path file) {
        Scenario scenario = game.scenario();
        if (scenario == null) {
            throw new BadInputException("Only a scenario can be exported as a WAD; this map is in one already.");
        }
        OutputFiles outputs = new OutputFiles().reading(game);
        outputs.claim(file);
        Path beside = patchBeside(game, file).map(outputs::claim).orElse(null);
        if (beside == null) {
            AtomicFile.write(file, WadWriter.write(scenario.map(), ""));
            return List.of(file);
        }
        if (Files.exists(beside) && !Files.exists(file)) {
            throw new BadInputException(
                    beside + ": the WAD's patch would replace this file. Export under another name.");
        }
        String patch = PatchWriter.write(Tables.STOCK, game.content().tables());
        AtomicFile.write(file, WadWriter.write(scenario.map(), patch));
        AtomicFile.write(beside, patch.getBytes(StandardCharsets.ISO_8859_1));
        return List.of(file, beside);
    }

    /** The patch that {@link #wad} writes beside a scenario's WAD, if it needs one. */
    public static Optional<Path> patchBeside(Game game, Path wad) {
        return game.scenario() != null && isPatched(game) ? Optional.of(sibling(wad, ".deh")) : Optional.empty();
    }

    /**
     * Writes the demo cut just after a finding, and beside it an investigation that opens at the finding with a bookmark
     * on each link.
     *
     * @return the files written
     */
    public static List<Path> finding(Run run, Finding finding, Path demoFile, View view) {
        int lastTic = cutFor(run, finding);
        demo(run, lastTic, demoFile);
        Game game = run.game();
        WorldSpec spec =
                game.spec().withDemo(demoFile.toAbsolutePath().toString()).withWarp(null);
        Scenario scenario = game.scenario();
        Game cut = scenario == null ? GameLoader.open(spec) : GameLoader.open(spec, scenario);
        List<Bookmark> bookmarks = finding.bookmarks().stream()
                .filter(mark -> mark.cursor().tic() <= lastTic)
                .toList();
        Path investigation = unusedSibling(demoFile, InvestigationFile.EXTENSION);
        InvestigationFile.save(Investigation.of(cut, finding.at(), bookmarks, finding.shownIn(view)), investigation);
        return List.of(demoFile, investigation);
    }

    /** The last tic of a finding's demo. */
    public static int cutFor(Run run, Finding finding) {
        return Math.max(finding.tic() + 1, Math.min(run.lastCommandTic(), finding.tic() + TICS_AFTER_A_FINDING));
    }

    /** The file of the same name with another ending. */
    static Path sibling(Path file, String ending) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ending);
    }

    /** Nobody was asked about this name, so it must not replace a file. */
    private static Path unusedSibling(Path file, String ending) {
        Path name = sibling(file, ending);
        for (int copy = 2; Files.exists(name); copy++) {
            name = sibling(file, "-" + copy + ending);
        }
        return name;
    }

    private static boolean isPatched(Game game) {
        return !TableChange.between(Tables.STOCK, game.content().tables()).isEmpty();
    }
}
