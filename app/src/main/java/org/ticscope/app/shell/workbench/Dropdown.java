package org.ticscope.app.shell.workbench;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Buttons that open a menu of commands. */
public final class Dropdown {
    private Dropdown() {}

    /** The commands are asked for each time it opens, so they are never stale. */
    public static MenuButton of(String text, Supplier<List<Command>> commands) {
        var button = new MenuButton(text);
        button.setMnemonicParsing(false);
        button.getItems().add(new MenuItem());
        button.setOnShowing(event -> {
            List<Command> now = commands.get();
            button.getItems()
                    .setAll(Menus.items(List.of(
                            now.isEmpty() ? List.of(Command.of("None", () -> {}).enabledWhen(() -> false)) : now)));
        });
        return button;
    }
}
