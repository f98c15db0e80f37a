package org.ticscope.sim.shrink;

import java.nio.file.Path;
import java.util.List;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.load.Game;

/**
 * No reproduction was found, so the level is kept as it was played.
 *
 * @param isLesser whether it was a finding of a kind that is never staged
 */
public record Unshrunk(Investigation investigation, boolean isLesser) implements Shrunk {
    @Override
    public String verdict() {
        return "No small reproduction was found. "
                + (isLesser
                        ? "Only crushed ghosts and overflows are staged afresh, and the player's own commands do not show this within a minute of a pistol start."
                        : "No staging of a few things showed the same bug at the same place within a minute.");
    }

    @Override
    public List<String> kept() {
        Game game = investigation.game();
        boolean alone = investigation.run().worldAt(investigation.cursor().tic()).level.serial == 1;
        return List.of(
                alone
                        ? "An investigation of " + game.title() + ", which opens at the bug."
                        : "An investigation of the whole run, since its level does not play the same alone. It opens at the bug.");
    }

    @Override
    public List<Path> write(Path folder) {
        Path file = folder.resolve(STEM + InvestigationFile.EXTENSION);
        InvestigationFile.save(investigation, file);
        return List.of(file);
    }
}
