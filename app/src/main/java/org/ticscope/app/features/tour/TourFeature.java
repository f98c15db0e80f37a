package org.ticscope.app.features.tour;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

/** The first minute, which a start with nothing to open begins with. */
public final class TourFeature implements Feature {
    /** The command that starts it. */
    public static final String COMMAND = "tour";

    static final String TITLE = "One guard, waking";
    private static final String SCENE = "waking.scenario";

    /** The tour's scene, as its first frame shows it. */
    public static Opened opening() {
        Scenario scene;
        try (InputStream in = Objects.requireNonNull(TourFeature.class.getResourceAsStream(SCENE))) {
            scene = Scenario.read(SCENE, new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .calledByName();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var session = new Session(GameLoader.open(scene));
        return new Opened(session, Tour.watching(Subject.mobj(scene.mobj(session.world(), "guard").id)));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var tour = new Tour(bench, shell);
        shell.addCommand(MenuPlace.HELP, COMMAND, "The first minute", tour::start)
                .help("One monster wakes, and you step through its decision.");
    }
}
