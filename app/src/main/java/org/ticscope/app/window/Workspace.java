package org.ticscope.app.window;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.ticscope.app.mapview.MapView;
import org.ticscope.app.widget.Widgets;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** The map with the docks round it, and the dividers by which they are resized. */
final class Workspace extends BorderPane {
    /** The view's setting that is "on" while the map has the window to itself. */
    static final String MAP_ONLY = "map-only";

    /** The view's setting that is "tall" while the bottom dock has more room than usual. */
    static final String BOTTOM_DOCK = "bottom-dock";

    private static final double LEAST_DOCK = 110;
    /** While the world plays, panels are refreshed less often than the map. Text cannot be read faster anyway. */
    private static final long PLAYING_REFRESH_NANOS = 90_000_000;

    private final Workbench bench;
    private final Map<Dock, DockPane> docks = new EnumMap<>(Dock.class);
    /** The share of the window that the user has dragged a dock to. */
    private final Map<Dock, Double> shares = new EnumMap<>(Dock.class);

    private final Map<Dock, Long> refreshed = new EnumMap<>(Dock.class);
    private final Set<Dock> stale = EnumSet.allOf(Dock.class);
    private boolean rearrange = true;
    private boolean tall;

    Workspace(Workbench bench, MapView map) {
        this.bench = bench;
        for (Dock dock : Dock.values()) {
            docks.put(dock, new DockPane(bench, dock));
        }
        var upper = new HBox(Widgets.growing(map), divider(Dock.RIGHT), pane(Dock.RIGHT));
        var middle = Widgets.growing(new VBox(upper, divider(Dock.BOTTOM), pane(Dock.BOTTOM)));
        VBox.setVgrow(upper, Priority.ALWAYS);
        upper.setMinSize(0, 0);
        upper.setPrefSize(0, 0);
        middle.setMinSize(0, 0);
        middle.setPrefSize(0, 0);
        setCenter(new HBox(pane(Dock.LEFT), divider(Dock.LEFT), middle));
        setBottom(pane(Dock.STRIP));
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

    void pulse(long now) {
        View view = bench.view();
        boolean atOnce = rearrange || !bench.playingProperty().get();
        if (rearrange) {
            rearrange = false;
            if (tall != isTall(view)) {
                tall = !tall;
                shares.remove(Dock.BOTTOM);
                requestLayout();
            }
            docks.forEach((dock, pane) -> pane.arrange(
                    view, dock != Dock.STRIP && view.setting(MAP_ONLY, "").equals("on")));
            stale.addAll(docks.keySet());
        }
        for (Dock dock : Dock.values()) {
            if (stale.contains(dock) && (atOnce || now - refreshed.getOrDefault(dock, 0L) > PLAYING_REFRESH_NANOS)) {
                stale.remove(dock);
                refreshed.put(dock, now);
                pane(dock).refresh(bench.frame(), view);
                // In play the docks take turns, so that no one pulse has them all to lay out.
                if (!atOnce) {
                    return;
                }
            }
        }
    }

    @Override
    protected void layoutChildren() {
        double scale = bench.theme().textScale();
        double wide = Math.max(0, getWidth() - 1366);
        fixWidth(Dock.LEFT, Math.min(getWidth() * 0.18, (208 + wide * 0.06) * scale));
        fixWidth(Dock.RIGHT, Math.min(getWidth() * 0.3, (328 + wide * 0.12) * scale));
        double height = Math.rint(getHeight() * shares.getOrDefault(Dock.BOTTOM, tall ? 0.55 : 0.33));
        pane(Dock.BOTTOM).setMinHeight(height);
        pane(Dock.BOTTOM).setPrefHeight(height);
        super.layoutChildren();
    }

    private void fixWidth(Dock dock, double usual) {
        double width = Math.rint(shares.containsKey(dock) ? shares.get(dock) * getWidth() : usual);
        pane(dock).setMinWidth(width);
        pane(dock).setPrefWidth(width);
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
        divider.managedProperty().bind(pane.visibleProperty());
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
