package org.ticscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.ProgramTerms;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The WORLD that commands share: a scenario, a saved investigation, or Doom's own flags. */
final class WorldOptions {
    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..*",
            description =
                    "A saved .ticscope file, or WADs, zips, patches, a demo or a scenario, told apart by what they hold.")
    List<String> looseFiles = new ArrayList<>();

    @Option(
            names = "--scenario",
            paramLabel = "FILE_OR_NAME",
            description = "A scenario file, or the name of a built-in one.")
    private @Nullable String scenario;

    @Option(names = "--param", paramLabel = "NAME=VALUE", description = "Sets one of the scenario's parameters.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(
            names = "--mind",
            paramLabel = "WHO=FILE",
            description = "Gives a .mind, .java, .py or .ailist file to a named thing, a mobj's id or a kind.")
    List<String> minds = new ArrayList<>();

    @Option(names = "--run-code", description = "Lets the Java and Python programs in a scenario or a saved file run.")
    private boolean runCode;

    @Option(
            names = "--debug-port",
            paramLabel = "PORT",
            description = "A program waits on this port of 127.0.0.1 for your IDE's debugger, and is never timed out.")
    private @Nullable Integer debugPort;

    @Option(
            names = "-iwad",
            paramLabel = "FILE",
            description = "The game's main WAD. A bare name is looked for in the usual folders.")
    private @Nullable String iwad;

    @Option(names = "-file", arity = "1..*", paramLabel = "FILE", description = "PWADs or zips, in loading order.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "-merge",
            arity = "1..*",
            paramLabel = "FILE",
            description = "The same, loaded before those of -file.")
    List<String> merged = new ArrayList<>();

    @Option(
            names = {"-deh", "-bex"},
            arity = "1..*",
            paramLabel = "FILE",
            description = "DeHackEd or BEX patches.")
    List<String> patches = new ArrayList<>();

    @Option(
            names = {"-playdemo", "-timedemo", "-fastdemo", "-playlump"},
            paramLabel = "FILE_OR_LUMP",
            description = "A demo to play.")
    private @Nullable String demo;

    @Option(
            names = "-warp",
            paramLabel = "MAP",
            parameterConsumer = Warp.class,
            description = "The map: 7, 1 3, MAP07 or E1M3.")
    private @Nullable String warp;

    @Option(names = "-skill", paramLabel = "1-5", description = "From the easiest to Nightmare. The default is 3.")
    private @Nullable String skill;

    @Option(names = "-fast", description = "Fast monsters.")
    boolean fast;

    @Option(names = "-respawn", description = "Monsters come back.")
    boolean respawn;

    @Option(
            names = {"-nomonsters", "-nomo"},
            description = "No monsters.")
    boolean noMonsters;

    @Option(names = "-solo-net", description = "Network rules for one player.")
    boolean soloNet;

    @Option(names = "-coop_spawns", description = "The things of network games, in single play.")
    boolean coopSpawns;

    @Option(names = "-dehlump", description = "Applies the PWADs' DEHACKED lumps as well as -deh.")
    boolean dehLump;

    @Option(names = "-nodeh", description = "Applies no DEHACKED lump.")
    boolean noDeh;

    @Option(
            names = {"-complevel", "-cl"},
            paramLabel = "2-4",
            description = "The version, as later ports name it.")
    private @Nullable String complevel;

    @Mixin
    PassedOverFlags passedOver = new PassedOverFlags();

    @Option(
            names = "-gameversion",
            paramLabel = "VERSION",
            description = "1.9, ultimate, final or final2. The default follows the IWAD.")
    private @Nullable String version;

    private int savedTic;

    /** Takes a map's name or number, and a second number if one follows. */
    static final class Warp implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            if (args.isEmpty() || args.peek().startsWith("-")) {
                throw new BadInputException("-warp needs a map, such as 7, 1 3, MAP07 or E1M3.");
            }
            String first = args.pop();
            option.setValue(
                    !args.isEmpty() && first.matches("\\d+") && args.peek().matches("\\d+")
                            ? first + " " + args.pop()
                            : first);
        }
    }

    /** Whether nothing at all was named. */
    boolean isEmpty() {
        return looseFiles.isEmpty() && flagged().equals(WorldSpec.EMPTY);
    }

    /** The saved investigation, if one is named. It holds a whole world, so nothing may be named beside it. */
    @Nullable
    Path savedFile() {
        for (Path file : paths(looseFiles)) {
            if (InvestigationFile.isNamedLikeOne(file)) {
                if (looseFiles.size() > 1 || !minds.isEmpty() || !flagged().equals(WorldSpec.EMPTY)) {
                    throw new BadInputException(
                            file + ": a saved investigation names its own files and settings, so give it alone.");
                }
                return file;
            }
        }
        return null;
    }

    /** The one file named, if it has one of these endings and nothing is named beside it. */
    Optional<Path> loneFile(String... endings) {
        return lone().filter(Files::isRegularFile)
                .filter(file -> Stream.of(endings).anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith));
    }

    /** The one file or folder that was named, if nothing else was. */
    Optional<Path> lone() {
        return paths(looseFiles).stream()
                .filter(file ->
                        looseFiles.size() == 1 && minds.isEmpty() && flagged().equals(WorldSpec.EMPTY))
                .findFirst();
    }

    /** After {@link #open}: the tic at which an investigation was saved, or 0 for any other world. */
    int savedTic() {
        return savedTic;
    }

    /** What was named. */
    WorldSpec spec() {
        WorldSpec flagged = flagged();
        if (looseFiles.isEmpty()) {
            return flagged;
        }
        WorldSpec all = flagged.withFiles(paths(files)).besides(paths(looseFiles));
        return all.withFiles(
                Stream.concat(paths(merged).stream(), all.files().stream()).toList());
    }

    /** Opens the world and prints its notices. The run has a saved file's edits, and keeps no history of its own. */
    Run open() {
        Investigation investigation = investigation();
        savedTic = investigation.cursor().tic();
        return investigation.run();
    }

    /** The same, with a saved file's branches, notes and view. */
    Investigation investigation() {
        Path saved = savedFile();
        Investigation opened = saved != null ? InvestigationFile.open(saved) : afresh(GameLoader.open(spec()));
        report(opened.game().notices());
        if (hasProgramOptions()) {
            allowPrograms(Programs.heldBy(opened));
        }
        return opened;
    }

    boolean hasProgramOptions() {
        return runCode || debugPort != null;
    }

    private void allowPrograms(List<MindSource> held) {
        if (runCode) {
            held.forEach(Programs::allow);
        }
        if (debugPort == null) {
            return;
        }
        List<MindSource> running = held.stream().filter(Programs::isAllowed).toList();
        List<String> names = running.stream().map(MindSource::name).distinct().toList();
        if (names.size() != 1) {
            throw new BadInputException(
                    "--debug-port needs one program to run, from --mind or --run-code, not " + names.size() + ".");
        }
        ProgramTerms terms = ProgramTerms.USUAL.debuggedAt(debugPort);
        running.forEach(source -> Programs.allow(source, terms));
        report(List.of(Notice.info(names.get(0) + " will wait for a debugger at 127.0.0.1:" + debugPort + ".")));
        Objects.requireNonNull(command).commandLine().getErr().flush();
    }

    private Investigation afresh(Game game) {
        return Investigation.of(game, new Inputs(BrainFile.giving(game, minds), null));
    }

    /** Prints notices on standard error. */
    void report(List<Notice> notices) {
        for (Notice notice : notices) {
            String label = notice.kind() == Notice.Kind.INFO
                    ? "note: "
                    : notice.kind() == Notice.Kind.WARNING ? "warning: " : "not exact: ";
            Objects.requireNonNull(command).commandLine().getErr().println(label + Cli.printable(notice.text()));
        }
    }

    private WorldSpec flagged() {
        Set<WorldSpec.Flag> flags = EnumSet.noneOf(WorldSpec.Flag.class);
        Map.ofEntries(
                        Map.entry(WorldSpec.Flag.FAST, fast),
                        Map.entry(WorldSpec.Flag.RESPAWN, respawn),
                        Map.entry(WorldSpec.Flag.NO_MONSTERS, noMonsters),
                        Map.entry(WorldSpec.Flag.SOLO_NET, soloNet),
                        Map.entry(WorldSpec.Flag.COOP_SPAWNS, coopSpawns),
                        Map.entry(WorldSpec.Flag.DEH_LUMP, dehLump),
                        Map.entry(WorldSpec.Flag.NO_DEH, noDeh))
                .forEach((flag, given) -> {
                    if (given) {
                        flags.add(flag);
                    }
                });
        if (skill != null && !skill.matches("[1-5]")) {
            throw new BadInputException("-skill is 1 to 5, not " + skill + ".");
        }
        return new WorldSpec(
                scenario,
                iwad,
                paths(Stream.concat(merged.stream(), files.stream()).toList()),
                paths(patches),
                demo,
                warp,
                skill == null ? 0 : Integer.parseInt(skill),
                flags,
                version != null
                        ? GameVersion.named(version)
                        : complevel != null ? GameVersion.atComplevel(complevel) : null,
                parameters);
    }

    private static List<Path> paths(List<String> names) {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            paths.add(InputFiles.path(name));
        }
        return paths;
    }
}
