package org.ticscope.sim.debug.experiment;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.plugin.Plugins;

/**
 * One of the minds that an experiment compares.
 *
 * @param giving the changes that give it to some monsters of a world
 */
public record Entrant(String name, BiFunction<BrainFile.Takers, World, List<Change>> giving) {
    /** Doom's own AI. */
    public static final Entrant DOOM = new Entrant(
            "doom",
            (takers, world) -> takers.mobjs().stream()
                    .filter(mobj -> Brain.conductIn(world, mobj) != null)
                    .flatMap(mobj -> Plugins.parts(BrainFile.class).stream().map(kind -> kind.takingBack(mobj)))
                    .toList());

    public static Entrant of(String name, Path file) {
        BrainFile reader = BrainFile.readerOf(file);
        return new Entrant(name, (takers, world) -> reader.giving(file, takers, world));
    }
}
