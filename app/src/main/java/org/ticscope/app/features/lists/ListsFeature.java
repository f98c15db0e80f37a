package org.ticscope.app.features.lists;

import java.util.List;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.EditorDraft;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.ailist.code.ListFiles;

/** AI lists, path search and steering. */
public final class ListsFeature implements Feature {
    static final String LISTS_PANEL = "ai-lists";
    static final String MOVEMENT_PANEL = "movement";

    private final RaceOverlay race = new RaceOverlay();

    @Override
    public List<Overlay> overlays() {
        return List.of(new StageOverlay(), new SearchOverlay(), race);
    }

    @Override
    public List<PanelPicture> pictures() {
        return List.of(new PanelPicture(LISTS_PANEL, (session, frame, view) -> ListingPicture.of(frame, view)));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var draft = new ListsDraft(bench);
        shell.offer(EditorDraft.class, draft);
        var files = new ListFileActions(bench, shell, draft);
        var actions = new ListActions(bench);
        shell.addPanel(LISTS_PANEL, "AI lists", Dock.BOTTOM, () -> new ListsPanel(bench, draft, files, actions));
        shell.addPanel(MOVEMENT_PANEL, "Movement", Dock.BOTTOM, () -> new MovementPanel(bench, race));
        shell.addCommand(MenuPlace.LAB_WORKSHOP, "ai-lists", "Write AI lists", () -> bench.showPanel(LISTS_PANEL))
                .help("Script any monster with Perfect Dark's commands.");
        shell.addCommand(MenuPlace.LAB_WORKSHOP, "movement", "Compare movement", () -> bench.showPanel(MOVEMENT_PANEL))
                .help("Race Doom's chase against steering and A*.");
        shell.addCommand(MenuPlace.RUN_STEP, "next-command", "Next AI list command", () -> actions.step(true))
                .keys("F4")
                .enabledWhen(actions::canStep);
        shell.addCommand(MenuPlace.RUN_BACK, "previous-command", "Previous AI list command", () -> actions.step(false))
                .keys("Shift+F4")
                .enabledWhen(actions::canStep);
        shell.addMapMenu(actions::mapMenu);
        shell.addOpener(ListFiles.EXTENSION, files::open);
        bench.beforeLeaving(files::askAboutDraft);
        bench.frameProperty().addListener((property, old, now) -> actions.stopAtNewSoftLock(old, now));
    }
}
