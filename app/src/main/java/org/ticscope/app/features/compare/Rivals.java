package org.ticscope.app.features.compare;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.SourceFile;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.load.WorldSpec.Flag;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.English;

/** The runs that the open one can be set against. Each has the user's own moves and edits, unless it is another demo. */
final class Rivals {
    private static final Map<Flag, String> SWITCHES = new EnumMap<>(Map.of(
            Flag.FAST,
            "-fast",
            Flag.RESPAWN,
            "-respawn",
            Flag.NO_MONSTERS,
            "-nomonsters",
            Flag.SOLO_NET,
            "-solo-net",
            Flag.COOP_SPAWNS,
            "-coop_spawns",
            Flag.NO_DEH,
            "-nodeh"));
    private static final Set<Flag> SET_BY_A_DEMO = Set.of(Flag.FAST, Flag.RESPAWN, Flag.NO_MONSTERS);
    private static final int SKILLS = 5;

    final Command onDisk;

    private final Workbench bench;
    private final Shell shell;
    private final CompareModel model;
    private Game open;
    /** The game as it was before its files changed and were reloaded. */
    private @Nullable Game earlier;

    Rivals(Workbench bench, Shell shell, CompareModel model) {
        this.bench = bench;
        this.shell = shell;
        this.model = model;
        open = bench.game();
        onDisk = new Command("compare-disk", "Compare with the files on disk", () -> {
                    WorldSpec spec = bench.game().spec();
                    compare("the files as they are on disk", () -> GameLoader.open(spec));
                })
                .help("Plays your moves and edits in the files as they are now, beside those that are open.")
                .enabledWhen(() -> !bench.game().sources().isEmpty());
        bench.onOpened(this::opened);
    }

    private void opened() {
        Game before = open;
        open = bench.game();
        earlier = before.spec().equals(open.spec()) && !checksums(before).equals(checksums(open)) ? before : null;
        if (earlier != null && open.scenario() == null) {
            bench.notices()
                    .post(
                            Notices.Level.INFO,
                            "Does it still play as it did before the change?",
                            new Command("compare-earlier", "Compare", this::withEarlier));
        }
    }

    private static List<String> checksums(Game game) {
        return game.sources().stream()
                .filter(source -> source.role() != SourceFile.Role.IWAD)
                .map(SourceFile::sha256)
                .toList();
    }

    List<Command> choices() {
        WorldSpec spec = bench.game().spec();
        List<Command> all = new ArrayList<>(List.of(
                Command.of("The version before it was reloaded", this::withEarlier)
                        .enabledWhen(() -> earlier != null),
                Command.of("The files as they are on disk", onDisk::run).enabledWhen(onDisk::isEnabled)));
        SWITCHES.forEach((flag, name) -> {
            Set<Flag> flags = new HashSet<>(spec.flags());
            if (!flags.remove(flag)) {
                flags.add(flag);
            }
            if (spec.demo() == null || !SET_BY_A_DEMO.contains(flag)) {
                all.add(variant((spec.has(flag) ? "without " : "with ") + name, spec.withFlags(flags)));
            }
        });
        if (!spec.patches().isEmpty()) {
            all.add(variant("without the patches", spec.withPatches(List.of())));
        }
        if (spec.demo() == null) {
            all.add(Command.submenu(
                    "At another skill",
                    () -> IntStream.rangeClosed(1, SKILLS)
                            .filter(skill -> skill != bench.game().options().skill() + 1)
                            .mapToObj(skill -> variant("at skill " + skill, spec.withSkill(skill)))
                            .toList()));
        }
        all.add(Command.submenu(
                "As another version of Doom",
                () -> Arrays.stream(GameVersion.values())
                        .filter(version -> version != bench.game().content().version())
                        .map(version -> variant("as version " + version.flagValue(), spec.withVersion(version)))
                        .toList()));
        return all;
    }

    private Command variant(String words, WorldSpec spec) {
        Scenario scenario = bench.game().scenario();
        return Command.of(
                English.capital(words),
                () -> compare(
                        "the same, " + words,
                        () -> scenario == null ? GameLoader.open(spec) : GameLoader.open(spec, scenario)));
    }

    private void withEarlier() {
        Game before = earlier;
        if (before != null) {
            compare("the version before it was reloaded", () -> before);
        }
    }

    private void compare(String name, Supplier<Game> loader) {
        Inputs inputs = bench.settledFrame().run().inputs();
        model.compare(name, () -> new Run(loader.get(), inputs));
    }

    void chooseFiles() {
        var chooser = new FileChooser();
        chooser.setTitle("Compare with another WAD, patch, demo, scenario or investigation");
        var folder = new File(bench.settings().get("open.folder", "."));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        List<File> chosen = shell.showDialog(chooser::showOpenMultipleDialog);
        if (chosen != null) {
            with(chosen.stream().map(File::toPath).toList());
        }
    }

    /** The files take the place of those of their kind, and the rest stay. */
    void with(List<Path> files) {
        Run run = bench.settledFrame().run();
        WorldSpec spec = run.game().spec();
        model.compare(English.listed(files.stream().map(Path::getFileName).toList(), "and"), () -> {
            if (InvestigationFile.isNamedLikeOne(files.get(0))) {
                return InvestigationFile.open(files.get(0)).run();
            }
            WorldSpec given = WorldSpec.EMPTY.withIwad(spec.iwad()).besides(files);
            WorldSpec changed = spec.withFiles(replaced(spec.files(), given.files()))
                    .withPatches(replaced(spec.patches(), given.patches()))
                    .withScenario(
                            given.scenario() != null
                                    ? given.scenario()
                                    : given.files().isEmpty() ? spec.scenario() : null);
            return given.demo() == null
                    ? new Run(GameLoader.open(changed), run.inputs())
                    : new Run(GameLoader.open(changed.withDemo(given.demo())), Inputs.NONE);
        });
    }

    /** One file given against several stands for the one whose name begins most like its own, or else for the last. */
    static List<Path> replaced(List<Path> open, List<Path> given) {
        if (given.size() != 1 || open.size() < 2) {
            return given.isEmpty() ? open : given;
        }
        char[] name = nameOf(given.get(0));
        int likest = IntStream.range(0, open.size())
                .boxed()
                .max(Comparator.comparing(
                                (Integer index) -> Arrays.mismatch(name, nameOf(open.get(index))),
                                Integer::compareUnsigned)
                        .thenComparing(index -> index))
                .orElseThrow();
        List<Path> all = new ArrayList<>(open);
        all.set(likest, given.get(0));
        return all;
    }

    private static char[] nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).toCharArray();
    }
}
