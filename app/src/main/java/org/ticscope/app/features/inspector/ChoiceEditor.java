package org.ticscope.app.features.inspector;

import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.Region;
import org.ticscope.sim.debug.field.Choice;

/** One of a few named values. */
final class ChoiceEditor implements Editor {
    private final FieldModel model;
    private final List<Choice> choices;
    private final ChoiceBox<String> box = new ChoiceBox<>();
    private boolean showing;

    ChoiceEditor(FieldModel model, List<Choice> choices) {
        this.model = model;
        this.choices = choices;
        box.getItems().setAll(choices.stream().map(Choice::name).toList());
        box.setOnAction(event -> {
            int index = box.getSelectionModel().getSelectedIndex();
            if (!showing && index >= 0) {
                model.submit(choices.get(index).value());
            }
        });
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show() {
        if (!box.isShowing()) {
            showing = true;
            box.setValue(choices.stream()
                    .filter(choice -> choice.value() == model.value())
                    .map(Choice::name)
                    .findFirst()
                    .orElse(model.text()));
            showing = false;
        }
    }
}
