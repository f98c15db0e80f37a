package org.ticscope.app.features.minds;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.CodeEditor;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Problem;

/** One editor for every form of mind. */
final class MindEditorPanel extends BorderPane implements Panel {
    private final Workbench bench;
    private final MindDrafts drafts;

    private final CodeEditor editor = new CodeEditor("mind-source", "The mind's source");
    private final Label empty = Widgets.emptyNote(
            "A mind drives a monster in place of Doom's own AI: a behaviour tree, a state machine, utility scores, a planner, "
                    + "or your own Java or Python. Open one, and then give it to a monster.");
    private final Label status = Widgets.named("mind-status", Widgets.paragraph(""));
    private final MenuButton chooser;
    private final Button save;
    private final HBox tools;
    private final Button review;
    private final MindRuns runs;
    private final CheckBox debugger =
            Widgets.named("mind-debugger", Widgets.rigid(new CheckBox("Wait for my debugger")));
    private @Nullable MindDraft shown;
    private List<Problem> shownProblems = List.of();
    private String decorated = "";
    private boolean due;

    MindEditorPanel(Workbench bench, MindDrafts drafts, MindRuns runs, MindFiles files, MindMenus menus) {
        this.bench = bench;
        this.drafts = drafts;

        this.runs = runs;
        debugger.setTooltip(Widgets.tooltip("Reruns the program under your IDE's debugger, with no time limit."));
        debugger.setOnAction(event -> withShown(draft -> runs.debug(draft, debugger.isSelected())));
        chooser = Widgets.named(
                "mind-choose",
                Dropdown.of(
                        "",
                        () -> Stream.concat(
                                        drafts.all().stream()
                                                .map(draft -> Command.of(draft.name, () -> drafts.show(draft, 0))
                                                        .checkedWhen(() -> draft == shown)),
                                        menus.sources(draft -> {}).stream())
                                .toList()));
        save = Widgets.button("mind-save", "", () -> withShown(files::saveAndRerun), "accent");
        review = Widgets.button(
                "mind-review", "Agree to run it…", () -> unagreed().ifPresent(runs::review));
        tools = Widgets.growing(Widgets.row(
                6,
                Widgets.withTooltip(
                        save, "Saves the text, plays the run again with it, and comes back to this tic (Ctrl+S)."),
                Widgets.named(
                        "mind-give",
                        Widgets.rigid(Dropdown.of("Give to", () -> shown == null ? List.of() : menus.takers(shown)))),
                review,
                Widgets.spacer(),
                debugger,
                Widgets.button("mind-show-log", "Log", () -> bench.showPanel(MindsFeature.LOG)),
                Widgets.iconButton(
                        "mind-save-as",
                        Feather.SAVE,
                        "Save as a file, which any editor can then change",
                        () -> withShown(files::saveAs)),
                Widgets.iconButton("mind-close", Feather.X, "Close this text", () -> withShown(files::close))));
        setTop(Widgets.bar(chooser, tools));
        setCenter(new StackPane(empty, editor));
        setBottom(status);
        status.setMaxWidth(Double.MAX_VALUE);
        status.setOnMouseClicked(click -> worst(shownProblems).ifPresent(problem -> editor.goTo(problem.line())));
        editor.area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown()
                    && !key.isAltDown()
                    && (key.getCode() == KeyCode.S || key.getCode() == KeyCode.ENTER)) {
                key.consume();
                save.fire();
            }
        });
        editor.area.textProperty().addListener((property, old, now) -> withShown(draft -> draft.text.set(now)));
        editor.area.currentParagraphProperty().addListener((property, old, now) -> refreshSoon());
        drafts.onChange(this::refreshSoon);
    }

    private void withShown(Consumer<MindDraft> action) {
        if (shown != null) {
            action.accept(shown);
        }
    }

    /** The area cannot be restyled in the middle of its own change. */
    private void refreshSoon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                refresh(bench.frame(), bench.view());
            });
        }
    }

    @Override
    public void refresh(Frame frame, View view) {
        MindDraft draft = drafts.current();
        editor.setVisible(draft != null);
        empty.setVisible(draft == null);
        tools.setVisible(draft != null);
        Widgets.show(status, draft != null);
        if (draft == null) {
            shown = null;
            chooser.setText("Open a mind");
            return;
        }
        showText(draft);
        boolean running = drafts.isRunning(draft);
        List<Problem> problems = Stream.concat(
                        draft.problems.stream(),
                        MindFault.in(frame)
                                .filter(fault -> running
                                        && fault.mind().equals(draft.name)
                                        && unagreed().isEmpty())
                                .map(MindFault::problem)
                                .stream())
                .toList();
        if (!problems.equals(shownProblems) || !decorated.equals(draft.text.get())) {
            shownProblems = problems;
            decorated = draft.text.get();
            editor.decorate(MindSyntax.colouringOf(draft.name), problems);
        }
        editor.mark(running ? ThinkingView.lineAt(frame, draft.name) : 0);
        int wanted = drafts.takeWantedLine();
        if (wanted > 0) {
            // The keys of someone who is driving must not start typing.
            Platform.runLater(bench.isDriving() ? () -> editor.reveal(wanted) : () -> editor.goTo(wanted));
        }
        chooser.setText(draft.name + (draft.isUnsaved() ? " •" : ""));
        save.setText(drafts.running(draft.name) == null ? "Save" : draft.file() == null ? "Rerun" : "Save and rerun");
        Widgets.show(review, unagreed().isPresent());
        Widgets.show(
                debugger,
                Programs.isProgram(draft.source())
                        && drafts.running(draft.name) != null
                        && unagreed().isEmpty());
        debugger.setSelected(runs.isDebugging(draft));
        showStatus(draft, running);
    }

    private void showText(MindDraft draft) {
        String text = draft.text.get();
        if (draft != shown) {
            shown = null;
            decorated = "";
            editor.load(text);
            editor.completeWith(MindForm.of(draft.name)::completions);
        } else if (!text.equals(editor.area.getText())) {
            // Another editor has saved it. That can be undone here, like typing.
            int line = editor.caretLine();
            shown = null;
            editor.area.replaceText(text);
            editor.area.moveTo(Math.min(line, editor.area.getParagraphs().size()) - 1, 0);
            editor.reveal(line);
        }
        shown = draft;
    }

    private Optional<MindSource> unagreed() {
        return Optional.ofNullable(shown)
                .map(draft -> drafts.running(draft.name))
                .filter(Consent::isWanting);
    }

    private static Optional<Problem> worst(List<Problem> problems) {
        return problems.stream().min(Comparator.comparing(Problem::severity));
    }

    private void showStatus(MindDraft draft, boolean running) {
        Optional<Problem> problem = worst(shownProblems.stream()
                        .filter(each -> each.line() == editor.caretLine())
                        .toList())
                .or(() -> worst(shownProblems));
        status.setText(problem.map(CodeEditor::sentenceOf)
                .map(text -> text.lines().limit(3).collect(Collectors.joining("\n")))
                .orElseGet(() -> standing(draft, running)));
        status.getStyleClass()
                .setAll("label", "code-status", problem.map(CodeEditor::styleOf).orElse("muted"));
    }

    private String standing(MindDraft draft, boolean running) {
        if (unagreed().isPresent()) {
            return "This program came with what you opened. It will not run unless you agree.";
        }
        if (runs.isDebugging(draft)) {
            return "Attach your IDE's debugger to 127.0.0.1:" + Consent.DEBUG_PORT
                    + ". Play waits for it, until you clear the switch.";
        }
        long monsters = Minds.in(bench.world()).seats().values().stream()
                .filter(seat -> seat.mind.equals(draft.name))
                .count();
        Path file = draft.file();
        return English.joined(
                " ",
                monsters == 0
                        ? "No monster has this mind: use Give to."
                        : running
                                ? "Running in " + English.count(monsters, "monster") + "."
                                : "The run has another text until you rerun (Ctrl+S).",
                file == null
                        ? "Ctrl+Space completes."
                        : "Saving " + file.getFileName() + " in any editor reruns it too.");
    }
}
