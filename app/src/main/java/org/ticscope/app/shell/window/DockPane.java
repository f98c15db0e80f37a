package org.ticscope.app.shell.window;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** One dock. It follows the view, builds a panel when that first comes to the front, and refreshes only what shows. */
final class DockPane extends StackPane {
    private final Workbench bench;
    private final Dock dock;
    private final TabPane tabs = Widgets.styled(new TabPane(), "dock");
    private final VBox strips = new VBox();
    private final Map<String, Tab> tabsByName = new HashMap<>();
    private final Map<String, Panel> built = new HashMap<>();
    private List<Panel> showing = List.of();
    private boolean arranging;

    DockPane(Workbench bench, Dock dock) {
        this.bench = bench;
        this.dock = dock;
        setId("dock-" + dock.name().toLowerCase(Locale.ROOT));
        tabs.setMinSize(0, 0);
        getChildren().add(dock == Dock.STRIP ? Widgets.styled(strips, "strip") : tabs);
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
            showing = open.stream().map(this::panelOf).toList();
            List<Node> nodes = showing.stream().map(Panel::node).toList();
            if (!strips.getChildren().equals(nodes)) {
                strips.getChildren().setAll(nodes);
            }
            return;
        }
        arranging = true;
        List<Tab> wanted = open.stream().map(this::tabOf).toList();
        tabs.getTabs().retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (!tabs.getTabs().contains(wanted.get(i))) {
                tabs.getTabs().add(i, wanted.get(i));
            }
        }
        PanelSpec front =
                open.isEmpty() ? null : bench.panels().frontOf(view, dock).orElse(null);
        showing = front == null ? List.of() : List.of(panelOf(front));
        if (front != null) {
            tabOf(front).setContent(panelOf(front).node());
            tabs.getSelectionModel().select(tabOf(front));
        }
        arranging = false;
    }

    void refresh(Frame frame, View view) {
        for (Panel panel : showing) {
            try {
                panel.refresh(frame, view);
            } catch (RuntimeException e) {
                bench.notices().failure(e);
            }
        }
    }

    private Panel panelOf(PanelSpec spec) {
        return built.computeIfAbsent(spec.name(), name -> {
            Panel panel = spec.builder().get();
            if (panel.node().getId() == null) {
                panel.node().setId((dock == Dock.STRIP ? "panel-" : "content-") + name);
            }
            return panel;
        });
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
