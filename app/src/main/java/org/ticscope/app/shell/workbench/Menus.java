package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;

/** Turns commands into menu items and buttons. */
public final class Menus {
    private Menus() {}

    /** Items for groups of commands as they stand now, with a rule between groups. */
    public static List<MenuItem> items(List<List<Command>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Command> group : groups) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(command -> items.add(item(command)));
        }
        return items;
    }

    /** Opens a menu of commands beside a node. */
    public static void show(Node beside, Side side, List<List<Command>> groups) {
        new ContextMenu(items(groups).toArray(MenuItem[]::new)).show(beside, side, 0, 0);
    }

    /** A menu that is filled each time it opens, so that it costs nothing before and is never stale. */
    public static Menu menu(String title, Supplier<List<List<Command>>> groups) {
        var menu = new Menu(title, null, nothing());
        menu.setMnemonicParsing(false);
        menu.setOnShowing(event -> {
            List<MenuItem> items = items(groups.get());
            menu.getItems().setAll(items.isEmpty() ? List.of(nothing()) : items);
        });
        return menu;
    }

    /** A flat button. Call {@link #sync} when the command's state may have changed. */
    public static ButtonBase button(Command command, String text) {
        ButtonBase button =
                Widgets.rigid(Widgets.styled(command.isSwitch() ? new ToggleButton(text) : new Button(text), "tool"));
        button.setId(command.name());
        button.setGraphic(command.icon() == null ? null : new FontIcon(command.icon()));
        button.setAccessibleText(command.title());
        button.setAccessibleHelp(command.help());
        Widgets.explain(
                button,
                () -> command.title()
                        + (command.keys() == null ? "" : "  (" + command.keysText() + ")")
                        + (command.help().isEmpty() ? "" : "\n" + command.help()));
        button.setUserData(command);
        button.setOnAction(event -> {
            command.run();
            sync(button);
        });
        sync(button);
        return button;
    }

    public static void sync(ButtonBase button) {
        if (button.getUserData() instanceof Command command) {
            button.setDisable(!command.isEnabled());
            if (button instanceof ToggleButton toggle) {
                toggle.setSelected(command.isChecked());
            }
        }
    }

    private static MenuItem nothing() {
        var item = new MenuItem("None");
        item.setDisable(true);
        return item;
    }

    private static MenuItem item(Command command) {
        MenuItem item;
        if (command.isSubmenu()) {
            item = menu(command.title(), () -> List.of(command.items()));
        } else {
            item = command.isSwitch() ? new CheckMenuItem(command.title()) : new MenuItem(command.title());
            item.setOnAction(event -> command.run());
            item.setAccelerator(command.keys());
        }
        if (item instanceof CheckMenuItem check) {
            check.setSelected(command.isChecked());
        }
        item.setMnemonicParsing(false);
        item.setDisable(!command.isEnabled());
        return item;
    }
}
