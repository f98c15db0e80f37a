package org.ticscope.app.features.inspector;

import javafx.scene.layout.Region;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.play.World;

/** The control in which one field is read and changed. */
interface Editor {
    Region node();

    /** Shows the model's value, unless the user is in the middle of typing another. */
    void show();

    /** Drops what has been typed. */
    default void revert() {
        show();
    }

    static Editor of(FieldModel model, World world) {
        if (model.field().unit() == Unit.SWITCH) {
            return new SwitchEditor(model);
        }
        return model.field().unit() == Unit.CHOICE && model.field().editable()
                ? new ChoiceEditor(model, model.field().choices(world))
                : new TextEditor(model);
    }
}
