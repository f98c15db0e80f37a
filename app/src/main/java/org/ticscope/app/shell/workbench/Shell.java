package org.ticscope.app.shell.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;

/** What features add to the window while they are installed, and the window's services to them afterwards. */
public final class Shell {
    /** Something shown over the dimmed window until it is closed, by its own buttons or by Escape. */
    public record Sheet(String title, Node content) {}

    /** Things for the search to find that are in no menu. It is asked as the search opens, and may answer later. */
    public interface Searchable {
        /** Gives commands, with the name of the place where they live. A command's help is searched too. */
        void offerTo(BiConsumer<String, List<Command>> search);
    }

    private final Workbench bench;
    private final Stage stage;
    private final ObjectProperty<@Nullable Node> caption = new SimpleObjectProperty<>();
    private final Map<MenuPlace, List<Command>> commands = new EnumMap<>(MenuPlace.class);
    private final List<Function<MapPoint, List<Command>>> mapMenus = new ArrayList<>();
    private final List<Region> mapInsets = new ArrayList<>();
    private final List<InspectorSection> sections = new ArrayList<>();
    private final List<FieldAction> fieldActions = new ArrayList<>();
    private final Map<Predicate<Path>, Consumer<Path>> openers = new LinkedHashMap<>();
    private final List<Searchable> searchables = new ArrayList<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final ObjectProperty<@Nullable Sheet> sheet = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable String> pointedAt = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Set<String>> usedControls = new SimpleObjectProperty<>();
    private Consumer<Subject> revealer = subject -> {};

    public Shell(Workbench bench, Stage stage) {
        this.bench = bench;
        this.stage = stage;
    }

    /** Adds a panel that is opened from the View menu, by code or by its overlay. */
    public void addPanel(String name, String title, Dock dock, Supplier<Panel> builder) {
        bench.panels().add(new PanelSpec(name, title, dock, false, builder));
    }

    /** Adds a panel that is there from the start. */
    public void addUsualPanel(String name, String title, Dock dock, Supplier<Panel> builder) {
        bench.panels().add(new PanelSpec(name, title, dock, true, builder));
    }

    public Command addCommand(MenuPlace place, Command command) {
        commands.computeIfAbsent(place, any -> new ArrayList<>()).add(command);
        return command;
    }

    /** Gives the new command, for its keys, icon and help to be set. */
    public Command addCommand(MenuPlace place, String name, String title, Runnable action) {
        return addCommand(place, new Command(name, title, action));
    }

    public Command addSubmenu(MenuPlace place, String title, Supplier<List<Command>> items) {
        return addCommand(place, Command.submenu(title, items));
    }

    /** Adds to the map's context menu whatever suits the place that was clicked. */
    public void addMapMenu(Function<MapPoint, List<Command>> items) {
        mapMenus.add(items);
    }

    /** Floats a picture in the map's top right corner. It sizes and hides itself. */
    public void addMapInset(Region inset) {
        mapInsets.add(inset);
    }

    public List<Region> mapInsets() {
        return List.copyOf(mapInsets);
    }

    public void addInspectorSection(InspectorSection section) {
        sections.add(section);
    }

    public void addFieldAction(FieldAction action) {
        fieldActions.add(action);
    }

    /** Takes over the opening of files with this ending, such as ".ticscope", however they arrive. */
    public void addOpener(String ending, Consumer<Path> opener) {
        addOpener(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ending), opener);
    }

    /** The same for files and folders that are known by what they hold. */
    public void addOpener(Predicate<Path> test, Consumer<Path> opener) {
        openers.put(test, opener);
    }

    public void addSearchable(Searchable source) {
        searchables.add(source);
    }

    public List<Searchable> searchables() {
        return List.copyOf(searchables);
    }

    /** Offers other features something that they know only by a type of the shell's. */
    public <T> void offer(Class<T> type, T service) {
        services.put(type, service);
    }

    public <T> T service(Class<T> type) {
        return type.cast(Objects.requireNonNull(services.get(type), type.getSimpleName()));
    }

    /** The window itself. A file dialog gets its owner from {@link #showDialog}. */
    public Stage stage() {
        return stage;
    }

    /** Shows a file dialog, such as {@code chooser::showOpenDialog}, and gives its answer. The window keeps its size. */
    public <T extends @Nullable Object> T showDialog(Function<Window, T> dialog) {
        return DialogOwner.show(stage, dialog);
    }

    /** Moves the map's camera to a subject, if it is out of view or too small to make out. */
    public void reveal(Subject subject) {
        revealer.accept(subject);
    }

    public void showSheet(String title, Node content) {
        sheet.set(new Sheet(title, content));
    }

    public void closeSheet() {
        sheet.set(null);
    }

    /** Rings the control of this name whenever it is on screen, or nothing for null. */
    public void pointAt(@Nullable String controlName) {
        pointedAt.set(controlName);
    }

    /** The names of the only toolbar controls that a lesson needs, or null for all. Menus and keys keep the rest. */
    public ObjectProperty<@Nullable Set<String>> usedControlsProperty() {
        return usedControls;
    }

    /** What stands across the window, under the toolbar, if anything does. */
    public ObjectProperty<@Nullable Node> captionProperty() {
        return caption;
    }

    /** The control with this name, if it has been built. */
    public Optional<Node> control(String name) {
        return stage.getScene() == null || !name.matches("[\\w-]+")
                ? Optional.empty()
                : Optional.ofNullable(stage.getScene().lookup("#" + name));
    }

    public Optional<Command> command(String name) {
        return allCommands().filter(command -> command.name().equals(name)).findFirst();
    }

    // For the window.

    public void revealWith(Consumer<Subject> camera) {
        revealer = camera;
    }

    public List<Command> commandsIn(MenuPlace place) {
        return commands.getOrDefault(place, List.of());
    }

    public Stream<Command> allCommands() {
        return commands.values().stream().flatMap(List::stream);
    }

    public List<Command.Tool> tools() {
        return allCommands()
                .flatMap(command -> command.tool().stream())
                .sorted(Comparator.comparingInt(Command.Tool::order))
                .toList();
    }

    /** One group of items from each feature that has any. */
    public List<List<Command>> mapMenu(MapPoint point) {
        return mapMenus.stream()
                .map(menu -> menu.apply(point))
                .filter(items -> !items.isEmpty())
                .toList();
    }

    public List<InspectorSection> inspectorSections() {
        return List.copyOf(sections);
    }

    public List<FieldAction> fieldActions() {
        return List.copyOf(fieldActions);
    }

    public Optional<Consumer<Path>> openerOf(Path file) {
        return openers.keySet().stream()
                .filter(test -> test.test(file))
                .findFirst()
                .map(openers::get);
    }

    public ObjectProperty<@Nullable Sheet> sheetProperty() {
        return sheet;
    }

    public ObjectProperty<@Nullable String> pointedAtProperty() {
        return pointedAt;
    }
}
