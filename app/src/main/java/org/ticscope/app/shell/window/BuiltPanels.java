package org.ticscope.app.shell.window;

import java.util.HashMap;
import java.util.Map;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Workbench;

/** Each panel is built once, when first shown, and keeps its state as it moves between a dock, the stage and a window. */
final class BuiltPanels {
    private final Workbench bench;
    private final Map<String, Panel> built = new HashMap<>();

    BuiltPanels(Workbench bench) {
        this.bench = bench;
    }

    Panel of(PanelSpec spec) {
        return built.computeIfAbsent(spec.name(), name -> {
            Panel panel = spec.builder().get();
            if (panel.node().getId() == null) {
                panel.node().setId((spec.dock() == Dock.STRIP ? "panel-" : "content-") + name);
            }
            return panel;
        });
    }

    /** One panel's failure must not stop the others. */
    void refresh(PanelSpec spec) {
        try {
            of(spec).refresh(bench.frame(), bench.view());
        } catch (RuntimeException e) {
            bench.notices().failure(e);
        }
    }
}
