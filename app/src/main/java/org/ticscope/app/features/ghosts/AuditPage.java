package org.ticscope.app.features.ghosts;

import static org.ticscope.sim.text.Html.escape;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.Evidence;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/** A mapper's report: audits as one HTML page that needs no other file, with a summary first. */
public final class AuditPage {
    private static final int MOST_IN_SUMMARY = 10;
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1f2630; background: #fff; max-width: 960px; margin: 2em auto; padding: 0 1em; }
            h1 { margin-bottom: 0; overflow-wrap: anywhere; } h2 { margin: 1.8em 0 .3em; } h3 { margin: 0; font-size: 1.05em; }
            a { color: #0969da; } .muted, dd { color: #5c6774; } img { max-width: 100%; height: auto; border-radius: 6px; }
            table { border-collapse: collapse; width: 100%; } th, td { padding: .2em .7em; border-bottom: 1px solid #d0d7de; text-align: right; }
            th:first-child { text-align: left; } dt { float: left; clear: left; width: 8.5em; } dd { margin: 0 0 .3em 8.5em; }
            article { display: flex; flex-wrap: wrap; gap: 1.2em; align-items: start; margin: 1.2em 0; break-inside: avoid; }
            article div { flex: 1 1 20em; } article p { margin: .4em 0; }
            .rank { font-size: .85em; font-weight: 600; padding: .1em .6em; border-radius: 1em; background: #e7ecf3; white-space: nowrap; }
            .seen { background: #cf222e; color: #fff; } .reachable { background: #fae5b0; }
            """;
    private static final String KEY = """
            <dl>
            <dt><span class="rank seen">Seen</span></dt><dd>It happened in a simulated run, in which no monster was moved by hand.</dd>
            <dt><span class="rank reachable">Reachable</span></dt><dd>A raisable monster and a raiser can both get there, through doors, lifts and teleporters.</dd>
            <dt><span class="rank">Out of reach</span></dt><dd>The place would do it, but those who are needed cannot get there.</dd>
            <dt><span class="rank">Never wakes</span></dt><dd>No shot can be heard or heeded there, and no player can be seen.</dd>
            <dt><span class="rank">Never leaves</span></dt><dd>The monster can wake, but has no working way out of its closet.</dd>
            </dl>
            """;

    private final List<Audit> audits;
    private final StringBuilder html = new StringBuilder();

    private AuditPage(List<Audit> audits) {
        this.audits = audits;
    }

    /** The page's bytes. If the progress cancels it, it ends with a {@link CancellationException}. */
    public static byte[] of(List<Audit> audits, Progress progress) {
        var page = new AuditPage(audits);
        page.summary();
        for (int i = 0; i < audits.size(); i++) {
            double done = i;
            page.map(i, share -> progress.keepGoing((done + share) / audits.size()));
        }
        return page.html.append("</body>\n</html>\n").toString().getBytes(StandardCharsets.UTF_8);
    }

    private void summary() {
        Game game = audits.get(0).game();
        String files = game.sources().stream()
                .map(source -> String.valueOf(source.path().getFileName()))
                .collect(Collectors.joining(", "));
        String title = "Audit of " + (audits.size() == 1 ? game.title() : English.count(audits.size(), "map"));
        html.append("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        add("<title>%s</title>\n", title);
        html.append("<style>\n").append(STYLE).append("</style>\n</head>\n<body>\n");
        add(
                "<h1>%s</h1>\n<p class=\"muted\">%s</p>\n",
                title, English.joined(". ", files, "Every skill, alone and in co-op. Numbers are the map editor's."));
        add(
                "<h2>Summary</h2>\n<p><strong>%s.</strong> %s</p>\n",
                English.capital(Audit.tally(audits)),
                Audit.ranks(audits).isEmpty() ? "" : "The ghost risks: " + Audit.ranks(audits) + ".");
        table();
        firstLooks();
        html.append(KEY);
    }

    private void table() {
        html.append("<table>\n<tr><th>Map</th>");
        Stream.of(Evidence.Rank.values()).forEach(rank -> add("<th>%s</th>", rank.title()));
        html.append("<th>Never wake</th><th>Never leave</th></tr>\n");
        List<String> clean = new ArrayList<>();
        for (int i = 0; i < audits.size(); i++) {
            Audit audit = audits.get(i);
            if (audit.entries().isEmpty() && audits.size() > 1) {
                clean.add(audit.map());
                continue;
            }
            add("<tr><th><a href=\"#map-%s\">%s</a></th>", i + 1, audit.map());
            Stream.concat(
                            Stream.of(Evidence.Rank.values()).map(audit::count),
                            Stream.of(true, false).map(audit::monstersTrapped))
                    .forEach(count -> add("<td>%s</td>", count == 0 ? "–" : count));
            html.append("</tr>\n");
        }
        html.append("</table>\n");
        if (!clean.isEmpty()) {
            add("<p class=\"muted\">Nothing was found on %s.</p>\n", English.listed(clean, "and"));
        }
    }

    /** The likeliest risks of all the maps. */
    private void firstLooks() {
        record Listed(int map, int number, Risk risk) {}
        List<Listed> likeliest = IntStream.range(0, audits.size())
                .boxed()
                .flatMap(map -> IntStream.range(0, audits.get(map).risks().size())
                        .mapToObj(i ->
                                new Listed(map, i + 1, audits.get(map).risks().get(i))))
                .filter(each -> each.risk.evidence().rank() != Evidence.Rank.UNLIKELY)
                .sorted(Comparator.comparing(
                                (Listed each) -> each.risk.evidence().rank())
                        .thenComparingInt(each -> each.risk.evidence().remoteness()))
                .limit(MOST_IN_SUMMARY)
                .toList();
        if (!likeliest.isEmpty()) {
            html.append("<p><strong>Look at these first</strong></p>\n<ol>\n");
            for (Listed each : likeliest) {
                add(
                        "<li><a href=\"#map-%s-%s\">%s: %s</a> ",
                        each.map + 1, each.number, audits.get(each.map).map(), each.risk.title());
                standing(each.risk);
                html.append("</li>\n");
            }
            html.append("</ol>\n");
        }
    }

    private void map(int index, Progress progress) {
        Audit audit = audits.get(index);
        List<AuditEntry> entries = audit.entries();
        var pictures = new AuditPictures(audit);
        add("<h2 id=\"map-%s\">%s</h2>\n<p>%s.</p>\n", index + 1, audit.map(), English.capital(audit.tally()));
        if (!entries.isEmpty()) {
            image(
                    pictures.whole(),
                    AuditPictures.WIDE,
                    AuditPictures.HIGH,
                    audit.map() + ", with a number on each place");
        }
        for (int i = 0; i < entries.size(); i++) {
            if (!progress.keepGoing(i / (double) entries.size())) {
                throw new CancellationException();
            }
            AuditEntry entry = entries.get(i);
            add("<article id=\"map-%s-%s\">\n", index + 1, i + 1);
            image(pictures.closeUp(entry, i + 1), AuditPictures.CLOSE_WIDE, AuditPictures.CLOSE_HIGH, entry.title());
            add("<div>\n<h3>%s. %s ", i + 1, entry.title());
            standing(entry);
            add(
                    "</h3>\n<p>%s</p>\n<p class=\"muted\">At (%s, %s).</p>\n</div>\n</article>\n",
                    entry.summary(),
                    Fixed.whole(entry.place().x1()),
                    Fixed.whole(entry.place().y1()));
        }
        html.append("<details class=\"muted\"><summary>Not covered</summary>\n<ul>\n");
        audit.notCovered().forEach(sentence -> add("<li>%s</li>\n", sentence));
        html.append("</ul></details>\n");
    }

    private void standing(AuditEntry entry) {
        add(
                "<span class=\"rank %s\">%s</span>",
                entry instanceof Risk risk ? English.hyphenated(risk.evidence().rank()) : "trapped", entry.standing());
    }

    private void image(byte[] png, int width, int height, String description) {
        add(
                "<img width=\"%s\" height=\"%s\" alt=\"%s\" src=\"data:image/png;base64,%s\">\n",
                width, height, description, Base64.getEncoder().encodeToString(png));
    }

    /** Whatever fills a gap in the markup is escaped. */
    private void add(String markup, Object... texts) {
        String[] pieces = markup.split("%s", -1);
        html.append(pieces[0]);
        for (int i = 0; i < texts.length; i++) {
            html.append(escape(texts[i].toString())).append(pieces[i + 1]);
        }
    }
}
