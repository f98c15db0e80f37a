package org.ticscope.app.features.inspector;

import atlantafx.base.controls.ToggleSwitch;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;

/** A flag or other yes-or-no value. */
final class SwitchEditor implements Editor {
    private final FieldModel model;
    private final ToggleSwitch toggle = new ToggleSwitch();
    private boolean showing;

    SwitchEditor(FieldModel model) {
        this.model = model;
        toggle.setDisable(!model.field().editable());
        toggle.setFocusTraversable(true);
        toggle.selectedProperty().addListener((property, old, on) -> {
            if (!showing) {
                model.submit(on ? 1 : 0);
            }
        });
        toggle.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                toggle.setSelected(!toggle.isSelected());
            }
        });
    }

    @Override
    public Region node() {
        return toggle;
    }

    @Override
    public void show() {
        showing = true;
        toggle.setSelected(model.value() != 0);
        showing = false;
    }
}
