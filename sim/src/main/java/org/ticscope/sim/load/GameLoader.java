package org.ticscope.sim.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchReader;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.DemoFooter;
import org.ticscope.sim.wad.TicCommand;
import org.ticscope.sim.wad.WadStack;

/** Opens what a {@link WorldSpec} names. */
public final class GameLoader {
    private final WorldSpec spec;
    private final List<Notice> notices = new ArrayList<>();
    private final DemoFinder.@Nullable Found recorded;
    private final @Nullable FooterFiles footerFiles;
    private final GameFiles files;
    /** The spec with the footer's switches. They are not kept in the game's own, where they would outlive the demo. */
    private WorldSpec switches;

    private GameLoader(WorldSpec spec, IwadFinder finder, boolean isScenario) {
        this.spec = spec;
        switches = spec;
        recorded = DemoFinder.inFiles(spec, finder, notices);
        DemoFooter footer =
                recorded == null || isScenario ? null : recorded.demo().footer();
        footerFiles = recorded == null || footer == null ? null : new FooterFiles(recorded.file(), footer, finder);
        files = new GameFiles(footerFiles == null ? spec : footerFiles.addTo(spec, notices), finder, notices);
        files.readPwads();
        if (recorded != null && recorded.isOwnFile()) {
            files.useDemo(recorded.file());
        }
    }

    /** Reads the files and the first map, or throws a {@link BadInputException} that says why it cannot. */
    public static Game open(WorldSpec spec) {
        return open(spec, IwadFinder.onThisComputer());
    }

    static Game open(WorldSpec spec, IwadFinder finder) {

        boolean namesDoomFiles =
                spec.iwad() != null || !spec.files().isEmpty() || spec.demo() != null || spec.warp() != null;
        if (spec.scenario() == null && namesDoomFiles) {
            return new GameLoader(spec, finder, false).fromWads();
        }
        String name = Objects.requireNonNullElse(spec.scenario(), Scenarios.DEFAULT);
        String text = Scenarios.textOf(name);
        var loader = new GameLoader(spec, finder, true);
        return loader.fromScenario(Scenario.read(name, text, spec.parameters()), loader.files.scenarioFile(name));
    }

    /** A game from a scenario that is already in memory. */
    public static Game open(Scenario scenario) {
        return open(WorldSpec.ofScenario(scenario.name()), scenario);
    }

    /** The same, with the rest of a spec: its IWAD for sprites, and its patches, demo, skill and flags. */
    public static Game open(WorldSpec spec, Scenario scenario) {
        return new GameLoader(spec, IwadFinder.onThisComputer(), true).fromScenario(scenario, scenario.name());
    }

    private Game fromWads() {
        if (!spec.parameters().isEmpty()) {
            throw new BadInputException("--param sets a scenario's parameters, and no scenario is named.");
        }
        readIwad();
        WadStack wads = files.wads();
        var editions = new Editions(files.iwad(), files.pwads(), notices);
        Demo played = demo();
        Content content = content(
                editions.edition,
                editions.version,
                Tables.STOCK,
                tables -> new WadMaps(wads, tables, editions.edition == Content.Edition.DOOM_2),
                played);
        var start = new StartOptions(switches, content, notices);
        Demo demo = played == null ? Demo.of(start.warping(editions.firstMap), List.of()) : start.playing(played);
        LevelMap map = start.firstMap(demo.options());
        if (footerFiles != null) {
            boolean mapIsTheIwads = files.pwads().stream().noneMatch(wad -> wad.has(map.name));
            footerFiles.checkIwad(files.resolved().iwad(), mapIsTheIwads, notices);
        }
        return new Game(files.resolved(), files.name(), content, demo, notices, files.sources(), wads);
    }

    private Game fromScenario(Scenario scenario, String resolvedName) {
        if (spec.iwad() != null) {
            readIwad();
        }
        if (spec.warp() != null || !Editions.mapsOfLast(files.pwads()).isEmpty()) {
            notices.add(Notice.warning("A scenario has a map of its own, so -warp and the maps of PWADs are ignored."));
        }
        switches = spec.with(WorldSpec.Flag.NO_DEH);
        Content own = scenario.content();
        Demo played = demo();
        Content content = content(own.edition(), own.version(), own.tables(), tables -> own.maps(), played);
        var start = new StartOptions(switches, content, notices);
        Demo demo = played == null
                ? Demo.of(
                        start.overriding(scenario.options()),
                        scenario.inputs().stream()
                                .map(command -> new TicCommand[] {command})
                                .toList())
                : start.playing(played);
        notices.addAll(scenario.notices());
        notices.addAll(scenario.map().notices);
        return new Game(
                files.resolved().withScenario(resolvedName).withParameters(scenario.overrides()),
                scenario.title(),
                content,
                demo,
                notices,
                files.sources(),
                files.wads(),
                scenario);
    }

    private void readIwad() {
        Optional<Boolean> footerWantsDoom2 = footerFiles == null ? Optional.empty() : footerFiles.wantsDoom2();
        files.readIwad(
                footerWantsDoom2.orElse(
                        recorded == null || recorded.demo().options().episode() <= 1),
                footerFiles != null);
    }

    private @Nullable Demo demo() {
        String name = spec.demo();
        return name == null
                ? null
                : recorded != null ? recorded.demo() : DemoFinder.inLumps(name, files.wads(), notices);
    }

    /** Settles the version and the patches, by the user's switches and the footer's. */
    private Content content(
            Content.Edition edition,
            GameVersion usual,
            Tables base,
            Function<Tables, MapLibrary> maps,
            @Nullable Demo demo) {
        DemoFooter written = demo == null ? null : demo.footer();
        FooterSwitches footer = written == null ? null : new FooterSwitches(written, notices);
        switches = footer == null ? switches : footer.addTo(switches);
        PatchReader.Patched patched = files.patch(base, switches.flags());
        return new Content(
                edition,
                Objects.requireNonNullElse(switches.version(), usual),
                patched.tables(),
                maps.apply(patched.tables()),
                footer == null ? Port.DOOM : footer.port(files.pwads(), patched.parTimes()));
    }
}
