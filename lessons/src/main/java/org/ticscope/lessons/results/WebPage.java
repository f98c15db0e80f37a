package org.ticscope.lessons.results;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.commonmark.renderer.html.HtmlWriter;

/** Builds a page that needs no other file. All that it is given is written as text. */
final class WebPage {
    private static final String STYLE = """
   body { font: 16px/1.45 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; color: #1d232a; background: #fff }
   h2 { border-bottom: 1px solid #c8ced6; margin-top: 1.6em } h3 { margin: 1.2em 0 .2em } p { margin: .3em 0 }
   p, td { white-space: pre-wrap; overflow-wrap: anywhere } table { border-collapse: collapse; width: 100% }
   td, th { text-align: left; vertical-align: top; padding: .25em .6em; border-bottom: 1px solid #e1e5ea }
   .good { color: #17692f } .bad { color: #a3231b } .quiet { color: #566170 }
   .flag { background: #fff3cd; padding: .5em .8em } .quote { border-left: 3px solid #c8ced6; padding-left: .8em }
   """;

    private final StringBuilder html = new StringBuilder();
    private final HtmlWriter writer = new HtmlWriter(html);

    WebPage(String title) {
        writer.raw(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
                        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>\n"
                        + STYLE + "</style>\n");
        add("title", "", title).add("h1", "", title);
    }

    /** Leaves out an element with no text. */
    WebPage add(String tag, String style, String text) {
        if (!text.isEmpty()) {
            element(tag, style, text);
        }
        return this;
    }

    void table(List<String> headings, List<List<String>> rows) {
        writer.tag("table");
        row("th", headings);
        rows.forEach(cells -> row("td", cells));
        writer.tag("/table");
    }

    private void row(String tag, List<String> cells) {
        writer.tag("tr");
        cells.forEach(cell -> element(tag, "", cell));
        writer.tag("/tr");
    }

    private void element(String tag, String style, String text) {
        writer.tag(tag, style.isEmpty() ? Map.of() : Map.of("class", style));
        writer.text(text);
        writer.tag("/" + tag);
        writer.line();
    }

    byte[] bytes() {
        return (html + "</html>\n").getBytes(StandardCharsets.UTF_8);
    }
}
