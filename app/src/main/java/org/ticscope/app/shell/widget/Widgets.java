package org.ticscope.app.shell.widget;

import java.net.URL;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the small controls that every panel needs, in the app's style. The style classes are in ticscope.css. */
public final class Widgets {
    /** The style class of a control that gets plain keys before any command does, as a text field would. */
    public static final String TAKES_TYPING = "takes-typing";

    private Widgets() {}

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** What a panel says when it has nothing to show. */
    public static Label emptyNote(String text) {
        Label label = label(text, "empty-note");
        label.setWrapText(true);
        label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return label;
    }

    public static Button button(String text, Runnable action) {
        Button button = rigid(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button with a name: see {@link #named}. */
    public static Button button(String name, String text, Runnable action, String... styleClasses) {
        return named(name, styled(button(text, action), styleClasses));
    }

    /** A flat button that shows only an icon. */
    public static Button iconButton(Ikon icon, String help, Runnable action) {
        Button button = styled(button("", action), "tool");
        button.setGraphic(new FontIcon(icon));
        explain(button, () -> help);
        button.setAccessibleText(help);
        return button;
    }

    public static Button iconButton(String name, Ikon icon, String help, Runnable action) {
        return named(name, iconButton(icon, help, action));
    }

    public static Tooltip tooltip(String text) {
        var tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.seconds(30));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(380);
        return tooltip;
    }

    /** How a drop-down list names its items. */
    public static <T> StringConverter<T> wording(Function<T, String> words) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : words.apply(item);
            }

            @Override
            public T fromString(String typed) {
                throw new UnsupportedOperationException("the box is not editable");
            }
        };
    }

    /** The row of controls at the top of a panel. */
    public static HBox bar(Node... children) {
        return styled(new HBox(children), "panel-bar");
    }

    /** Controls side by side, centred on one line. */
    public static HBox row(double spacing, Node... children) {
        var row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Takes up the spare width of a row. */
    public static Region spacer() {
        return growing(new Region());
    }

    public static <T extends Region> T growing(T region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    /** Takes up the spare height of a column. */
    public static <T extends Node> T tall(T node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a control from being squeezed narrower than its text. */
    public static <T extends Region> T rigid(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Gives a control the name by which lessons and tests find it. */
    public static <T extends Node> T named(String name, T node) {
        node.setId(name);
        return node;
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Adds a stylesheet that lies beside a class. */
    public static void addStylesheet(Parent node, Class<?> beside, String file) {
        URL sheet = Objects.requireNonNull(beside.getResource(file));
        node.getStylesheets().add(sheet.toExternalForm());
    }

    public static void onEnter(Node node, Runnable action) {
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                action.run();
            }
        });
    }

    /** Takes a key before the node, or anything inside it, can. */
    public static void takeKey(Node node, KeyCode key, Runnable action) {
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == key) {
                event.consume();
                action.run();
            }
        });
    }

    public static <T extends Control> T withTooltip(T control, String text) {
        control.setTooltip(tooltip(text));
        return control;
    }

    /** Gives the focus to the first node within this one that takes it, and answers whether there was one. */
    public static boolean focusFirst(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return false;
        }
        if (node.isFocusTraversable()) {
            node.requestFocus();
            return true;
        }
        return node instanceof Parent parent
                && parent.getChildrenUnmodifiable().stream().anyMatch(Widgets::focusFirst);
    }

    /** A pane that scrolls up and down only. It does without JavaFX's bitmap cache, which live content only slows. */
    public static ScrollPane scrolling(Node content) {
        var scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.skinProperty()
                .addListener((property, old, skin) ->
                        scroll.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        return scroll;
    }

    /** Gives a node a tooltip whose text is asked for as it opens. A tooltip is a whole window, so it is made only on a first hover. */
    public static void explain(Node node, Supplier<String> text) {
        node.addEventHandler(
                MouseEvent.MOUSE_ENTERED,
                event -> node.getProperties().computeIfAbsent(Tooltip.class, key -> {
                    Tooltip tooltip = tooltip("");
                    tooltip.setOnShowing(showing -> tooltip.setText(text.get()));
                    Platform.runLater(() -> Tooltip.install(node, tooltip));
                    return tooltip;
                }));
    }
}
