package org.ticscope.app.shell.window;

import java.util.List;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** Overlays, panels and the theme. */
final class ViewCommands {
    private ViewCommands() {}

    static void install(Workbench bench, Shell shell) {
        shell.addSubmenu(
                MenuPlace.VIEW_SHOW,
                "Overlays",
                () -> switchable(bench).stream()
                        .map(overlay -> switchOf(bench, overlay))
                        .toList());
        shell.addSubmenu(
                MenuPlace.VIEW_SHOW,
                "Panels",
                () -> bench.panels().all().stream()
                        .map(spec -> panelSwitch(bench, spec))
                        .toList());
        shell.addCommand(
                        MenuPlace.VIEW_SHOW,
                        "map-only",
                        "Map only",
                        () -> bench.changeSetting(Workspace.MAP_ONLY, isMapOnly(bench) ? null : "on"))
                .keys("Shortcut+M")
                .checkedWhen(() -> isMapOnly(bench));
        shell.addCommand(
                        MenuPlace.VIEW_SHOW,
                        "tall-dock",
                        "Tall bottom panel",
                        () -> bench.changeSetting(
                                Workspace.BOTTOM_DOCK, Workspace.isTall(bench.view()) ? null : "tall"))
                .keys("T")
                .checkedWhen(() -> Workspace.isTall(bench.view()));
        shell.addCommand(
                MenuPlace.VIEW_SHOW,
                "reset-view",
                "Reset the view",
                () -> bench.changeView(view -> View.DEFAULT.withSelection(view.selection())));
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "raw-numbers",
                        "Raw numbers",
                        () -> bench.changeView(view -> view.withRawNumbers(!view.rawNumbers())))
                .keys("X")
                .help("Shows fixed point, angles and flags in hex, as Doom stores them.")
                .checkedWhen(() -> bench.view().rawNumbers());
        installTheme(bench, shell);
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "full-screen",
                        "Full screen",
                        () -> shell.stage().setFullScreen(!shell.stage().isFullScreen()))
                .keys("Shortcut+Shift+F")
                .checkedWhen(() -> shell.stage().isFullScreen());
    }

    static List<Overlay> switchable(Workbench bench) {
        return bench.overlays().stream()
                .filter(overlay -> overlay.kind() != Overlay.Switch.ALWAYS_ON)
                .toList();
    }

    /** The first nine overlays have a digit for a key. */
    static Command switchOf(Workbench bench, Overlay overlay) {
        var command = new Command(
                        "overlay-" + overlay.name(),
                        overlay.title(),
                        () -> bench.switchOverlay(overlay.name(), !overlay.isOn(bench.view())))
                .help(overlay.help())
                .checkedWhen(() -> overlay.isOn(bench.view()));
        int digit = switchable(bench).indexOf(overlay) + 1;
        return digit <= 9 ? command.keys(Integer.toString(digit)) : command;
    }

    /** A panel that is open behind another comes to the front rather than closing. */
    private static Command panelSwitch(Workbench bench, PanelSpec spec) {
        return Command.of(spec.title(), () -> {
                    boolean inTab = spec.dock() != Dock.STRIP
                            && bench.panels().openIn(bench.view(), spec.dock()).contains(spec);
                    boolean inFront = !inTab
                            ? bench.panels().isOpen(bench.view(), spec.name())
                            : bench.panels().frontOf(bench.view(), spec.dock()).orElse(null) == spec;
                    bench.changeView(view -> inFront
                            ? bench.panels().hiding(view, spec.name())
                            : bench.panels().showing(view, spec.name()).withSetting(Workspace.MAP_ONLY, null));
                })
                .checkedWhen(() -> bench.panels().isOpen(bench.view(), spec.name()));
    }

    private static boolean isMapOnly(Workbench bench) {
        return bench.view().setting(Workspace.MAP_ONLY, "").equals("on");
    }

    private static void installTheme(Workbench bench, Shell shell) {
        Theme theme = bench.theme();
        Settings settings = bench.settings();
        theme.paletteProperty().set(savedPalette(settings));
        theme.largeTypeProperty().set(settings.get("type", "usual").equals("large"));
        theme.onChange(() -> {
            settings.put("theme", theme.palette() == Palette.LIGHT ? "light" : "dark");
            settings.put("type", theme.largeTypeProperty().get() ? "large" : "usual");
        });
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "light-theme",
                        "Light theme",
                        () -> theme.paletteProperty()
                                .set(theme.palette() == Palette.DARK ? Palette.LIGHT : Palette.DARK))
                .keys("Shortcut+T")
                .checkedWhen(() -> theme.palette() == Palette.LIGHT);
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "large-type",
                        "Large type, for a projector",
                        () -> theme.largeTypeProperty()
                                .set(!theme.largeTypeProperty().get()))
                .keys("Shortcut+Shift+T")
                .checkedWhen(() -> theme.largeTypeProperty().get());
    }

    static Palette savedPalette(Settings settings) {
        return settings.get("theme", "dark").equals("light") ? Palette.LIGHT : Palette.DARK;
    }
}
