package org.ticscope.app.shell.window;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import org.ticscope.app.shell.mapview.MapView;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;

/** The map, or the panel that has its place, with the docks round it, and the dividers by which they are resized. */
final class Workspace extends Region {
    /** The view's setting that is "on" while the map has the window to itself. */
    static final String MAP_ONLY = "map-only";

    /** The view's setting that is "tall" while the bottom dock has more room than usual. */
    static final String BOTTOM_DOCK = "bottom-dock";

    /** The view's setting that is "tall" while the right dock runs down beside the bottom one. */
    private static final String RIGHT_DOCK = "right-dock";

    /** The view's setting that is "wide" while the left dock has room for writing in. */
    private static final String LEFT_DOCK = "left-dock";

    private static final double DIVIDER = 5;
    private static final double LEAST_DOCK = 110;
    private static final int USUAL_MAP_WIDTH = 20;
    private static final double MAP_SHARE = 0.38;
    /** While the world plays, panels are refreshed less often than the map. Text cannot be read faster anyway. */
    private static final long PLAYING_REFRESH_NANOS = 90_000_000;

    /** With more thinkers than this, panels give more of their time to the map. */
    private static final int CROWD = 3000;

    private static final int PULSES_TO_FIRST_FRAME = 8;

    private final Workbench bench;
    private final MapView map;
    private final LeadingPane leading;
    private final PanelWindows windows;
    private final Map<Dock, Region> dividers = new EnumMap<>(Dock.class);
    private final Map<Dock, DockPane> docks = new EnumMap<>(Dock.class);
    /** The share of the window that the user has dragged a dock to. */
    private final Map<Dock, Double> shares = new EnumMap<>(Dock.class);

    private final Map<Dock, Long> refreshed = new EnumMap<>(Dock.class);
    private final Set<Dock> stale = EnumSet.allOf(Dock.class);
    private boolean rearrange = true;
    private boolean tall;
    private int emptyPulses;

    Workspace(Workbench bench, Shell shell, MapView map, Consumer<Parent> giveKeys) {
        this.bench = bench;
        var panels = new BuiltPanels(bench);
        leading = new LeadingPane(bench, shell, panels);
        windows = new PanelWindows(bench, shell.stage(), panels, giveKeys);
        for (Dock dock : Dock.values()) {
            docks.put(dock, new DockPane(bench, panels, dock));
        }
        this.map = map;
        for (Dock dock : List.of(Dock.LEFT, Dock.RIGHT, Dock.BOTTOM)) {
            dividers.put(dock, divider(dock));
        }
        getChildren().addAll(pane(Dock.LEFT), leading, map, pane(Dock.RIGHT), pane(Dock.BOTTOM));
        getChildren().addAll(dividers.values());
        // Their sizes come from here alone, so what changes inside one need not lay out the others.
        getChildren().forEach(child -> child.setManaged(false));
        getChildren().add(pane(Dock.STRIP));
        setMinSize(0, 0);
        bench.frameProperty().addListener((property, old, now) -> stale.addAll(docks.keySet()));
        bench.sketchesProperty().addListener((property, old, now) -> stale.addAll(docks.keySet()));
        bench.viewProperty().addListener((property, old, now) -> {
            rearrange |= !Workbench.differOnlyInCamera(old, now);
        });
        bench.theme().onChange(() -> {
            rearrange = true;
            requestLayout();
        });
    }

    static boolean isTall(View view) {
        return view.setting(BOTTOM_DOCK, "").equals("tall");
    }

    /** Leaves the docks empty for the first few pulses, so that the map is on screen while their panels are built. */
    void showMapFirst() {
        emptyPulses = PULSES_TO_FIRST_FRAME;
        docks.values().forEach(pane -> pane.reserve(bench.view()));
    }

    void pulse(long now) {
        if (emptyPulses > 0) {
            emptyPulses--;
            return;
        }
        View view = bench.view();
        long interval = PLAYING_REFRESH_NANOS * (bench.world().level.thinkers.size() > CROWD ? 3 : 1);
        boolean atOnce = rearrange || !bench.isPlaying();
        if (rearrange) {
            rearrange = false;
            if (tall != isTall(view)) {
                tall = !tall;
                shares.remove(Dock.BOTTOM);
            }
            requestLayout();
            arrange(view);
            stale.addAll(docks.keySet());
        }
        // In play the docks take turns, longest waiting first, so that no one pulse has them all to lay out.
        List<Dock> due = stale.stream()
                .filter(dock -> atOnce || now - refreshed.getOrDefault(dock, now - interval) >= interval)
                .sorted(Comparator.comparingLong(dock -> refreshed.getOrDefault(dock, now - interval)))
                .limit(atOnce ? docks.size() : 1)
                .toList();
        for (Dock dock : due) {
            stale.remove(dock);
            refreshed.put(dock, now);
            pane(dock).refresh();
            // The strip is light, so the panels that have left their docks share its turn.
            if (dock == Dock.STRIP) {
                leading.refresh();
                windows.refresh();
            }
        }
    }

    /** A panel is taken from where it was before it is put anywhere else. */
    private void arrange(View view) {
        boolean mapOnly = view.setting(MAP_ONLY, "").equals("on");
        PanelSpec leader = mapOnly ? null : bench.panels().leaderOf(view).orElse(null);
        List<PanelSpec> apart = bench.panels().inWindows(view);
        leading.keepOnly(leader);
        windows.keepOnly(apart);
        docks.forEach((dock, pane) -> pane.arrange(view, dock != Dock.STRIP && mapOnly));
        leading.show(leader);
        windows.show(apart);
    }

