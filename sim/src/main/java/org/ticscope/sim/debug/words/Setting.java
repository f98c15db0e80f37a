package org.ticscope.sim.debug.words;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** A scene, compiled for one student, with what its names stand for. */
public final class Setting {
    private final String name;
    private final Scenario scenario;
    private final Game game;
    private final World start;
    private final Map<String, Optional<Object>> meanings = new ConcurrentHashMap<>();

    public Setting(String name, Scenario scenario) {
        this.name = name;
        this.scenario = scenario;
        this.game = GameLoader.open(scenario);
        this.start = game.start();
    }

    public String name() {
        return name;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Game game() {
        return game;
    }

    public Moment start() {
        return new Moment(this, new Run(game, Inputs.NONE), Cursor.START, start);
    }

    /** The parameter, thing or place of this name. */
    Optional<Object> meaningOf(String word) {
        return meanings.computeIfAbsent(word, this::lookUp);
    }

    private Optional<Object> lookUp(String word) {
        return scenario.parameters().stream()
                .filter(parameter -> parameter.name().equals(word))
                .findFirst()
                .<Object>map(parameter -> parameter.value().matches("-?\\d+")
                        ? (Object) Double.valueOf(parameter.value())
                        : parameter.value())
                .or(() -> scenario.cast().mobj(start, word).map(mobj -> Subject.mobj(mobj.id)))
                .or(() -> scenario.cast().place(word).map(point -> new Position(point.x(), point.y())));
    }
}
