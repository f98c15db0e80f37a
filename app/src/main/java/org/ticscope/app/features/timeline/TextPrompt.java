package org.ticscope.app.features.timeline;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.sim.input.BadInputException;

/** A sheet that asks for one line of text. An answer that is refused stays in its field, with the reason. */
final class TextPrompt {
    private TextPrompt() {}

    static void show(Shell shell, String title, String hint, String initial, String verb, Consumer<String> accept) {
        TextField field = Widgets.named("prompt-text", Widgets.growing(new TextField(initial)));
        Label note = Widgets.paragraph(hint, "muted");
        Runnable submit = () -> {
            try {
                if (field.getText().isBlank()) {
                    throw new BadInputException(hint);
                }
                accept.accept(field.getText().strip());
                shell.closeSheet();
            } catch (BadInputException refusal) {
                note.setText(refusal.getMessage());
                note.getStyleClass().setAll("label", "problem");
            }
        };
        field.setOnAction(event -> submit.run());
        field.setPrefColumnCount(24);
        Button button = Widgets.button("prompt-accept", verb, submit, "accent");
        HBox row = Widgets.row(8, field, button);
        shell.showSheet(title, new VBox(8, row, note));
        field.selectAll();
    }
}
