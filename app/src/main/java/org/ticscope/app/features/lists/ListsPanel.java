package org.ticscope.app.features.lists;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.OnListCommand;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.text.Problem;

/** The editor and debugger of AI lists. */
final class ListsPanel extends BorderPane implements Panel {
    private static final String DOCK_HEIGHT = "bottom-dock";
    /** "own" while a student is writing: their text then gives way to a global list only when they step into one. */
    private static final String SHOWN = "lists.shown";

    private static final double NARROW = 860;

    private final Workbench bench;
    private final ListsDraft draft;
    private final SourceView own;
    private final SourceView global;
    private final CharacterPane character;
    private final ToggleButton showGlobal = Widgets.rigid(new ToggleButton("Global"));
    private final ToggleButton showCharacter =
            Widgets.named("lists-character", Widgets.rigid(Widgets.styled(new ToggleButton("Character"), "small")));
    private final Label status = Widgets.named("lists-status", Widgets.paragraph("", "code-status"));
    private final Button apply;
    private final Button restart;
    private final Button revert;
    private @Nullable Place followed;

    ListsPanel(Workbench bench, ListsDraft draft, ListFileActions files, ListActions actions) {
        this.bench = bench;
        this.draft = draft;
        own = new SourceView("lists-source", place -> {
            if (draft.isApplied()) {
                actions.toggleBreakpoint(place);
            } else {
                bench.notices().info("Apply the text before setting a breakpoint in it.");
            }
        });
        global = new SourceView("lists-global", actions::toggleBreakpoint);
        character = new CharacterPane(bench, actions);
        apply = button("lists-apply", "Apply", "Runs this text from now on (Ctrl+Enter).", () -> draft.apply(false));
        restart = button(
                "lists-restart",
                "From tic 0",
                "Goes back to the start, and runs this text from there.",
                () -> draft.apply(true));
        revert = Widgets.iconButton(
                Feather.ROTATE_CCW, "Go back to the text that is running", () -> files.askAboutDraft(draft::revert));
        var bar = new FlowPane(
                4,
                2,
                Widgets.styled(apply, "accent"),
                restart,
                revert,
                Widgets.iconButton(
                        "lists-back", Feather.CORNER_LEFT_UP, "Previous command (Shift+F4)", () -> actions.step(false)),
                button("lists-step", "Step", "Goes to this character's next command (F4).", () -> actions.step(true)),
                showGlobal,
                Widgets.rigid(Dropdown.of("Insert", this::insertMenu)),
                Widgets.iconButton(Feather.FOLDER, "Open a file of lists", files::chooseAndOpen),
                Widgets.iconButton(Feather.SAVE, "Save the text as a file", () -> files.chooseAndSave(() -> {})),
                Widgets.iconButton(
                        "lists-tall",
                        Feather.MAXIMIZE_2,
                        "Make this panel taller or shorter",
                        () -> bench.changeSetting(
                                DOCK_HEIGHT,
                                bench.view().setting(DOCK_HEIGHT, "").isEmpty() ? "tall" : null)));
        var foot = Widgets.row(0, Widgets.growing(status), showCharacter);
        var editor = new BorderPane(new StackPane(own, global), Widgets.styled(bar, "panel-bar"), null, foot, null);
        editor.setMinWidth(0);
        setCenter(editor);
        setMinSize(0, 0);
        showCharacter.setOnAction(event -> arrange());
        widthProperty().addListener((property, old, now) -> arrange());
        arrange();
        getStyleClass().add("lists-panel");
        Widgets.addStylesheet(this, getClass(), "lists.css");
        status.setMaxWidth(Double.MAX_VALUE);
        status.setOnMouseClicked(click -> goToFirstProblem());
        showGlobal.setTooltip(Widgets.tooltip("Shows the global lists, which every level has."));
        global.area.setEditable(false);
        global.show(ListScript.globals(), List.of());
        global.visibleProperty().bind(showGlobal.selectedProperty());
        own.visibleProperty().bind(showGlobal.selectedProperty().not());
        connect();
    }

