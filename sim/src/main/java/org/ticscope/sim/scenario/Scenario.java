package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchReader;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** A compiled scenario: a map, how the game starts on it, and the player's inputs. It never changes. */
public final class Scenario {
    public static final String FILE_EXTENSION = ".scenario";

    private final String name;
    private final String text;
    private final Map<String, String> overrides;
    private final boolean byName;
    private final String title;
    private final String about;
    private final String patch;
    private final List<Parameter> parameters;
    private final SetUp setUp;
    private final SceneNames cast;
    private final LevelMap map;
    private final Content content;
    private final List<TicCommand> inputs;
    private final List<Notice> notices = new ArrayList<>();

    private Scenario(String name, String text, Map<String, String> overrides, boolean byName) {
        this.byName = byName;
        this.name = name;
        this.text = text;
        this.overrides = Map.copyOf(overrides);
        var source = new Source(name, text, new Parameters(overrides));
        var reader = new ScenarioReader(source);
        MapCompiler compiler = reader.read();
        parameters = source.parameters.finish(name);
        title = reader.title.isEmpty() ? name : reader.title;
        about = String.join(" ", reader.about);
        patch = reader.patch;
        setUp = reader.setUp;
        cast = compiler.cast;
        // Blank lines in front make the patch reader's line numbers the scenario's.
        String padded = "\n".repeat(reader.patchLine) + patch;
        Tables tables =
                patch.isBlank() ? Tables.STOCK : PatchReader.applyText(Tables.STOCK, name, padded, notices::add);
        map = compiler.compile(tables, reader.vetoes);
        content = new Content(Content.Edition.DOOM_2, GameVersion.DOOM_1_9, tables, new OnlyMap(map, cast, byName));
        inputs = ScriptRecorder.record(reader.script, this::start, cast);
    }

    /**
     * Compiles a scenario, or refuses it with a {@code BadInputException}.
     *
     * @param name what errors call it
     * @param overrides values for its parameters
     */
    public static Scenario read(String name, String text, Map<String, String> overrides) {
        return new Scenario(name, text, overrides, false);
    }

    public static Scenario read(String name, String text) {
        return read(name, text, Map.of());
    }

    /** A scenario from just a drawing and any other lines: {@code sketch("@..z", "z = zombieman facing west")}. */
    public static Scenario sketch(String drawing, String... statements) {
        return read("sketch", "scenario 1\nmap\n" + drawing + "\nend\n" + String.join("\n", statements));
    }

    /** The same scenario with some parameters set. */
    public Scenario with(Map<String, String> values) {
        Map<String, String> merged = new HashMap<>(overrides);
        merged.putAll(values);
        return new Scenario(name, text, merged, byName);
    }

    /** The same scenario, in whose worlds a mobj goes by its author's name for it: "Guard" rather than "Zombieman 4". */
    public Scenario calledByName() {
        return new Scenario(name, text, overrides, true);
    }

    /** A new world at tic 0, set up. */
    public World start() {
        return start(content, options(), world -> {});
    }

    /** The same with other options, and a chance to listen or set the random index before the level fills. */
    public World start(GameOptions options, Consumer<World> prepare) {
        return start(content, options, prepare);
    }

    /** The same with other tables or another version of Doom. The content must hold this scenario's map. */
    public World start(Content otherContent, GameOptions options, Consumer<World> prepare) {
        World world = World.start(otherContent, options, fresh -> {
            fresh.randomIndex = setUp.randomIndex();
            prepare.accept(fresh);
        });
        setUp.applyTo(world);
        cast.setUp(world);
        return world;
    }

    /** Runs a world on by some tics, with the script's inputs. */
    public World play(World world, int tics) {
        for (int i = 0; i < tics; i++) {
            world.tick(world.tic < inputs.size() ? inputs.get(world.tic) : TicCommand.IDLE);
        }
        return world;
    }

    /** The mobj of a name that must be there; see {@link SceneNames}. */
    public Mobj mobj(World world, String thingName) {
        return cast.mobj(world, thingName)
                .orElseThrow(
                        () -> new BadInputException(name + ": no thing named '" + thingName + "' is in the world"));
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public String title() {
        return title;
    }

    public String about() {
        return about;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** The parameters that its user has set. */
    public Map<String, String> overrides() {
        return overrides;
    }

    /** What was ignored in its patch. */
    public List<Notice> notices() {
        return List.copyOf(notices);
    }

    public SceneNames cast() {
        return cast;
    }

    public LevelMap map() {
        return map;
    }

    public Content content() {
        return content;
    }

    public GameOptions options() {
        return setUp.options();
    }

    /** The first player's command for each tic of the script. After them the player stands still. */
    public List<TicCommand> inputs() {
        return inputs;
    }

    /** The text of its DeHackEd patch, or "". */
    public String patch() {
        return patch;
    }

    /** The set-up that no WAD can express. If there is any, a run of this scenario counts as edited. */
    public List<String> edits() {
        return setUp.edits();
    }

    public boolean usesExtensions() {
        return setUp.usesPlugins();
    }

    /** The names of the scenario that a world was started from, if it was. */
    public static Optional<SceneNames> castOf(World world) {
        return world.content.maps() instanceof OnlyMap scene ? Optional.of(scene.cast) : Optional.empty();
    }

    /** An exit leads back to the same map. */
    private record OnlyMap(LevelMap only, SceneNames cast, boolean byName) implements MapLibrary {
        @Override
        public Optional<String> givenName(int thingNumber, int mobjId) {
            return byName
                    ? cast.nameOf(thingNumber)
                            .map(given -> English.capital(given.replace('-', ' '))
                                    + (cast.thingNumbers(given).size() > 1 ? " " + mobjId : ""))
                    : Optional.empty();
        }

        @Override
        public List<String> names() {
            return List.of(only.name);
        }

        @Override
        public LevelMap map(String name) {
            return only;
        }
    }
}
