package org.ticscope.app.shell.workbench;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Something the user can ask for. Once added to the shell it is in a menu, the search and the sheet of shortcuts. */
public final class Command {
    /** A button on the toolbar. Lower orders are further left: the play button is at 0, and "Tic" at 90. */
    public record Tool(int order, String text, Command command) {}

    private final String name;
    private final String title;
    private final Runnable action;
    private @Nullable KeyCombination keys;
    private @Nullable Ikon icon;
    private String help = "";
    private @Nullable Tool tool;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier checked;
    private @Nullable Supplier<List<Command>> items;

    /** Its name, such as "step-tic", is also the control name of its toolbar button. */
    public Command(String name, String title, Runnable action) {
        this.name = name;
        this.title = title;
        this.action = action;
    }

    /** A command for a context menu or submenu, which needs no name. */
    public static Command of(String title, Runnable action) {
        return new Command("", title, action);
    }

    /** A submenu, whose items are asked for each time it opens. */
    public static Command submenu(String title, Supplier<List<Command>> items) {
        Command command = of(title, () -> {});
        command.items = items;
        return command;
    }

    /** Sets the shortcut, such as "Shortcut+S", "F7" or "Shift+Period". A plain key is left alone while one types. */
    public Command keys(String combination) {
        keys = KeyCombination.valueOf(combination);
        return this;
    }

    public Command icon(Ikon value) {
        icon = value;
        return this;
    }

    /** Sets a sentence for its tooltip. */
    public Command help(String value) {
        help = value;
        return this;
    }

    /** The test is asked often, so keep it cheap. */
    public Command enabledWhen(BooleanSupplier test) {
        enabled = test;
        return this;
    }

    /** Makes it a switch. */
    public Command checkedWhen(BooleanSupplier test) {
        checked = test;
        return this;
    }

    /** Puts a command that has an icon on the toolbar too. Room is short: give one short word, or "". */
    public Command onToolbar(int order, String text) {
        tool = new Tool(order, text, this);
        return this;
    }

    Optional<Tool> tool() {
        return Optional.ofNullable(tool);
    }

    public String name() {
        return name;
    }

    public String title() {
        return title;
    }

    public @Nullable KeyCombination keys() {
        return keys;
    }

    public @Nullable Ikon icon() {
        return icon;
    }

    public String help() {
        return help;
    }

    public boolean isEnabled() {
        return enabled.getAsBoolean();
    }

    boolean isSwitch() {
        return checked != null;
    }

    boolean isChecked() {
        return checked != null && checked.getAsBoolean();
    }

    public boolean isSubmenu() {
        return items != null;
    }

    public List<Command> items() {
        return items == null ? List.of() : items.get();
    }

    /** The shortcut as it is written on this platform, or "". */
    public String keysText() {
        return keys == null
                ? ""
                : keys.getDisplayText().replace("\u2423", "Space").replace('"', '\'');
    }

    public void run() {
        if (isEnabled()) {
            action.run();
        }
    }
}
