package org.ticscope.app.features.mindview;

import java.util.List;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.mind.file.MindFile;
import org.ticscope.sim.play.Mobj;

/** The Mind panel. */
public final class MindViewFeature implements Feature {
    static final String PANEL = "mind";

    @Override
    public List<PanelPicture> pictures() {
        return List.of(new PanelPicture(PANEL, (session, frame, view) -> {
            MindPicture whole = MindPicture.of(frame, view);
            return whole.picture()
                    .reflowing((width, height) -> whole.inRoom(width).picture());
        }));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel(PANEL, "Mind", Dock.BOTTOM, () -> new MindPanel(bench));
        shell.addCommand(MenuPlace.LAB_WORKSHOP, "watch-mind", "Watch a mind think", () -> bench.showTall(PANEL))
                .help("Draws the selected monster's tree, states, scores or plan as they run.");
        shell.addMapMenu(point -> {
            Mobj mobj = point.mobjIn(bench.world());
            return mobj == null || MindFile.of(bench.world(), mobj.id).isEmpty()
                    ? List.of()
                    : List.of(Command.of("Watch its mind think", () -> {
                        bench.select(Subject.mobj(mobj.id));
                        bench.showTall(PANEL);
                    }));
        });
    }
}
