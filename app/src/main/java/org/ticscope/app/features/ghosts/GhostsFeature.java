package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.InspectorSection;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.extension.fixes.SetFix;
import org.ticscope.sim.play.Mobj;

/** The ghost lab. */
public final class GhostsFeature implements Feature {
    private final GhostResults discoveries = new GhostResults();

    @Override
    public List<Overlay> overlays() {
        return List.of(new ChainOverlay(discoveries), new RiskOverlay(discoveries), new AllGhostsOverlay());
    }

    @Override
    public List<PanelPicture> pictures() {
        return List.of(new PanelPicture(
                MemoryPanel.NAME,
                (session, frame, view) -> discoveries
                        .chosen(frame, view)
                        .map(Finding::memory)
                        .map(memory -> MemoryPanel.pictureOf(memory, memory.doneBy(frame.cursor())))
                        .orElse(DiagramPicture.note("The chosen finding, if there is one, touches no memory."))));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var lab = new GhostsModel(bench, discoveries);
        var audits = new AuditModel(bench, shell, discoveries);
        var exports = new ExportActions(bench, shell);
        var shrinking = new ShrinkSheet(bench, shell);
        Consumer<Finding> compare = finding -> SideBySide.open(bench, shell, finding);
        shell.addPanel(
                FindingsPanel.NAME,
                "Ghosts",
                Dock.RIGHT,
                () -> new FindingsPanel(bench, lab, compare, shrinking::shrink, exports::finding));
        shell.addPanel(BoxPanel.NAME, "Ghost's box", Dock.BOTTOM, () -> new BoxPanel(bench, lab));
        shell.addPanel(MemoryPanel.NAME, "Memory", Dock.BOTTOM, () -> new MemoryPanel(bench, lab));
        shell.addPanel(AuditPanel.NAME, "Audit", Dock.RIGHT, () -> new AuditPanel(audits, lab, shrinking));

        List.of(
                        new Command("find-ghosts", "Find ghosts in this run", lab::show)
                                .help("Plays the whole run, and explains each ghost and overflow."),
                        new Command(
                                        "why-ghost",
                                        "Why is this a ghost?",
                                        () -> lab.explain(bench.view().selectedThinker()))
                                .enabledWhen(() -> isGhost(bench.selectedMobj())),
                        new Command(
                                        "shrink-finding",
                                        "Shrink a ghost to a small reproduction",
                                        () -> lab.withChosen(shrinking::shrink))
                                .help("Makes a small map and a short demo that show the same bug at the same place."),
                        new Command("audit-map", "Audit this map for ghosts", audits::start)
                                .help(
                                        "Ranks the places that risk a ghost, and finds monsters that can never wake or leave."),
                        Command.submenu(
                                "Write a mapper's report",
                                () -> List.of(
                                        new Command("report-map", "On this map…", () -> audits.report(false)),
                                        new Command("report-all-maps", "On every map…", () -> audits.report(true))
                                                .enabledWhen(() -> bench.game().scenario() == null))),
                        Command.submenu("Reproduce a ghost bug", () -> Reproductions.commands(bench, lab)),
                        Command.submenu("Fix a bug (not Doom)", () -> fixSwitches(bench)))
                .forEach(command -> shell.addCommand(MenuPlace.LAB_GHOSTS, command));
        shell.addCommand(MenuPlace.FILE_EXPORT, "export-wad", "Export scenario as a WAD…", exports::wad)
                .enabledWhen(() -> bench.game().scenario() != null);
        shell.addCommand(MenuPlace.FILE_EXPORT, "export-demo", "Export run as a demo…", exports::demo);

        shell.addMapMenu(point -> {
            Mobj mobj = point.mobjIn(bench.world());
            return mobj != null && isGhost(mobj)
                    ? List.of(Command.of("Why is this a ghost?", () -> lab.explain(mobj.id)))
                    : List.of();
        });
        shell.addInspectorSection(new InspectorSection(
                "Ghost",
                InspectorSection.Place.TOP,
                (world, subject) -> isGhost(subject.mobjIn(world)),
                () -> whyButton(bench, lab)));
    }

    private static boolean isGhost(@Nullable Mobj mobj) {
        return mobj != null && mobj.isGhost();
    }

    private static List<Command> fixSwitches(Workbench bench) {
        return Stream.of(Fix.values())
                .map(fix -> Command.of(
                                "Fix " + fix.bugName(), () -> bench.edit(new SetFix(fix, !fix.isOn(bench.world()))))
                        .help(fix.effect())
                        .checkedWhen(() -> fix.isOn(bench.world())))
                .toList();
    }

    private static Panel whyButton(Workbench bench, GhostsModel lab) {
        Button button = Widgets.button(
                "why-ghost-button",
                "Why is this a ghost?",
                () -> lab.explain(bench.view().selectedThinker()));
        button.setGraphic(new InkIcon(Ink.GHOST));
        HBox row = Widgets.bar(button);
        return new Panel() {
            @Override
            public Node node() {
                return row;
            }

            @Override
            public void refresh(Frame frame, View view) {}
        };
    }
}
