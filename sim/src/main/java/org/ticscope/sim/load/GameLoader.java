package org.ticscope.sim.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.TicCommand;
import org.ticscope.sim.wad.WadStack;

/** Opens what a {@link WorldSpec} names. */
public final class GameLoader {
    private final WorldSpec spec;
    private final List<Notice> notices = new ArrayList<>();
    private final GameFiles files;

    private GameLoader(WorldSpec spec, IwadFinder finder) {
        this.spec = spec;
        this.files = new GameFiles(spec, finder, notices);
    }

    /** Reads the files and the first map, or throws a {@link BadInputException} that says why it cannot. */
    public static Game open(WorldSpec spec) {
        return open(spec, IwadFinder.onThisComputer());
    }

    static Game open(WorldSpec spec, IwadFinder finder) {
        var loader = new GameLoader(spec, finder);
        boolean namesDoomFiles =
                spec.iwad() != null || !spec.files().isEmpty() || spec.demo() != null || spec.warp() != null;
        if (spec.scenario() == null && namesDoomFiles) {
            return loader.fromWads();
        }
        String name = Objects.requireNonNullElse(spec.scenario(), Scenarios.DEFAULT);
        String text = Scenarios.textOf(name);
        return loader.fromScenario(Scenario.read(name, text, spec.parameters()), loader.files.scenarioFile(name));
    }

    /** A game from a scenario that is already in memory. */
    public static Game open(Scenario scenario) {
        return open(WorldSpec.ofScenario(scenario.name()), scenario);
    }

    /** The same, with the rest of a spec: its IWAD for sprites, and its patches, demo, skill and flags. */
    public static Game open(WorldSpec spec, Scenario scenario) {
        return new GameLoader(spec, IwadFinder.onThisComputer()).fromScenario(scenario, scenario.name());
    }

    private Game fromWads() {
        if (!spec.parameters().isEmpty()) {
            throw new BadInputException("--param sets a scenario's parameters, and no scenario is named.");
        }
        files.readPwads();
        Demo recorded = files.readDemoFile();
        files.readIwad(recorded);
        WadStack wads = files.wads();
        Editions editions = new Editions(files.iwad(), files.pwads(), notices);
        Tables tables = files.patch(Tables.STOCK, true);
        var content = new Content(
                editions.edition,
                Objects.requireNonNullElse(spec.version(), editions.version),
                tables,
                new WadMaps(wads, tables, editions.edition == Content.Edition.DOOM_2));
        var start = new StartOptions(spec, content, notices);
        Demo demo = spec.demo() == null
                ? Demo.of(start.warping(editions.firstMap), List.of())
                : start.playing(recorded != null ? recorded : files.readDemoLump());
        LevelMap map = start.firstMap(demo.options());
        return new Game(
                files.resolved(), files.title() + " · " + map.name, content, demo, notices, files.sources(), wads);
    }

    private Game fromScenario(Scenario scenario, String resolvedName) {
        files.readPwads();
        Demo recorded = files.readDemoFile();
        if (spec.iwad() != null) {
            files.readIwad(recorded);
        }
        Content own = scenario.content();
        var content = new Content(
                own.edition(),
                Objects.requireNonNullElse(spec.version(), own.version()),
                files.patch(own.tables(), false),
                own.maps());
        var start = new StartOptions(spec, content, notices);
        Demo demo = spec.demo() == null
                ? Demo.of(
                        start.overriding(scenario.options()),
                        scenario.inputs().stream()
                                .map(command -> new TicCommand[] {command})
                                .toList())
                : start.playing(recorded != null ? recorded : files.readDemoLump());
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
}
