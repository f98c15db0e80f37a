package org.ticscope.app.features.eyes;

import java.util.List;
import org.ticscope.app.picture.eyes.EyesFigure;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;

/** Through its eyes. Nothing is built or read until the view asks for the picture. */
public final class EyesFeature implements Feature {
    @Override
    public List<PanelPicture> pictures() {
        var figure = new EyesFigure();
        return List.of(new PanelPicture(EyesPlace.PANEL, (session, frame, view) -> figure.alone(frame, view)));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel(EyesPlace.PANEL, "Eyes", Dock.RIGHT, () -> new EyesPanel(bench, false));
        shell.addMapInset(new EyesInset(bench));
        shell.addCommand(
                        MenuPlace.VIEW_SHOW,
                        "eyes",
                        "Through its eyes",
                        () -> bench.changeView(view ->
                                (EyesPlace.of(view) == EyesPlace.OFF ? EyesPlace.INSET : EyesPlace.OFF).in(view)))
                .keys("V")
                .help("Shows what the player, or any monster, sees.")
                .checkedWhen(() -> EyesPlace.of(bench.view()) != EyesPlace.OFF);
        shell.addCommand(
                        MenuPlace.VIEW_SHOW,
                        "eyes-main",
                        "Eyes in place of the map",
                        () -> bench.changeView(EyesFeature::swapped))
                .keys("Shift+V")
                .checkedWhen(() -> EyesPlace.of(bench.view()) == EyesPlace.MAIN);
        shell.addMapMenu(point -> {
            Mobj mobj = point.mobjIn(bench.world());
            return mobj == null
                    ? List.of()
                    : List.of(Command.of(
                            "Look through its eyes",
                            () -> bench.changeView(view -> {
                                boolean shown = EyesPlace.of(view) != EyesPlace.OFF
                                        || bench.panels().isOpen(view, EyesPlace.PANEL);
                                return (shown ? view : EyesPlace.INSET.in(view))
                                        .withSetting(
                                                EyesPlace.WHOSE,
                                                Subject.mobj(mobj.id).toString());
                            })));
        });
    }

    static View swapped(View view) {
        return (EyesPlace.of(view) == EyesPlace.MAIN ? EyesPlace.INSET : EyesPlace.MAIN).in(view);
    }
}
