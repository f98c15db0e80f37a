package org.ticscope.app.shell.window;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;

/** One dock. It follows the view, builds a panel when that first comes to the front, and refreshes only what shows. */
final class DockPane extends StackPane {
    private final Workbench bench;
    private final Dock dock;
    private final TabPane tabs = Widgets.styled(new TabPane(), "dock");
    private final VBox strips = new VBox();
    private final Map<String, Tab> tabsByName = new HashMap<>();
    private final BuiltPanels panels;
    private List<PanelSpec> showing = List.of();
    private boolean arranging;

    DockPane(Workbench bench, BuiltPanels panels, Dock dock) {
        this.panels = panels;
        this.bench = bench;
        this.dock = dock;
        setId("dock-" + dock.name().toLowerCase(Locale.ROOT));
        tabs.setMinSize(0, 0);
        getChildren().add(dock == Dock.STRIP ? Widgets.styled(strips, "strip") : tabs);
        if (dock != Dock.STRIP) {
            getChildren().add(cornerButtons());
        }
        tabs.getSelectionModel().selectedItemProperty().addListener((property, old, tab) -> {
            if (!arranging && tab != null) {
                bench.showPanel((String) tab.getUserData());
            }
        });
    }

    /** Takes up its room without building anything yet. */
    void reserve(View view) {
        setVisible(!bench.panels().openIn(view, dock).isEmpty());
    }

    /** Makes the tabs match the view. A dock that is folded away builds and shows nothing. */
    void arrange(View view, boolean folded) {
        List<PanelSpec> open = folded ? List.of() : bench.panels().openIn(view, dock);
        setVisible(!open.isEmpty());
        if (dock == Dock.STRIP) {
            showing = open;
            List<Node> nodes = open.stream().map(spec -> panels.of(spec).node()).toList();
            if (!strips.getChildren().equals(nodes)) {
                strips.getChildren().setAll(nodes);
            }
            return;
        }
        arranging = true;
        List<Tab> wanted = open.stream().map(this::tabOf).toList();
        tabs.getTabs().stream().filter(tab -> !wanted.contains(tab)).forEach(tab -> tab.setContent(null));
        tabs.getTabs().retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (!tabs.getTabs().contains(wanted.get(i))) {
                tabs.getTabs().add(i, wanted.get(i));
            }
        }
        PanelSpec front =
                open.isEmpty() ? null : bench.panels().frontOf(view, dock).orElse(null);
        showing = front == null ? List.of() : List.of(front);
        if (front != null) {
            tabOf(front).setContent(panels.of(front).node());
            tabs.getSelectionModel().select(tabOf(front));
        }
        arranging = false;
    }

    void refresh() {
        showing.forEach(panels::refresh);
    }

    private Node cornerButtons() {
        var buttons = new HBox(
                Widgets.iconButton(
                        getId() + "-lead",
                        Feather.MAXIMIZE_2,
                        "Swap this panel with the map",
                        () -> showing.forEach(spec -> StageCommands.lead(bench, spec.name()))),
                Widgets.iconButton(
                        getId() + "-window",
                        Feather.EXTERNAL_LINK,
                        "Open this panel in its own window",
                        () -> showing.forEach(spec -> StageCommands.setOwnWindow(bench, spec.name(), true))));
        buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(buttons, Pos.TOP_RIGHT);
        return Widgets.styled(buttons, "dock-buttons");
    }

    private Tab tabOf(PanelSpec spec) {
        return tabsByName.computeIfAbsent(spec.name(), name -> {
            var tab = new Tab(spec.title());
            tab.setId("panel-" + name);
            tab.setUserData(name);
            tab.setClosable(!spec.usual());
            tab.setOnCloseRequest(event -> {
                event.consume();
                bench.changeView(view -> bench.panels().hiding(view, name));
            });
            return tab;
        });
    }
}
