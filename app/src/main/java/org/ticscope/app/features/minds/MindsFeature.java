package org.ticscope.app.features.minds;

import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.InspectorSection;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.SourceBeside;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.plugin.Plugins;

/** Minds: their editor and log, the ways to give them, and their source beside a decision. */
public final class MindsFeature implements Feature {
    static final String EDITOR = MindEditor.PANEL;
    static final String LOG = "mind-log";

    @Override
    public List<Overlay> overlays() {
        return List.of(new PlacesOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var drafts = new MindDrafts(bench);
        var runs = new MindRuns(bench, shell, drafts);
        var files = new MindFiles(bench, shell, drafts, runs);
        var menus = new MindMenus(bench, drafts, runs, files);
        shell.offer(MindEditor.class, new LessonMinds(bench, drafts));
        shell.offer(SourceBeside.class, new ThinkingView(bench, drafts));
        shell.addPanel(EDITOR, "Minds", Dock.BOTTOM, () -> new MindEditorPanel(bench, drafts, runs, files, menus));
        shell.addPanel(LOG, "Log", Dock.BOTTOM, () -> new LogPanel(bench));
        shell.addCommand(MenuPlace.LAB_WORKSHOP, "write-mind", "Write a mind", () -> edit(bench, drafts))
                .keys("Shortcut+E")
                .help("Drive a monster with a behaviour tree, a state machine, or your own Java or Python.");
        shell.addSubmenu(MenuPlace.LAB_WORKSHOP, "Give the selection a mind", menus::forSelection)
                .enabledWhen(() -> !menus.forSelection().isEmpty());
        shell.addMapMenu(point -> menus.forMobj(point.mobjIn(bench.world())));
        shell.addInspectorSection(new InspectorSection(
                "",
                InspectorSection.Place.TOP,
                (world, subject) -> MindMenus.canHaveOne(subject.mobjIn(world)),
                () -> new MindRow(drafts, menus)));
        Plugins.parts(MindForm.class).forEach(form -> shell.addOpener(form.ending(), files::open));

        var watching = new Timeline(new KeyFrame(Duration.millis(100), tick -> files.lookForChanges()));
        watching.setCycleCount(Animation.INDEFINITE);
        watching.play();
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            watching.stop();
            drafts.keepUnsaved();
        });
    }

    /** Opens the editor, at the selected monster's mind if it has one. */
    private static void edit(Workbench bench, MindDrafts drafts) {
        Seat seat = Minds.in(bench.world()).seatOf(Mobj.idOf(bench.view().selectedMobj(bench.world())));
        Optional.ofNullable(seat == null ? null : drafts.named(seat.mind)).ifPresent(drafts::choose);
        bench.showTall(EDITOR);
    }
}
