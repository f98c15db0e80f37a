package org.ticscope.app.shell.window;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import org.ticscope.app.shell.mapview.MapView;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** The map with the docks round it, and the dividers by which they are resized. */
final class Workspace extends Region {
    /** The view's setting that is "on" while the map has the window to itself. */
    static final String MAP_ONLY = "map-only";

    /** The view's setting that is "tall" while the bottom dock has more room than usual. */
    static final String BOTTOM_DOCK = "bottom-dock";

    /** The view's setting that is "tall" while the right dock runs down beside the bottom one. */
    private static final String RIGHT_DOCK = "right-dock";

    private static final double DIVIDER = 5;
    private static final double LEAST_DOCK = 110;
    /** While the world plays, panels are refreshed less often than the map. Text cannot be read faster anyway. */
    private static final long PLAYING_REFRESH_NANOS = 90_000_000;

    /** With more thinkers than this, panels give more of their time to the map. */
    private static final int CROWD = 3000;

    private static final int PULSES_TO_FIRST_FRAME = 8;

    private final Workbench bench;
    private final MapView map;
    private final Map<Dock, Region> dividers = new EnumMap<>(Dock.class);
    private final Map<Dock, DockPane> docks = new EnumMap<>(Dock.class);
    /** The share of the window that the user has dragged a dock to. */
    private final Map<Dock, Double> shares = new EnumMap<>(Dock.class);

    private final Map<Dock, Long> refreshed = new EnumMap<>(Dock.class);
    private final Set<Dock> stale = EnumSet.allOf(Dock.class);
    private boolean rearrange = true;
    private boolean tall;
    private int emptyPulses;

    Workspace(Workbench bench, MapView map) {
        this.bench = bench;
        for (Dock dock : Dock.values()) {
            docks.put(dock, new DockPane(bench, dock));
        }
        this.map = map;
        for (Dock dock : List.of(Dock.LEFT, Dock.RIGHT, Dock.BOTTOM)) {
            dividers.put(dock, divider(dock));
        }
        getChildren().addAll(pane(Dock.LEFT), map, pane(Dock.RIGHT), pane(Dock.BOTTOM));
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
            docks.forEach((dock, pane) -> pane.arrange(
                    view, dock != Dock.STRIP && view.setting(MAP_ONLY, "").equals("on")));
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
            pane(dock).refresh(bench.frame(), view);
        }
    }

    @Override
    protected void layoutChildren() {
        double scale = bench.theme().textScale();
        double width = getWidth();
        double wide = Math.max(0, width - 1366);
        boolean besideBottom = bench.view().setting(RIGHT_DOCK, "").equals("tall");
        double strip = pane(Dock.STRIP).isVisible() ? Math.ceil(pane(Dock.STRIP).prefHeight(width)) : 0;
        double height = getHeight() - strip;
        double left = sizeOf(Dock.LEFT, width, Math.min(width * 0.18, (208 + wide * 0.06) * scale));
        double right = sizeOf(
                Dock.RIGHT,
                width,
                Math.min(width * (besideBottom ? 0.34 : 0.3), ((besideBottom ? 364 : 328) + wide * 0.12) * scale));
        double bottom = sizeOf(Dock.BOTTOM, getHeight(), getHeight() * (tall ? 0.55 : 0.33));
        double rightHeight = besideBottom ? height : height - bottom;
        double bottomWidth = width - left - (besideBottom ? right : 0);
        pane(Dock.STRIP).resizeRelocate(0, height, width, strip);
        map.resizeRelocate(left, 0, width - left - right, height - bottom);
        place(Dock.LEFT, new Rectangle2D(0, 0, Math.max(0, left - DIVIDER), Math.max(0, height)), left - DIVIDER, 0);
        place(
                Dock.RIGHT,
                new Rectangle2D(width - right + DIVIDER, 0, Math.max(0, right - DIVIDER), Math.max(0, rightHeight)),
                width - right,
                0);
        place(
                Dock.BOTTOM,
                new Rectangle2D(
                        left, height - bottom + DIVIDER, Math.max(0, bottomWidth), Math.max(0, bottom - DIVIDER)),
                left,
                height - bottom);
    }

    /** A dock's width or height, with its divider. */
    private double sizeOf(Dock dock, double whole, double usual) {
        return pane(dock).isVisible()
                ? Math.rint(shares.getOrDefault(dock, usual / Math.max(1, whole)) * whole) + DIVIDER
                : 0;
    }

    private void place(Dock dock, Rectangle2D area, double dividerX, double dividerY) {
        if (pane(dock).isVisible()) {
            pane(dock).resizeRelocate(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
            Objects.requireNonNull(dividers.get(dock))
                    .resizeRelocate(
                            dividerX,
                            dividerY,
                            dock == Dock.BOTTOM ? area.getWidth() : DIVIDER,
                            dock == Dock.BOTTOM ? DIVIDER : area.getHeight());
        }
    }

    private DockPane pane(Dock dock) {
        return Objects.requireNonNull(docks.get(dock));
    }

    private Region divider(Dock dock) {
        DockPane pane = pane(dock);
        Region divider = dock == Dock.BOTTOM
                ? Widgets.styled(new Region(), "divider", "across")
                : Widgets.styled(new Region(), "divider");
        divider.visibleProperty().bind(pane.visibleProperty());

        divider.setOnMouseDragged(event -> {
            var bounds = pane.localToScene(pane.getLayoutBounds());
            double size = dock == Dock.LEFT
                    ? event.getSceneX() - bounds.getMinX()
                    : dock == Dock.RIGHT ? bounds.getMaxX() - event.getSceneX() : bounds.getMaxY() - event.getSceneY();
            shares.put(
                    dock,
                    Math.min(
                            dock == Dock.BOTTOM ? 0.72 : dock == Dock.RIGHT ? 0.5 : 0.35,
                            Math.max(LEAST_DOCK, size) / (dock == Dock.BOTTOM ? getHeight() : getWidth())));
            requestLayout();
        });
        return divider;
    }
}
