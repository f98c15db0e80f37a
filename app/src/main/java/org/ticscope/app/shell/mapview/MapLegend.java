package org.ticscope.app.shell.mapview;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.ticscope.app.picture.map.Glyphs;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;

/** A bar under the map: the key to the overlays that are on, and on request to the map itself. */
final class MapLegend extends FlowPane {
    /** The view's setting: "on" or "off". Without it, the legend shows while one or two overlays are on. */
    static final String SETTING = "legend";

    private static final int MOST_OVERLAYS = 2;

    private final Workbench bench;
    private Map<String, List<LegendEntry>> shown = Map.of();

    MapLegend(Workbench bench) {
        super(9, 1);
        this.bench = bench;
        setId("map-legend");
        getStyleClass().add("legend");
        setMaxHeight(USE_PREF_SIZE);
        setMinWidth(0);
        Widgets.show(this, false);
    }

    static boolean isWanted(Workbench bench) {
        int count = overlaysOn(bench).size();
        return bench.view()
                .setting(
                        SETTING,
                        count > 0
                                        && count <= MOST_OVERLAYS
                                        && bench.panels().leaderOf(bench.view()).isEmpty()
                                ? "on"
                                : "off")
                .equals("on");
    }

    private static List<Overlay> overlaysOn(Workbench bench) {
        return bench.overlays().stream()
                .filter(overlay -> overlay.kind() != Overlay.Switch.ALWAYS_ON && overlay.isOn(bench.view()))
                .toList();
    }

    void refresh() {
        Map<String, List<LegendEntry>> wanted = new LinkedHashMap<>();
        if (isWanted(bench)) {
            overlaysOn(bench).forEach(overlay -> wanted.put(overlay.title(), overlay.legend()));
            if (wanted.isEmpty()) {
                wanted.put("Mobjs", Glyphs.LEGEND);
                wanted.put("Map", TerrainPainter.LEGEND);
            }
        }
        if (!wanted.equals(shown)) {
            shown = wanted;
            getChildren().clear();
            wanted.forEach(this::addGroup);
            Widgets.show(this, !wanted.isEmpty());
            // The map is fitted to what the legend leaves, in this same pulse.
            applyCss();
        }
    }

    private void addGroup(String title, List<LegendEntry> entries) {
        getChildren().add(Widgets.label(title.toUpperCase(Locale.ROOT), "caption"));
        entries.forEach(entry -> getChildren()
                .add(Widgets.styled(
                        new Label(entry.text(), new InkIcon(entry.ink(), entry.symbol())), "fine", "muted")));
    }
}
