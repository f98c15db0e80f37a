package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Term;

/** Explains a glossary term under the resting pointer, in any panel whose text has no tooltip of its own. */
final class GlossaryHover {
    private static final Pattern WORD = Pattern.compile("[\\w*]+");
    private static final int LONGEST_PHRASE = 3;
    private static final String INSTALLED_TOOLTIP = "javafx.scene.control.Tooltip";

    private final OpenCourse room;
    private final PauseTransition rest = new PauseTransition(Duration.millis(800));
    private @Nullable Tooltip shown;

    private GlossaryHover(OpenCourse room) {
        this.room = room;
    }

    static void watch(OpenCourse room, Window window) {
        window.addEventFilter(MouseEvent.ANY, new GlossaryHover(room)::moved);
    }

    private void moved(MouseEvent event) {
        rest.stop();
        if (shown != null) {
            shown.hide();
            shown = null;
        }
        if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
            rest.setOnFinished(over -> explain(event));
            rest.playFromStart();
        }
    }

    static Tooltip tooltipFor(Term term) {
        Tooltip tooltip = Widgets.tooltip(term.title() + "\n" + term.meaning());
        tooltip.setShowDelay(Duration.millis(150));
        tooltip.setMaxWidth(300);
        return tooltip;
    }

    /** The longest term that covers the character at an index. */
    static Optional<Term> termAt(String text, int index, Glossary glossary) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        for (int length = LONGEST_PHRASE; length > 0; length--) {
            for (int first = 0; first + length <= words.size(); first++) {
                int start = words.get(first).start();
                int end = words.get(first + length - 1).end();
                Optional<Term> term =
                        start <= index && index < end ? glossary.find(text.substring(start, end)) : Optional.empty();
                if (term.isPresent()) {
                    return term;
                }
            }
        }
        return Optional.empty();
    }

    private void explain(MouseEvent event) {
        Text text = textUnder(event.getPickResult().getIntersectedNode(), event);
        Course course = room.course();
        if (text == null || course == null || text.getScene() == null || !isPlainPanelText(text)) {
            return;
        }
        termAt(text.getText(), indexAt(text, event), course.glossary()).ifPresent(term -> {
            Tooltip tooltip = tooltipFor(term);
            shown = tooltip;
            tooltip.show(text, event.getScreenX() + 8, event.getScreenY() + 16);
        });
    }

    private static @Nullable Text textUnder(@Nullable Node picked, MouseEvent event) {
        if (picked instanceof Text text) {
            return text;
        }
        return picked instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .filter(child -> child instanceof Text
                                && child.getLayoutBounds()
                                        .contains(child.sceneToLocal(event.getSceneX(), event.getSceneY())))
                        .map(Text.class::cast)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    private static int indexAt(Text text, MouseEvent event) {
        if (!(text.getParent() instanceof TextFlow flow)) {
            return text.hitTest(text.sceneToLocal(event.getSceneX(), event.getSceneY()))
                    .getCharIndex();
        }
        int before = flow.getChildren().stream()
                .takeWhile(child -> !child.equals(text))
                .mapToInt(child -> child instanceof Text other ? other.getText().length() : 1)
                .sum();
        return flow.hitTest(flow.sceneToLocal(event.getSceneX(), event.getSceneY())
                                .subtract(
                                        flow.getInsets().getLeft(),
                                        flow.getInsets().getTop()))
                        .getCharIndex()
                - before;
    }

    /** A lesson marks its own terms. */
    private static boolean isPlainPanelText(Text text) {
        for (Node node = text; node != null; node = node.getParent()) {
            if ((node instanceof Control control && control.getTooltip() != null)
                    || (node.hasProperties() && node.getProperties().containsKey(INSTALLED_TOOLTIP))) {
                return false;
            }
            if (node.getId() != null && node.getId().startsWith("content-")) {
                return !node.getId().equals("content-" + LessonViews.PANEL);
            }
        }
        return false;
    }
}