    /** In a narrow room, as on the stage beside a lesson, the text has the width that its bytes and the character would take. */
    private void arrange() {
        boolean narrow = getWidth() > 0 && getWidth() < NARROW * bench.theme().textScale();
        pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), narrow && getWidth() < NARROW);
        Widgets.show(showCharacter, narrow);
        if (narrow) {
            setRight(null);
            setBottom(showCharacter.isSelected() ? character.node : null);
        } else {
            setBottom(null);
            setRight(character.node);
        }
    }

    private static Button button(String name, String text, String help, Runnable action) {
        return Widgets.withTooltip(Widgets.button(name, text, action), help);
    }

    private void connect() {
        own.show(draft.script(), draft.problems());
        own.area.textProperty().addListener((property, old, now) -> draft.text.set(now));
        // The area cannot be restyled in the middle of its own change.
        draft.text.addListener((property, old, now) -> Platform.runLater(() -> {
            own.show(draft.script(), draft.problems());
            refresh(bench.frame(), bench.view());
        }));
        for (SourceView source : List.of(own, global)) {
            source.area
                    .currentParagraphProperty()
                    .addListener((property, old, now) -> Platform.runLater(() -> refresh(bench.frame(), bench.view())));
        }
        own.area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && key.isShortcutDown()) {
                apply.fire();
                key.consume();
            }
        });
    }

    private List<Command> insertMenu() {
        return ListStatus.commandsByTopic().entrySet().stream()
                .map(group -> Command.submenu(
                        group.getKey(),
                        () -> group.getValue().stream()
                                .map(usage -> Command.of(usage, () -> {
                                    showGlobal.setSelected(false);
                                    own.area.replaceSelection(usage);
                                    own.area.requestFocus();
                                }))
                                .toList()))
                .toList();
    }

    private void goToFirstProblem() {
        draft.problems().stream().min(Comparator.comparing(Problem::severity)).ifPresent(problem -> {
            showGlobal.setSelected(false);
            own.goTo(problem.line());
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        Chr chr = Stepping.watched(frame, view);
        Stepping.Counter counter = chr == null ? null : Stepping.counter(frame, chr);
        ListScript running = AiLists.in(frame.world()).script();
        boolean typing = own.area.isFocused() && (draft.isChanged() || bench.isPlaying());
        Place place = chr != null && !chr.lockedLoop().isEmpty()
                ? chr.lockedLoop().get(0)
                : counter == null ? null : counter.place();
        if (!typing && !draft.isChanged() && !Objects.equals(place, followed)) {
            boolean follows =
                    frame.cursor().isInside() || !view.setting(SHOWN, "").equals("own");
            showGlobal.setSelected(follows && place != null && !running.defines(place.list()));
        }
        followed = place;
        own.mark(
                draft.isApplied()
                        ? marks(frame, chr, counter, at -> LineNotes.lineOf(running, at))
                        : SourceView.Marks.NONE,
                !typing);
        global.mark(
                marks(
                        frame,
                        chr,
                        counter,
                        at -> running.defines(at.list()) ? 0 : LineNotes.lineOf(ListScript.globals(), at)),
                true);
        // Only a dock can be made taller.
        Widgets.show(
                lookup("#lists-tall"),
                bench.panels().openIn(view, Dock.BOTTOM).stream()
                        .anyMatch(spec -> spec.name().equals(ListsFeature.LISTS_PANEL)));
        boolean assembles = draft.script().errors().isEmpty();
        apply.setDisable(!assembles || draft.isApplied());
        restart.setDisable(!assembles);
        revert.setDisable(!draft.isChanged());
        SourceView shown = showGlobal.isSelected() ? global : own;
        String caretText = shown.area.isFocused() ? shown.area.getText(shown.area.getCurrentParagraph()) : "";
        ListStatus line = ListStatus.of(
                draft, running, chr, counter, shown == own && own.area.isFocused() ? own.caretLine() : 0, caretText);
        status.setText(line.text());
        status.getStyleClass().setAll("label", "code-status", line.style());
        character.refresh(frame, chr);
    }

    private static SourceView.Marks marks(
            Frame frame, @Nullable Chr chr, Stepping.@Nullable Counter counter, ToIntFunction<Place> lineOf) {
        Stream<Place> breakpoints = frame.notes().breakpoints().stream()
                .filter(Breakpoint::enabled)
                .flatMap(each -> each.trigger() instanceof OnListCommand on
                        ? Stream.of(new Place(on.list(), on.offset()))
                        : Stream.empty());
        return new SourceView.Marks(
                counter == null ? 0 : lineOf.applyAsInt(counter.place()),
                lines(chr == null ? Stream.empty() : chr.lockedLoop().stream(), lineOf),
                lines(breakpoints, lineOf));
    }

    private static Set<Integer> lines(Stream<Place> places, ToIntFunction<Place> lineOf) {
        return places.mapToInt(lineOf).filter(line -> line > 0).boxed().collect(Collectors.toSet());
    }
}
