package org.ticscope.app.features.workshop;

import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.InspectorSection;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Subject;

/** The type and state editor, the list of differences from Doom's tables, and the flag browser. */
public final class WorkshopFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel("type", "Type", Dock.BOTTOM, () -> new TypePanel(bench));
        shell.addPanel("patch", "Patch", Dock.BOTTOM, () -> new PatchPanel(bench, shell));
        shell.addPanel("flags", "Flags", Dock.BOTTOM, () -> new FlagsPanel(bench));
        shell.addCommand(
                        MenuPlace.LAB_WORKSHOP, "edit-type", "Edit a type and its states", () -> bench.showTall("type"))
                .icon(Feather.LAYERS)
                .help("Changes what all mobjs of a kind share, as a DeHackEd patch does.");
        shell.addCommand(
                MenuPlace.LAB_WORKSHOP, "show-patch", "Differences from Doom's tables", () -> bench.showPanel("patch"));
        shell.addCommand(
                        MenuPlace.LAB_WORKSHOP,
                        "browse-flags",
                        "Flags of Doom, Heretic and Hexen",
                        () -> bench.showTall("flags"))
                .icon(Feather.FLAG);
        shell.addCommand(
                MenuPlace.FILE_EXPORT,
                "export-patch",
                "Export a DeHackEd patch…",
                () -> PatchPanel.export(bench, shell));
        shell.addInspectorSection(new InspectorSection(
                "",
                InspectorSection.Place.TOP,
                (world, subject) -> subject.kind() == Subject.Kind.MOBJ,
                () -> new ClassLinks(bench)));
    }
}
