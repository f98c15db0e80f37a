package org.ticscope.app.features.scenes;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.scenario.Scenario;

/** Keeps the editor's scene on the map, except where that would drop something that the user has done there. */
final class SceneOnMap {
    private final Workbench bench;
    private @Nullable Game built;
    /** The game on the map that stands for the editor's text, though perhaps an earlier one. */
    private @Nullable Game own;

    private Inputs kept = Inputs.NONE;
    private Inputs droppable = Inputs.NONE;
    private boolean wanted;

    SceneOnMap(Workbench bench) {
        this.bench = bench;
        // A scene that came from a file is reloaded when it is saved, and is still the editor's.
        bench.onOpened(() -> {
            if (own != null
                    && !own.sources().isEmpty()
                    && own.spec().equals(bench.game().spec())) {
                own = bench.game();
            }
        });
    }

    /** The next scene that is built takes the map, if the user agrees to leave what is there. */
    void takeTheMap() {
        wanted = true;
        own = null;
    }

    /** Says that the editor's text is that of the scene on the map. */
    void adopt() {
        wanted = false;
        own = bench.game();
        kept = Inputs.NONE;
    }

    /** Notes that a run's edits have been written into the text, as far as they can be. */
    void kept(Run run) {
        kept = run.inputs();
    }

    /** Notes that the text has all of a run's edits. */
    void mayDrop(Run run) {
        droppable = new Inputs(run.inputs().edits(), null);
    }

    int editsToKeep() {
        List<Edit> edits = inputs().edits();
        return bench.game() != own || !Collections.disjoint(kept.edits(), edits) ? 0 : edits.size();
    }

    boolean isBehind() {
        return built != null && !textOf(built).equals(textOf(bench.game()));
    }

    void follow(Game game) {
        built = game;
        if (wanted) {
            wanted = false;
            showAnyway();
        } else if (bench.game() == own
                && isBehind()
                && (inputs().equals(droppable)
                        || (inputs().equals(Inputs.NONE)
                                && bench.frame().branches().size() == 1))) {
            install(game);
        }
    }

    void showAnyway() {
        Game game = built;
        if (game != null) {
            bench.leave(() -> install(game));
        }
    }

    private void install(Game game) {
        var session = new Session(game);
        boolean same = bench.game() == own;
        if (same) {
            session.setNotes(bench.frame().notes());
        }
        bench.install(
                new Opened(
                        session,
                        bench.view().withSelection(null).withCamera(null).withFollow(false)),
                () -> {
                    own = game;
                    kept = Inputs.NONE;
                    droppable = Inputs.NONE;
                    if (!same) {
                        ScenesFeature.showEditor(bench);
                    }
                });
    }

    private Inputs inputs() {
        return bench.settledFrame().run().inputs();
    }

    private static String textOf(Game game) {
        Scenario scenario = game.scenario();
        return scenario == null ? "" : scenario.text().stripLeading();
    }
}
