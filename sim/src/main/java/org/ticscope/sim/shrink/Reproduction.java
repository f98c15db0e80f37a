package org.ticscope.sim.shrink;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.debug.export.PortAdvice;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.wad.DemoFormat;

/** A small map and a short demo that show a bug with the IWAD alone. Its files have been opened and played. */
public final class Reproduction implements Shrunk {
    private final Attempt attempt;
    private final Site site;
    private final Finding finding;
    private final List<String> doubts;
    private final int originalThings;

    private Reproduction(Attempt attempt, Site site, Finding finding, List<String> doubts, int originalThings) {
        this.attempt = attempt;
        this.site = site;
        this.finding = finding;
        this.doubts = doubts;
        this.originalThings = originalThings;
    }

    /** Writes the files to a scratch folder, and opens and plays them as any user would. */
    static Optional<Reproduction> confirmed(Attempt attempt, Site site, int originalThings) {
        try {
            Path folder = Files.createTempDirectory("ticscope-shrink");
            try {
                writeForPorts(attempt, folder);
                Run run = open(attempt, folder);
                World end = run.worldAt(run.lastCommandTic());
                List<String> doubts = Stream.concat(
                                end.level.map.notices.stream()
                                        .filter(notice -> notice.kind() == Notice.Kind.NOT_EXACT)
                                        .map(Notice::text),
                                end.inexactReasons().stream())
                        .toList();
                return site.in(run).map(finding -> new Reproduction(attempt, site, finding, doubts, originalThings));
            } finally {
                for (String name : FILES) {
                    Files.deleteIfExists(folder.resolve(name));
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "The reproduction could not be tried in the temporary folder: " + e.getMessage(), e);
        }
    }

    /** The bug, as the reproduction shows it. */
    public Finding finding() {
        return finding;
    }

    @Override
    public String verdict() {
        int things = attempt.props().size();
        return finding.title() + " at tic " + finding.tic() + " of a demo of "
                + Figures.decimal(attempt.commands().size() / (double) World.TICS_PER_SECOND, 1) + " seconds, on "
                + finding.map() + " with " + English.count(things, "thing")
                + (things < originalThings ? " instead of " + originalThings : "") + ". Confirmed by replay.";
    }

    @Override
    public List<String> kept() {
        List<String> lines = new ArrayList<>();
        List<String> replaced = attempt.map().lumps().replaced();
        lines.add("The map's own lines, sectors, nodes and blockmap"
                + (replaced.isEmpty()
                        ? "."
                        : ". The IWAD's pictures stand for " + English.count(replaced.size(), "picture")
                                + " that it lacks."));
        attempt.props().stream()
                .collect(Collectors.groupingBy(
                        prop -> List.of(prop.thing().type(), prop.why()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(alike -> lines.add(describe(alike)));
        if (!attempt.map().patch().isEmpty()) {
            lines.add("The patch, since no reproduction was found without it.");
        }
        if (attempt.commands().stream().anyMatch(command -> (command.turn() & 0xff) != 0)) {
            lines.add("Fine turning (a -longtics demo), since no plain demo's angle would do.");
        }
        doubts.forEach(doubt -> lines.add("A port may differ: " + doubt));
        return lines;
    }

    @Override
    public List<Path> write(Path folder) {
        List<Path> written = new ArrayList<>(writeForPorts(attempt, folder));
        Run run = open(attempt, folder);
        Path investigation = folder.resolve(STEM + InvestigationFile.EXTENSION);
        InvestigationFile.save(site.in(run).orElseThrow().investigation(run, View.DEFAULT), investigation);
        written.add(investigation);
        return written;
    }

    /** How to play what was written to a folder. */
    public PortAdvice advice(Path folder) {
        return new PortAdvice(
                open(attempt, folder).game(),
                null,
                folder.resolve(STEM + ".lmp").toAbsolutePath());
    }

    private String describe(List<Prop> alike) {
        MapThing thing = alike.get(0).thing();
        String name = thing.type() == Prop.PLAYER_START
                ? "The player's start"
                : attempt.map()
                        .tables()
                        .withEditorNumber(thing.type())
                        .map(info -> info.type().title())
                        .orElse("Thing type " + thing.type());
        return name + (alike.size() == 1 ? " at (" + thing.x() + ", " + thing.y() + ")" : " × " + alike.size()) + ": "
                + alike.get(0).why() + ".";
    }

    private static List<Path> writeForPorts(Attempt attempt, Path folder) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(folder.resolve(STEM + ".wad"), attempt.map().wad(attempt.props()));
        files.put(folder.resolve(STEM + ".lmp"), DemoFormat.write(attempt.demo()));
        if (!attempt.map().patch().isEmpty()) {
            files.put(folder.resolve(STEM + ".deh"), attempt.map().patch().getBytes(StandardCharsets.ISO_8859_1));
        }
        files.forEach(AtomicFile::write);
        return List.copyOf(files.keySet());
    }

    private static Run open(Attempt attempt, Path folder) {
        WorldSpec spec = attempt.map()
                .spec()
                .withFiles(List.of(folder.resolve(STEM + ".wad")))
                .withPatches(attempt.map().patch().isEmpty() ? List.of() : List.of(folder.resolve(STEM + ".deh")))
                .withDemo(folder.resolve(STEM + ".lmp").toString());
        return new Run(GameLoader.open(spec), Inputs.NONE);
    }
}
