package org.ticscope.app.shell.mapview;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.text.English;

/** Says what a click or key on the map will do, while that is not the usual. */
final class MapBanner extends HBox {
    private final Workbench bench;
    private final DrivingStart start;
    private final Label title = Widgets.rigid(Widgets.label("", "strong", "ink-accent"));
    private final Label hint = Widgets.paragraph("", "muted", "fine");

    MapBanner(Workbench bench, DrivingStart start) {
        this.start = start;
        this.bench = bench;
        setId("map-banner");
        getStyleClass().addAll("floating", "map-note");
        getChildren().addAll(title, hint);
        setMouseTransparent(true);
        Widgets.show(this, false);
    }

    void refresh() {
        Pick pick = bench.pickProperty().get();
        Widgets.show(this, pick != null || bench.isDriving());
        if (pick != null) {
            title.setText(pick.prompt());
            hint.setText(pick.brush() == null ? "Esc cancels" : "Or arrows and Enter · Shift+Enter answers");
        } else if (isVisible()) {
            Player player = bench.world().viewedPlayer();
            title.setText(
                    player.health > 0
                            ? player.health + " health · " + English.words(player.readyWeapon)
                            : "Dead: E starts again");
            hint.setText(drivingHint());
        }
    }

    private String drivingHint() {
        if (start.isWaiting()) {
            return "Your first move starts play\nWASD moves · mouse aims and fires · Esc stops";
        }
        return bench.isPlaying()
                ? "WASD moves · mouse aims and fires\nE uses · 1–7 weapons · Esc stops"
                : "Paused: Space plays\nEsc stops driving";
    }
}
