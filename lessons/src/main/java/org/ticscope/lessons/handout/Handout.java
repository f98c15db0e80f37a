package org.ticscope.lessons.handout;

import static org.ticscope.sim.text.Html.escape;

import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonFiles;
import org.ticscope.lessons.format.LessonImage;
import org.ticscope.lessons.format.Term;
import org.ticscope.lessons.run.FreeText;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PageQuestion;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Prose;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.TicSpan;
import org.ticscope.lessons.run.Typeset;
import org.ticscope.sim.input.BadInputException;

/** Writes a lesson as a page that needs no other file. A lesson's text stays text: raw HTML is escaped. */
public final class Handout {
    private static final String STYLE = """
            body { font: 17px/1.55 system-ui, sans-serif; color: #1f2630; max-width: 44em; margin: 2em auto; padding: 0 1em; }
            h1 { margin-bottom: 0; } h2 { margin: 1.8em 0 .5em; font-size: 1.2em; } h2 span, .about { color: #5c6774; }
            section { break-inside: avoid; } figure { margin: 0; } svg { width: 100%; height: auto; border-radius: 6px; }
            .question, .answer { border-left: 4px solid #0969da; background: #f3f7fc; padding: .1em 1em; margin: 1em 0; }
            .answer { border-color: #1a7f37; background: #f2f9f4; } .hint { color: #5c6774; font-size: .9em; }
            .kind { font-size: .75em; font-weight: bold; letter-spacing: .06em; text-transform: uppercase; margin-bottom: -.9em; }
            .choices p { margin: .2em 0; } .blank { border-bottom: 1px solid #5c6774; display: inline-block; width: 12em; }
            pre { background: #f3f4f6; padding: .7em; white-space: pre-wrap; } table { border-collapse: collapse; }
            td, th { border-bottom: 1px solid #d0d7de; padding: .2em .7em; text-align: left; } dt { font-weight: bold; margin-top: .5em; }
            @media print { body { font-size: 10.5pt; max-width: none; margin: 0; } figure { width: 75%; } }
            """;

    private final LessonFiles files;
    private final Glossary glossary;
    private final Function<Presentation, String> figures;
    private final boolean withAnswers;
    private final StringBuilder html = new StringBuilder();
    private final Map<String, Term> used = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final HtmlRenderer renderer = HtmlRenderer.builder()
            .extensions(Markdown.EXTENSIONS)
            .escapeHtml(true)
            .nodeRendererFactory(Links::new)
            .build();

    private String lastFigure = "";

    private Handout(LessonFiles files, Glossary glossary, Function<Presentation, String> figures, boolean withAnswers) {
        this.files = files;
        this.glossary = glossary;
        this.figures = figures;
        this.withAnswers = withAnswers;
    }

    /** The figures are svg elements, whose text is already escaped. */
    public static String of(
            Playthrough played, Glossary glossary, Function<Presentation, String> figures, boolean withAnswers) {
        return new Handout(played.lesson().files(), glossary, figures, withAnswers).write(played);
    }

