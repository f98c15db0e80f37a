package org.ticscope.app.features.lessons;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.format.Part;

/** Millington and Funge's model of game AI. Each box says what Doom has and lacks there. */
final class ModelDiagram extends VBox {
    /** How much of a part Doom has. */
    private enum Share {
        MUCH(Feather.CHECK, "Doom has it"),
        LITTLE(Feather.MINUS, "A little"),
        NONE(Feather.X, "None");

        private final Feather icon;
        private final String words;

        Share(Feather icon, String words) {
            this.icon = icon;
            this.words = words;
        }
    }

    private record Account(Share share, String has, String lacks) {}

    private final ToggleGroup group = new ToggleGroup();

    ModelDiagram(@Nullable Part chosen, Consumer<@Nullable Part> choose) {
        getStyleClass().add("model");
        var middle = Widgets.growing(new VBox(
                4,
                tier("Group AI", box(Part.STRATEGY), box(Part.TACTICS)),
                tier("Character AI", box(Part.DECISIONS), box(Part.PATHFINDING), box(Part.MOVEMENT))));
        HBox key = Widgets.styled(new HBox(), "model-key");
        for (Share share : Share.values()) {
            key.getChildren().add(marked(Widgets.label(share.words, "muted", "fine"), share));
        }
        getChildren()
                .addAll(
                        box(Part.EXECUTION),
                        new HBox(4, upright(Part.WORLD), middle, upright(Part.CONTENT)),
                        box(Part.FOUNDATIONS),
                        key);
        group.getToggles()
                .forEach(toggle -> toggle.setSelected(toggle.getUserData().equals(chosen)));
        group.selectedToggleProperty()
                .addListener((property, old, now) -> choose.accept(now == null ? null : (Part) now.getUserData()));
    }

    /** What Doom has and lacks in a part. */
    static Node account(Part part) {
        Account account = accountOf(part);
        return Widgets.named(
                "model-account",
                Widgets.styled(
                        new VBox(
                                Widgets.label("DOOM HAS", "caption"),
                                Widgets.paragraph(account.has()),
                                Widgets.label("DOOM LACKS", "caption"),
                                Widgets.paragraph(account.lacks())),
                        "lesson-card"));
    }

    private static Account accountOf(Part part) {
        return switch (part) {
            case FOUNDATIONS ->
                new Account(
                        Share.MUCH,
                        "Whole-number arithmetic and tables, so every run can be repeated exactly. One state table drives both thought and animation.",
                        "Physics for walking: a monster hops a whole step at a time, and slides only when it is knocked back.");
            case EXECUTION ->
                new Account(
                        Share.LITTLE,
                        "A fixed 35 tics a second, and one list in which every thinker gets a turn. A monster decides only when it enters a state.",
                        "A time budget, priorities, or less thought for monsters that are far away.");
            case STRATEGY ->
                new Account(
                        Share.NONE,
                        "Nothing. Yet monsters seem to feud, because each turns on whatever hurt it.",
                        "Squads, roles and messages. A monster's cry alerts nobody.");
            case TACTICS ->
                new Account(
                        Share.NONE,
                        "Nothing in the monsters. The designer chooses where each one stands, and what it faces.",
                        "Any idea that one place is better than another: cover, firing points, flanks and maps of danger.");
            case PATHFINDING ->
                new Account(
                        Share.NONE,
                        "Nothing. A monster tests one step ahead, and chance gets it round small things.",
                        "A grid or mesh of where a body can go, a search of it, and smoothing of the route.");
            case DECISIONS ->
                new Account(
                        Share.MUCH,
                        "A state machine for each type, stored as a table, with a fixed ladder of tests and a few random draws.",
                        "Nested states, behaviour trees, utility, plans and learning. It remembers one target.");
            case MOVEMENT ->
                new Account(
                        Share.LITTLE,
                        "Steps in eight directions, tried in a set order, and the knack of opening plain doors.",
                        "Steering by forces, and so curves, flocks and formations.");
            case WORLD ->
                new Account(
                        Share.MUCH,
                        "Lines of sight, noise that floods through sectors, and a grid for finding what is near.",
                        "Limits to what it knows. Senses have no range, and an awake monster reads its target's position through walls.");
            case CONTENT ->
                new Account(
                        Share.LITTLE,
                        "A few levers for the designer: facing, the ambush flag, lines that block sound or monsters, and teleports.",
                        "Scripts. Hexen added them to this engine, and Perfect Dark gave each guard its own.");
        };
    }

    private ToggleButton box(Part part) {
        Share share = accountOf(part).share();
        ToggleButton button = Widgets.styled(
                new ToggleButton(part.title()), "model-box", share.name().toLowerCase(Locale.ROOT));
        button.setId("model-" + part.name().toLowerCase(Locale.ROOT));
        button.setGraphic(new FontIcon(share.icon));
        button.setUserData(part);
        button.setToggleGroup(group);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return button;
    }

    private Node upright(Part part) {
        ToggleButton button = box(part);
        Label words = Widgets.label(part.title());
        var share = new FontIcon(accountOf(part).share().icon);
        // The words lie on their side, but a tick that did so would read as an arrow.
        share.setRotate(90);
        words.setGraphic(share);
        words.setRotate(-90);
        button.setText("");
        button.setAccessibleText(part.title());
        button.setGraphic(new Group(words));
        return Widgets.rigid(Widgets.styled(button, "upright"));
    }

    private static Label marked(Label label, Share share) {
        label.setGraphic(new FontIcon(share.icon));
        return label;
    }

    private static Node tier(String title, Node... boxes) {
        VBox tier = Widgets.styled(new VBox(Widgets.label(title.toUpperCase(Locale.ROOT), "caption")), "model-tier");
        tier.getChildren().addAll(boxes);
        Widgets.tall(tier);
        return tier;
    }
}
