package org.ticscope.app.shell.workbench;

import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;

/** A sheet that asks something and offers a button for each answer. Escape gives no answer. */
public final class ChoiceSheet {
    public static final Command CANCEL = new Command("cancel", "Cancel", () -> {});

    private ChoiceSheet() {}

    /** The first answer is the suggested one. */
    public static void ask(Shell shell, String title, String text, Command... answers) {
        var buttons = new HBox(8);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        for (Command answer : answers) {
            Button button = Widgets.button(answer.name(), answer.title(), () -> {
                shell.closeSheet();
                answer.run();
            });
            buttons.getChildren().add(buttons.getChildren().isEmpty() ? Widgets.styled(button, "accent") : button);
        }
        var paragraph = Widgets.paragraph(text);
        paragraph.setStyle("-fx-pref-width: 36em;");
        var content = new VBox(16, paragraph, buttons);
        content.setStyle("-fx-padding: 2;");
        shell.showSheet(title, content);
    }
}
