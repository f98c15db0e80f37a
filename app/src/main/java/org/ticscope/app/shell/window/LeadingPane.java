package org.ticscope.app.shell.window;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Staging.MapPlace;

/** Holds the panel that has the map's place, under a bar with the ways back. */
final class LeadingPane extends BorderPane {
    private final Workbench bench;
    private final BuiltPanels panels;
    private final Label title = Widgets.named("stage-title", Widgets.label("", "strong"));
    private final Button mapPlace;
    private @Nullable PanelSpec shown;

    LeadingPane(Workbench bench, Shell shell, BuiltPanels panels) {
        this.bench = bench;
        this.panels = panels;
        setId("stage");
        setMinSize(0, 0);
        setVisible(false);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        mapPlace = Widgets.button("stage-map-place", "", this::moveMap, "tool");
        setTop(Widgets.styled(
                Widgets.bar(
                        title,
                        Widgets.spacer(),
                        mapPlace,
                        Widgets.iconButton(
                                "stage-export",
                                Feather.IMAGE,
                                "Export a picture",
                                () -> shell.command("export-picture").ifPresent(Command::run)),
                        Widgets.iconButton(
                                "stage-window",
                                Feather.EXTERNAL_LINK,
                                "Open this panel in its own window",
                                () -> StageCommands.setOwnWindow(bench, Staging.leader(bench.view()), true)),
                        Widgets.iconButton(
                                "stage-leave",
                                Feather.MINIMIZE_2,
                                "Give the map its place back",
                                () -> StageCommands.lead(bench, Staging.MAP))),
                "stage-bar"));
    }

    /** Lets go of its panel, unless that is the one to show next. */
    void keepOnly(@Nullable PanelSpec next) {
        if (next != shown) {
            setCenter(null);
        }
    }

    void show(@Nullable PanelSpec spec) {
        shown = spec;
        setVisible(spec != null);
        if (spec != null) {
            title.setText(spec.title());
            mapPlace.setText(isMapBelow() ? "Put the map beside" : "Put the map below");
            setCenter(panels.of(spec).node());
        }
    }

    void refresh() {
        if (shown != null) {
            panels.refresh(shown);
        }
    }

    private boolean isMapBelow() {
        return bench.panels().mapPlace(bench.view()) == MapPlace.BELOW;
    }

    private void moveMap() {
        bench.changeView(
                view -> Staging.ledBy(view, Staging.leader(view), isMapBelow() ? MapPlace.BESIDE : MapPlace.BELOW));
    }
}
