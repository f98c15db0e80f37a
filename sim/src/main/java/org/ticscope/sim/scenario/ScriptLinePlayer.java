package org.ticscope.sim.scenario;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/** Turns a line of script into the player's commands, starting in the middle of a run. */
public final class ScriptLinePlayer {
    private ScriptLinePlayer() {}

    /** The commands for a script such as "face guard, fire 20", from the world's next tic on. The world is not changed. */
    public static List<TicCommand> of(String script, World from, SceneNames cast) {
        var source = new Source("script", "script " + script, new Parameters(Map.of()));
        LineWords words = Objects.requireNonNull(source.nextStatement());
        words.expect("script");
        return ScriptRecorder.record(Script.read(words, source), from::copy, cast);
    }
}
