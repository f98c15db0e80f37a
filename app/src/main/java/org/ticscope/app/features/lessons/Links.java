package org.ticscope.app.features.lessons;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.Term;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Prose;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;

/** Makes a lesson's words light up, and go to, what they name. */
final class Links {
    private final OpenCourse room;
    private final Workbench bench;
    private final Shell shell;

    private final Supplier<Glossary> glossary;
    private final Supplier<@Nullable Lesson> source;

    Links(OpenCourse room, Shell shell) {
        this(
                room,
                shell,
                () -> Objects.requireNonNull(room.course()).glossary(),
                () -> Optional.ofNullable(room.lesson())
                        .map(Playthrough::lesson)
                        .orElse(null));
    }

    /** For a lesson that is not the course's open one. */
    Links(OpenCourse room, Shell shell, Supplier<Glossary> glossary, Supplier<@Nullable Lesson> source) {
        this.glossary = glossary;
        this.source = source;
        this.room = room;
        this.bench = room.bench;
        this.shell = shell;
    }

    Node picture(String destination, String words) {
        return PictureView.of(destination, words, source.get(), bench.theme());
    }

    void attach(Text words, String destination, Prose prose) {
        String scheme = destination.replaceFirst("(?s):.*", "");
        String name = destination.substring(Math.min(destination.length(), scheme.length() + 1));
        Object target = prose.targets().get(destination);

        switch (scheme) {
            case "term" -> glossary.get().find(name).ifPresent(term -> explain(words, term));
            case "thing" -> {
                if (target != null) {
                    thing(words, target);
                }
            }
            case "moment" -> {
                if (target instanceof Cursor cursor) {
                    act(words, () -> bench.seek(cursor));
                }
            }
            case "control" -> {
                act(words, () -> shell.pointAt(name));
                ring(words, name);
            }
            case "overlay" -> {
                act(words, () -> bench.switchOverlay(name, !bench.view().showsOverlay(name)));
                ring(words, "overlay-" + name);
            }
            case "panel" -> {
                act(words, () -> bench.showPanel(name));
                ring(words, "panel-" + name);
            }
            case "lesson" ->
                Optional.ofNullable(room.course())
                        .flatMap(course -> course.find(name))
                        .ifPresent(lesson -> act(words, () -> room.open(lesson)));
            case "https" ->
                act(words, () -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, destination));
                    bench.notices().info("Copied " + destination);
                });
            default -> {}
        }
    }

    private void thing(Text words, Object target) {
        words.getStyleClass().add("thing");
        act(words, () -> {
            if (target instanceof Subject subject) {
                bench.select(subject);
            }
        });
        whileOn(words, on -> {
            boolean shown = on && room.projector.holdsTheWindow();
            bench.hover(shown && target instanceof Subject subject ? subject : null);
            bench.changeView(view -> LessonViews.marking(view, "hover", shown ? target : null, ""));
        });
        // The other way round: the words light up while the pointer is on their thing elsewhere.
        words.setUserData(target);
    }

    private static void explain(Text words, Term term) {
        words.getStyleClass().add("term");
        Tooltip tooltip = GlossaryHover.tooltipFor(term);
        Tooltip.install(words, tooltip);
        words.setFocusTraversable(true);
        words.setAccessibleHelp(term.meaning());
        words.focusVisibleProperty().addListener((property, old, focused) -> {
            var bounds = words.localToScreen(words.getLayoutBounds());
            if (focused && bounds != null) {
                tooltip.show(words, bounds.getMinX(), bounds.getMaxY() + 4);
            } else {
                tooltip.hide();
            }
        });
    }

    private void ring(Text words, String control) {
        whileOn(words, on -> {
            Presentation stage = room.projector.stage();
            shell.pointAt(
                    on
                            ? control
                            : stage == null || stage.controls().isEmpty()
                                    ? null
                                    : stage.controls().get(0));
        });
    }

    private static void whileOn(Text words, Consumer<Boolean> light) {
        words.hoverProperty().addListener((property, old, on) -> light.accept(on));
        words.focusVisibleProperty().addListener((property, old, on) -> light.accept(on));
    }

    private static void act(Text words, Runnable action) {
        words.getStyleClass().add("link");
        words.setFocusTraversable(true);
        words.setOnMouseClicked(event -> action.run());
        Widgets.onEnter(words, action);
    }
}
