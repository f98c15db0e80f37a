package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.ticscope.sim.input.BadInputException;

/** The Markdown of lessons: CommonMark with tables. Whoever shows it treats raw HTML as text, and takes images only from the lesson's files. */
public final class Markdown {
    public static final List<org.commonmark.Extension> EXTENSIONS = List.of(TablesExtension.create());

    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().extensions(EXTENSIONS).build();
    private static final int MAX_DEPTH = 40;

    private Markdown() {}

    public static Node parse(String markdown) {
        Node document = PARSER.parse(markdown);
        requireShallow(document, 0);
        return document;
    }

    public static String plainText(String markdown) {
        Node document = parse(markdown);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                for (Node words = link.getFirstChild(); words != null; words = link.getFirstChild()) {
                    link.insertBefore(words);
                }
                link.unlink();
            }

            @Override
            public void visit(Image image) {
                Typeset.sourceIn(image.getDestination()).ifPresent(source -> {
                    image.insertBefore(new org.commonmark.node.Text("$" + source + "$"));
                    image.unlink();
                });
            }
        });
        return PLAIN.render(document).strip();
    }

    /** Where each link and image points. */
    static List<String> destinations(String markdown) {
        List<String> found = new ArrayList<>();
        parse(markdown).accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                found.add(link.getDestination());
                visitChildren(link);
            }

            @Override
            public void visit(Image image) {
                found.add("image:" + image.getDestination());
            }
        });
        return found;
    }

    private static void requireShallow(Node node, int depth) {
        if (depth > MAX_DEPTH) {
            throw new BadInputException("this text is nested too deeply");
        }
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            requireShallow(child, depth + 1);
        }
    }

    /** The words that describe an image. */
    public static String wordsOf(Image image) {
        var words = new StringBuilder();
        for (Node child = image.getFirstChild(); child != null; child = child.getNext()) {
            words.append(PLAIN.render(child));
        }
        return words.toString();
    }
}
