package org.ticscope.app.features.overlays;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.ticscope.app.shell.widget.Widgets;

/** A row of buttons of which one is down. Each has a value, and the id "NAME-VALUE". */
final class Options extends SegmentedButton {
    private final Map<String, ToggleButton> buttons = new LinkedHashMap<>();
    private final String name;
    private final Consumer<String> chosen;
    private String shown = "";

    Options(String name, Consumer<String> chosen) {
        this.name = name;
        this.chosen = chosen;
        // In a group, the arrow keys would move the highlight without choosing.
        setToggleGroup(null);
    }

    Options with(String value, String words, String help) {
        ToggleButton button =
                Widgets.named(name + "-" + value, Widgets.rigid(Widgets.styled(new ToggleButton(words), "small")));
        button.setTooltip(Widgets.tooltip(help));
        button.setOnAction(event -> {
            show(shown);
            chosen.accept(value);
        });
        buttons.put(value, button);
        getButtons().add(button);
        return this;
    }

    void show(String value) {
        shown = value;
        buttons.forEach((each, button) -> button.setSelected(each.equals(value)));
    }
}
