package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Prose;

/** Draws a lesson's Markdown as nodes. Raw HTML is shown as the text that it is. */
record ProseView(Prose prose, Links links) {

    static VBox of(Prose prose, Links links) {
        VBox box = new ProseView(prose, links).blocks(Markdown.parse(prose.markdown()));
        Widgets.show(box, !prose.isEmpty());
        return box;
    }

    private VBox blocks(org.commonmark.node.Node parent) {
        VBox box = Widgets.styled(new VBox(), "prose");
        childrenOf(parent).forEach(child -> box.getChildren().add(block(child)));
        return box;
    }

    private Node block(org.commonmark.node.Node node) {
        if (node instanceof FencedCodeBlock code) {
            return codeBlock(code.getLiteral());
        }
        if (node instanceof IndentedCodeBlock code) {
            return codeBlock(code.getLiteral());
        }
        if (node instanceof HtmlBlock html) {
            return codeBlock(html.getLiteral());
        }
        if (node instanceof BlockQuote) {
            return Widgets.styled(blocks(node), "quote");
        }
        if (node instanceof ListBlock) {
            return list(node);
        }
        if (node instanceof TableBlock) {
            return table(node);
        }
        return node instanceof ThematicBreak
                ? new Separator()
                : flow(node, node instanceof Heading ? List.of("strong") : List.of());
    }

    private static Node codeBlock(String literal) {
        var label = Widgets.paragraph(literal.stripTrailing(), "mono", "code-block");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    private Node list(org.commonmark.node.Node node) {
        VBox box = Widgets.styled(new VBox(), "prose-list");
        int number = node instanceof OrderedList ordered
                ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1)
                : -1;
        for (var item : childrenOf(node)) {
            var marker = Widgets.rigid(Widgets.label(number < 0 ? "•" : number++ + ".", "muted"));
            VBox content = Widgets.growing(blocks(item));
            box.getChildren().add(new HBox(8, marker, content));
        }
        return box;
    }

    private Node table(org.commonmark.node.Node node) {
        GridPane grid = Widgets.styled(new GridPane(), "prose-table");
        List<org.commonmark.node.Node> rows = childrenOf(node).stream()
                .flatMap(section -> childrenOf(section).stream())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            List<org.commonmark.node.Node> cells = childrenOf(rows.get(row));
            for (int column = 0; column < cells.size(); column++) {
                TextFlow cell = Widgets.styled(
                        flow(
                                cells.get(column),
                                cells.get(column) instanceof TableCell each && each.isHeader()
                                        ? List.of("strong")
                                        : List.of()),
                        "prose-cell");
                // A column may be squeezed as far as its longest word.
                int longest = cell.getChildren().stream()
                        .filter(Text.class::isInstance)
                        .flatMap(text -> Arrays.stream(((Text) text).getText().split(" ", -1)))
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
                cell.setStyle("-fx-min-width: " + Math.min(10, longest * 0.62 + 0.9) + "em;");
                GridPane.setHgrow(cell, Priority.SOMETIMES);
                grid.add(cell, column, row);
            }
        }
        return grid;
    }

    private TextFlow flow(org.commonmark.node.Node node, List<String> styles) {
        TextFlow flow = Widgets.styled(new TextFlow(), "prose-line");
        flow.getChildren().addAll(spans(node, styles));
        return flow;
    }

    private List<Node> spans(org.commonmark.node.Node parent, List<String> styles) {
        List<Node> spans = new ArrayList<>();
        for (var node : childrenOf(parent)) {
            if (node instanceof org.commonmark.node.Text text) {
                spans.add(span(text.getLiteral(), styles));
            } else if (node instanceof Code code) {
                spans.add(span(code.getLiteral(), plus(styles, "code")));
            } else if (node instanceof org.commonmark.node.Image image) {
                spans.add(links.picture(image.getDestination(), Markdown.wordsOf(image)));
            } else if (node instanceof HtmlInline html) {
                spans.add(span(html.getLiteral(), styles));
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                spans.add(span(node instanceof SoftLineBreak ? " " : "\n", styles));
            } else {
                List<Node> inner = spans(
                        node,
                        node instanceof StrongEmphasis
                                ? plus(styles, "strong")
                                : node instanceof Emphasis ? plus(styles, "slanted") : styles);
                if (node instanceof Link link) {
                    inner.stream()
                            .filter(Text.class::isInstance)
                            .map(Text.class::cast)
                            .forEach(words -> links.attach(words, link.getDestination(), prose));
                }
                spans.addAll(inner);
            }
        }
        return spans;
    }

    private static Text span(String literal, List<String> styles) {
        Text text = Widgets.styled(new Text(literal), "words");
        text.getStyleClass().addAll(styles);
        return text;
    }

    private static List<String> plus(List<String> styles, String style) {
        return Stream.concat(styles.stream(), Stream.of(style)).toList();
    }

    private static List<org.commonmark.node.Node> childrenOf(org.commonmark.node.Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext)
                .toList();
    }
}