    @Override
    protected void layoutChildren() {
        double scale = bench.theme().textScale();
        double width = getWidth();
        double wide = Math.max(0, width - 1366);
        boolean besideBottom = bench.view().setting(RIGHT_DOCK, "").equals("tall");
        double strip = pane(Dock.STRIP).isVisible() ? Math.ceil(pane(Dock.STRIP).prefHeight(width)) : 0;
        double height = getHeight() - strip;
        Staging.MapPlace mapPlace = leading.isVisible() ? bench.panels().mapPlace(bench.view()) : null;
        boolean mapBeside = mapPlace == Staging.MapPlace.BESIDE;
        boolean mapBelow = mapPlace == Staging.MapPlace.BELOW;
        double left = sizeOf(
                Dock.LEFT,
                mapBeside,
                width,
                bench.view().setting(LEFT_DOCK, "").equals("wide")
                                && bench.panels().openIn(bench.view(), Dock.LEFT).stream()
                                        .anyMatch(panel -> !panel.usual())
                        ? width * 0.39
                        : mapBeside ? width * besideShare() : Math.min(width * 0.18, (208 + wide * 0.06) * scale));
        double right = sizeOf(
                Dock.RIGHT,
                false,
                width,
                Math.min(width * (besideBottom ? 0.34 : 0.3), ((besideBottom ? 364 : 328) + wide * 0.12) * scale));
        double bottom = sizeOf(
                Dock.BOTTOM, mapBelow, getHeight(), getHeight() * (tall && !mapBelow ? 0.55 : mapBelow ? 0.29 : 0.33));
        double bottomWidth = width - left - (besideBottom ? right : 0);
        pane(Dock.STRIP).resizeRelocate(0, height, width, strip);
        (mapPlace == null ? map : leading).resizeRelocate(left, 0, width - left - right, height - bottom);

        // A map that has given up its place shares a dock's room, or has all of it if the dock is empty.
        double mapHeight = mapBeside ? Math.rint(height * mapShareOf(Dock.LEFT)) : 0;
        double mapWidth = mapBelow ? Math.rint(bottomWidth * mapShareOf(Dock.BOTTOM)) : 0;
        if (mapBeside) {
            map.resizeRelocate(0, 0, left - DIVIDER, mapHeight);
        } else if (mapBelow) {
            map.resizeRelocate(left, height - bottom + DIVIDER, mapWidth, bottom - DIVIDER);
        }
        place(pane(Dock.LEFT), 0, mapHeight, left - DIVIDER, height - mapHeight);
        place(dividerOf(Dock.LEFT), left - DIVIDER, 0, left > 0 ? DIVIDER : 0, height);
        double rightHeight = besideBottom ? height : height - bottom;
        place(pane(Dock.RIGHT), width - right + DIVIDER, 0, right - DIVIDER, rightHeight);
        place(dividerOf(Dock.RIGHT), width - right, 0, right > 0 ? DIVIDER : 0, rightHeight);
        place(pane(Dock.BOTTOM), left + mapWidth, height - bottom + DIVIDER, bottomWidth - mapWidth, bottom - DIVIDER);
        place(dividerOf(Dock.BOTTOM), left, height - bottom, bottomWidth, bottom > 0 ? DIVIDER : 0);
    }

    /** In large type the panel needs more, so a map that was given more than usual hands some back. */
    private double besideShare() {
        int asked = Math.max(10, Math.min(50, bench.view().number(Staging.MAP_WIDTH, USUAL_MAP_WIDTH)));
        return Math.max(Math.min(asked, USUAL_MAP_WIDTH), asked / bench.theme().textScale()) / 100;
    }

    private double mapShareOf(Dock dock) {
        return pane(dock).isVisible() ? MAP_SHARE : 1;
    }

    /** A dock's width or height, with its divider. */
    private double sizeOf(Dock dock, boolean holdsMap, double whole, double usual) {
        return holdsMap || pane(dock).isVisible()
                ? Math.rint(shares.getOrDefault(dock, usual / Math.max(1, whole)) * whole) + DIVIDER
                : 0;
    }

    private static void place(Region part, double x, double y, double width, double height) {
        if (part.isVisible()) {
            part.resizeRelocate(x, y, Math.max(0, width), Math.max(0, height));
        }
    }

    private Region dividerOf(Dock dock) {
        return Objects.requireNonNull(dividers.get(dock));
    }

    private DockPane pane(Dock dock) {
        return Objects.requireNonNull(docks.get(dock));
    }

    private Region divider(Dock dock) {
        Region divider = dock == Dock.BOTTOM
                ? Widgets.styled(new Region(), "divider", "across")
                : Widgets.styled(new Region(), "divider");

        divider.setOnMouseDragged(event -> {
            Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
            double size = dock == Dock.LEFT
                    ? at.getX()
                    : dock == Dock.RIGHT
                            ? getWidth() - at.getX()
                            : pane(Dock.STRIP).getLayoutY() - at.getY();
            shares.put(
                    dock,
                    Math.min(
                            dock == Dock.BOTTOM ? 0.72 : dock == Dock.RIGHT ? 0.5 : 0.45,
                            Math.max(LEAST_DOCK, size) / (dock == Dock.BOTTOM ? getHeight() : getWidth())));
            requestLayout();
        });
        return divider;
    }
}
