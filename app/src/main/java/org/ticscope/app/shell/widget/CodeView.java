package org.ticscope.app.shell.widget;

import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** Source code to read, with line numbers and one marked line. It can be selected and copied, but not changed. */
public final class CodeView extends StackPane {
    private final CodeArea area = new CodeArea();
    private String text = "";
    private int marked;
    private boolean toReveal;

    public CodeView(String name, String description) {
        setId(name);
        setMinSize(0, 0);
        area.setEditable(false);
        area.setAccessibleText(description);
        area.setParagraphGraphicFactory(paragraph -> Widgets.styled(
                new HBox(
                        Widgets.label(Integer.toString(paragraph + 1), "line-number"),
                        Widgets.label(paragraph + 1 == marked ? "▶" : "", "sign")),
                "code-margin"));
        getChildren().add(new VirtualizedScrollPane<>(Widgets.styled(area, "code-view")));
    }

    /** Shows a text, and scrolls to its marked line. Lines count from 1; with any other number none is marked. */
    public void show(String source, int line) {
        show(source, Colouring.COMMENTS, line);
    }

    public void show(String source, Colouring colouring, int line) {
        if (source.equals(text) && line == marked) {
            return;
        }
        int before = marked;
        marked = line;
        if (!source.equals(text)) {
            text = source;
            area.replaceText(source);
            area.setStyleSpans(0, colouring.spans(area.getText()));
            area.moveTo(0);
        }
        restyle(before);
        restyle(line);
        toReveal = true;
        requestLayout();
    }

    /** The marked line's text, or none. */
    public String markedText() {
        return has(marked) ? area.getText(marked - 1) : "";
    }

    private boolean has(int line) {
        return line >= 1 && line <= area.getParagraphs().size();
    }

    private void restyle(int line) {
        if (has(line)) {
            area.setParagraphStyle(line - 1, line == marked ? List.of("marked") : List.of());
            area.recreateParagraphGraphic(line - 1);
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (toReveal && area.getHeight() > 0) {
            toReveal = false;
            area.showParagraphAtCenter(has(marked) ? marked - 1 : 0);
        }
    }
}
