package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Parameter;
import org.ticscope.sim.scenario.Scenario;

/** A game, with what the names of its scene stand for if it has one. Any thread may use it. */
public final class Setting {
    private final String name;

    private final Game game;
    private volatile @Nullable World start;
    private final Map<String, Optional<Object>> meanings = new ConcurrentHashMap<>();

    public Setting(String name, Scenario scenario) {
        this(name, GameLoader.open(scenario));
        firstWorld();
    }

    public Setting(Game game) {
        this(game.title(), game);
    }

    private Setting(String name, Game game) {
        this.name = name;
        this.game = game;
    }

    public String name() {
        return name;
    }

    public Scenario scenario() {
        return Objects.requireNonNull(game.scenario());
    }

    public Game game() {
        return game;
    }

    public Moment start() {
        return new Moment(this, new Run(game, Inputs.NONE), Cursor.START, firstWorld());
    }

    /** An expression for a subject: its name in the scene, or else its number. */
    public String wordFor(Subject subject, World world) {
        Mobj mobj = subject.mobjIn(world);
        Subject meant = mobj == null ? subject : Subject.mobj(mobj.id);
        if (mobj != null && mobj.equals(world.players[0].mobj)) {
            return "player";
        }
        String function =
                meant.isThinker() ? "mobj" : Values.wordFor(meant.kind().name());
        return names().stream()
                .filter(word -> !Scope.isReserved(word) && meaningOf(word).equals(Optional.of(meant)))
                .findFirst()
                .orElse(function + "(" + meant.number() + ")");
    }

    /** Those of the scene's names that can be written without quotes. */
    List<String> names() {
        Scenario scenario = game.scenario();
        return scenario == null
                ? List.of()
                : Stream.concat(scenario.parameters().stream().map(Parameter::name), scenario.cast().names().stream())
                        .filter(word -> word.matches("[A-Za-z_][\\w-]+")
                                && meaningOf(word).isPresent())
                        .toList();
    }

    /** The world at tic 0, only to look at. */
    public World firstWorld() {
        World world = start;
        if (world == null) {
            world = game.start();
            start = world;
        }
        return world;
    }

    /** The parameter, thing or place of this name. */
    Optional<Object> meaningOf(String word) {
        return meanings.computeIfAbsent(word, this::lookUp);
    }

    private Optional<Object> lookUp(String word) {
        Scenario scenario = game.scenario();
        if (scenario == null) {
            return Optional.empty();
        }
        return scenario.parameters().stream()
                .filter(parameter -> parameter.name().equals(word))
                .findFirst()
                .<Object>map(parameter -> parameter.value().matches("-?\\d+")
                        ? (Object) Double.valueOf(parameter.value())
                        : parameter.value())
                .or(() -> scenario.cast().mobj(firstWorld(), word).map(mobj -> Subject.mobj(mobj.id)))
                .or(() -> scenario.cast().place(word).map(point -> new Position(point.x(), point.y())));
    }
}
