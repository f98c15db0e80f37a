package org.ticscope.app.shell.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Speed;
import org.ticscope.app.shell.workbench.Workbench;

/**
 * The toolbar: play and step, speed, the overlays' switches and the search. It drops words as room runs short, and in a
 * lesson the controls that the lesson does not use.
 */
final class TransportBar extends HBox {
    /** These walk through a tic, which only the Decision panel shows. */
    private static final Set<String> INSIDE_A_TIC = Set.of("step-back", "step-into", "next-decision");

    private final Workbench bench;
    private final Shell shell;
    private final ToggleButton everything =
            Widgets.named("all-controls", Widgets.rigid(Widgets.styled(new ToggleButton("All controls"), "tool")));
    private final List<ButtonBase> tools = new ArrayList<>();
    private final List<ButtonBase> switches = new ArrayList<>();
    private final MenuButton speed = Widgets.named("speed", Widgets.rigid(Widgets.styled(new MenuButton(), "tool")));
    private final Button play;
    private final ButtonBase search;
    private double fittedWidth;

    TransportBar(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
        getStyleClass().add("transport");
        setMinWidth(0);
        play = (Button) Menus.button(shell.command("play").orElseThrow(), "");
        play.getStyleClass().setAll("button", "accent", "play");
        var icon = new FontIcon(Feather.PLAY);
        play.setGraphic(icon);
        bench.playingProperty()
                .addListener((property, old, now) -> icon.setIconCode(now ? Feather.PAUSE : Feather.PLAY));
        play.textProperty().bind(bench.playingProperty().map(now -> now ? "Pause" : "Play"));
        for (Command.Tool tool : shell.tools()) {
            if (tool.order() >= 0 && !getChildren().contains(play)) {
                getChildren().add(play);
            }
            tools.add(Menus.button(tool.command(), tool.text()));
            getChildren().add(tools.get(tools.size() - 1));
        }
        speed.textProperty().bind(bench.speedProperty().map(Speed::title));
        speed.setTooltip(Widgets.tooltip("Speed. Normal is Doom's 35 tics a second."));
        speed.getItems().setAll(Menus.items(List.of(RunCommands.speeds(bench))));
        bench.speedProperty()
                .addListener((property, old, now) ->
                        speed.getItems().setAll(Menus.items(List.of(RunCommands.speeds(bench)))));
        tools.add(Menus.button(shell.command("drive").orElseThrow(), "Drive"));
        bench.drivingProperty().addListener((property, old, now) -> refresh());
        getChildren().addAll(speed, tools.get(tools.size() - 1), new Separator(Orientation.VERTICAL));
        for (Overlay overlay : bench.overlays()) {
            if (overlay.kind() == Overlay.Switch.TOOLBAR) {
                ButtonBase button = Menus.button(ViewCommands.switchOf(bench, overlay), overlay.title());
                overlay.legend().stream()
                        .findFirst()
                        .ifPresent(entry -> button.setGraphic(new InkIcon(entry.ink(), entry.symbol())));
                switches.add(button);
            }
        }
        getChildren().addAll(switches);
        search = Menus.button(shell.command("search").orElseThrow(), "Search");
        getChildren().addAll(Widgets.spacer(), everything, search);
        everything.setTooltip(Widgets.tooltip("Shows the controls that this lesson does not use, too."));
        everything.setOnAction(event -> refresh());
        shell.usedControlsProperty().addListener((property, old, now) -> refresh());
        bench.theme().onChange(() -> {
            fittedWidth = 0;
        });
    }

    void refresh() {
        tools.forEach(Menus::sync);
        switches.forEach(Menus::sync);
        Set<String> used = shell.usedControlsProperty().get();
        boolean deciding = bench.panels().isOpen(bench.view(), "decision");
        setShown(everything, used != null);
        Stream.concat(tools.stream(), switches.stream())
                .forEach(button -> setShown(
                        button,
                        used == null
                                || everything.isSelected()
                                || used.contains(button.getId())
                                || (deciding && INSIDE_A_TIC.contains(button.getId()))
                                || (button instanceof ToggleButton toggle && toggle.isSelected())));
    }

    private void setShown(ButtonBase button, boolean shown) {
        if (button.isVisible() != shown) {
            Widgets.show(button, shown);
            fittedWidth = 0;
        }
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedWidth) {
            fittedWidth = getWidth();
            play.setPrefWidth(88 * bench.theme().textScale());
            for (int cuts = 0; cuts <= 4; cuts++) {
                cut(cuts);
                if (computePrefWidth(-1) <= getWidth()) {
                    break;
                }
            }
        }
        super.layoutChildren();
    }

    private void cut(int cuts) {
        search.setContentDisplay(cuts >= 1 ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT);
        tools.forEach(tool -> tool.setContentDisplay(cuts >= 3 ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT));
        switches.forEach(button -> button.setContentDisplay(
                cuts >= 4 ? ContentDisplay.GRAPHIC_ONLY : cuts >= 2 ? ContentDisplay.TEXT_ONLY : ContentDisplay.LEFT));
    }
}
