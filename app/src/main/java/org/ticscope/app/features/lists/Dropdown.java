package org.ticscope.app.features.lists;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;

/** Buttons that open a menu of commands. */
final class Dropdown {
    private Dropdown() {}

    /** The commands are asked for each time it opens, so they are never stale. */
    static MenuButton of(String text, Supplier<List<Command>> commands) {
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