    private String write(Playthrough played) {
        Lesson lesson = played.lesson();
        html.append("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append(
                        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>")
                .append(escape(lesson.title()))
                .append("</title>\n<style>\n")
                .append(STYLE)
                .append("</style>\n</head>\n<body>\n<h1>")
                .append(escape(lesson.title()))
                .append("</h1>\n<p class=\"about\">")
                .append(escape(lesson.about() + (played.student().isEmpty() ? "" : " For " + played.student() + ".")))
                .append("</p>\n");

        int number = 0;
        for (Page page : played.pages()) {
            html.append("<section>\n<h2><span>")
                    .append(++number)
                    .append("</span> ")
                    .append(escape(page.step().title()))
                    .append("</h2>\n");
            addFigure(page.stage());
            add(page.text());
            PageQuestion question = page.question();
            if (question != null) {
                addQuestion(question);
            }
            if (question != null && withAnswers) {
                addAnswer(question);
            }
            html.append("</section>\n");
        }
        if (!used.isEmpty()) {
            html.append("<h2>Glossary</h2>\n<dl>\n");
            used.values()
                    .forEach(term -> html.append("<dt>")
                            .append(escape(term.title()))
                            .append("</dt><dd>")
                            .append(escape(term.meaning()))
                            .append("</dd>\n"));
            html.append("</dl>\n");
        }
        return html.append("</body>\n</html>\n").toString();
    }

    private void addFigure(Presentation stage) {
        String figure = figures.apply(stage);
        if (!figure.equals(lastFigure)) {
            html.append("<figure>").append(figure).append("</figure>\n");
        }
        lastFigure = figure;
    }

    private void addQuestion(PageQuestion question) {
        html.append("<div class=\"question\">\n<p class=\"kind\">")
                .append(
                        question instanceof Task
                                ? "Try it in Ticscope"
                                : question instanceof FreeText ? "In your own words" : "Predict")
                .append("</p>\n");
        add(question.ask());
        if (question instanceof Prediction prediction) {
            switch (prediction.form()) {
                case CHOICE -> {
                    html.append("<ol class=\"choices\" type=\"A\">\n");
                    prediction
                            .choices()
                            .forEach(choice -> html.append("<li>")
                                    .append(render(choice.markdown()))
                                    .append("</li>\n"));
                    html.append("</ol>\n");
                }
                case CLICK -> html.append("<p class=\"hint\">On paper, mark it on the figure.</p>\n");
                case PATH -> html.append("<p class=\"hint\">On paper, draw it on the figure.</p>\n");
                case ROOMS -> html.append("<p class=\"hint\">On paper, shade them on the figure.</p>\n");
                case TIMELINE -> addTimeline(prediction.span().orElseThrow());
                default ->
                    html.append("<p><span class=\"blank\"></span> ")
                            .append(escape(prediction.unit()))
                            .append("</p>\n");
            }
            if (!prediction.rule().isEmpty()) {
                html.append("<p class=\"hint\">")
                        .append(escape(prediction.rule()))
                        .append("</p>\n");
            }
        }
        question.hints()
                .forEach(hint -> html.append("<div class=\"hint\">")
                        .append(render("Hint: " + hint.markdown()))
                        .append("</div>\n"));
        html.append("</div>\n");
    }

    private void addTimeline(TicSpan span) {
        html.append("<p class=\"hint\">On paper, mark the tic on this line.</p>\n")
                .append("<svg viewBox=\"-25 0 650 50\" font-size=\"14\" text-anchor=\"middle\">")
                .append("<path d=\"M0 20H600\" stroke=\"#1f2630\"/>");
        int stride = span.stride(12);
        for (int tic = span.first(); tic <= span.last(); tic++) {
            if (tic % stride == 0) {
                int x = 600 * (tic - span.first()) / (span.last() - span.first());
                html.append(String.format(
                        Locale.ROOT,
                        "<path d=\"M%d 14v12\" stroke=\"#1f2630\"/><text x=\"%1$d\" y=\"43\">%d</text>",
                        x,
                        tic));
            }
        }
        html.append("</svg>\n");
    }

    private void addAnswer(PageQuestion question) {
        html.append("<div class=\"answer\">\n<p class=\"kind\">Answer</p>\n");
        if (question instanceof Prediction prediction) {
            html.append(render(prediction.answerText()));
            addFigure(prediction.revealed());
            add(prediction.afterwards());
        } else if (question instanceof Task task) {
            task.solution().ifPresent(solution -> {
                solution.edits()
                        .forEach(edit ->
                                html.append("<p>").append(escape(edit.text())).append("</p>\n"));
                add(task.judge(solution).afterwards());
            });
        }
        html.append("</div>\n");
    }

    private void add(Prose prose) {
        html.append(render(prose.markdown()));
    }

    private String render(String markdown) {
        return renderer.render(Markdown.parse(markdown));
    }

    /** Only a link to the web stays a link, and an image that is refused leaves just its words. */
    private final class Links implements NodeRenderer {
        private final HtmlNodeRendererContext context;

        Links(HtmlNodeRendererContext context) {
            this.context = context;
        }

        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Link.class, Image.class);
        }

        @Override
        public void render(Node node) {
            if (node instanceof Image image && embed(image)) {
                return;
            }
            String destination = node instanceof Link link ? link.getDestination() : "";
            Optional<Term> term = destination.startsWith("term:")
                    ? glossary.find(destination.substring("term:".length()))
                    : Optional.empty();
            term.ifPresent(found -> used.put(found.title(), found));
            String tag = term.isPresent() ? "abbr" : destination.startsWith("https://") ? "a" : "b";
            context.getWriter()
                    .tag(
                            tag,
                            term.map(found -> Map.of("title", found.meaning()))
                                    .orElse(tag.equals("a") ? Map.of("href", destination) : Map.of()));
            for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
                context.render(child);
            }
            context.getWriter().tag("/" + tag);
        }

        private boolean embed(Image image) {
            Map<String, String> attributes = new TreeMap<>();
            try {
                Optional<Typeset> formula =
                        Typeset.sourceIn(image.getDestination()).map(Typeset::of);
                if (formula.isPresent()) {
                    attributes.put("alt", formula.get().source());
                    attributes.put("src", dataUrl("png", formula.get().png()));
                    attributes.put(
                            "style",
                            String.format(
                                    Locale.ROOT,
                                    "max-width:100%%;width:%.2fem;vertical-align:-%.2fem",
                                    formula.get().width(),
                                    formula.get().depth()));
                } else {
                    LessonImage picture = files.image(image.getDestination());
                    attributes.put("alt", Markdown.wordsOf(image));
                    attributes.put("src", dataUrl(picture.type(), picture.bytes()));
                    attributes.put("style", "max-width:100%");
                }
            } catch (BadInputException reportedByTheCheck) {
                return false;
            }
            context.getWriter().tag("img", attributes, true);
            return true;
        }

        private static String dataUrl(String type, byte[] bytes) {
            return "data:image/" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
        }
    }
}
