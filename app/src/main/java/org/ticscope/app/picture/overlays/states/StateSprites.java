package org.ticscope.app.picture.overlays.states;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.wad.Sprites;

/** The pictures of one game's states, seen from the front. It belongs to the session's thread. */
final class StateSprites {
    private final Game game;
    private final Sprites sprites;
    private final IdentityHashMap<int[], Bitmap> bitmaps = new IdentityHashMap<>();

    StateSprites(Game game) {
        this.game = game;
        sprites = new Sprites(game.wads());
    }

    boolean isFor(Game other) {
        return game == other;
    }

    /** By state number. With no IWAD there are none. */
    Map<Integer, Bitmap> of(StateGraph graph) {
        Map<Integer, Bitmap> found = new HashMap<>();
        for (StateGraph.Lane lane : graph.lanes()) {
            for (State state : lane.states()) {
                sprites.picture(Tables.SPRITES.get(state.sprite()), state.frame(), 0)
                        .ifPresent(picture -> found.put(
                                state.number(),
                                bitmaps.computeIfAbsent(
                                        picture.argb(), argb -> new Bitmap(picture.width(), picture.height(), argb))));
            }
        }
        return Map.copyOf(found);
    }
}
