package org.ticscope.app.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.text.English;

/** Prints findings and audits, for people and as JSON. */
record GhostsReport(PrintWriter out) {
    private static final int LINKS_PRINTED = 12;
    private static final int LESSER_PRINTED = 3;

    void text(Findings findings) {
        out.println("In " + findings.tics() + " tics: " + findings.tally() + ".");
        if (findings.halt() != null) {
            out.println("Play stopped there. " + findings.halt());
        }
        out.println();
        Map<Finding.Kind, Integer> seen = new EnumMap<>(Finding.Kind.class);
        for (int i = 0; i < findings.found().size(); i++) {
            Finding finding = findings.found().get(i);
            int ofItsKind = seen.merge(finding.kind(), 1, Integer::sum);
            if (finding.kind().isGhost() || ofItsKind <= LESSER_PRINTED) {
                text((i + 1) + ". ", finding);
            } else if (ofItsKind == LESSER_PRINTED + 1) {
                out.printf(
                        "More of the kind %s are in --json and in the window.%n%n",
                        finding.kind().key());
            }
        }
        findings.cleared().forEach(finding -> text("", finding));
    }

    private void text(String number, Finding finding) {
        out.println(number + finding.map() + ", tic " + finding.tic() + ": " + finding.title());
        out.println("   " + finding.summary());
        finding.chain().stream()
                .limit(LINKS_PRINTED)
                .forEach(link -> out.printf(
                        Locale.ROOT, "   tic %-6d %s. %s%n", link.at().tic(), link.title(), link.working()));
        if (finding.chain().size() > LINKS_PRINTED) {
            out.println(
                    "   and " + (finding.chain().size() - LINKS_PRINTED) + " more links, in --json and in the window");
        }
        out.println();
    }

    void text(List<Audit> audits) {
        if (audits.size() > 1) {
            summary(English.count(audits.size(), "map"), audits);
            out.println();
        }
        audits.forEach(this::text);
    }

    private void summary(String what, List<Audit> audits) {
        String ranks = Audit.ranks(audits);
        out.println(
                what + ": " + Audit.tally(audits) + "." + (ranks.isEmpty() ? "" : " The ghost risks: " + ranks + "."));
    }

    private void text(Audit audit) {
        summary(audit.map(), List.of(audit));
        List<AuditEntry> entries = audit.entries();
        for (int i = 0; i < entries.size(); i++) {
            out.println((i + 1) + ". " + entries.get(i).title()
                    + (entries.get(i) instanceof Risk risk
                            ? " (" + risk.evidence().rank().words() + ")"
                            : ""));
            out.println("   " + entries.get(i).summary());
        }
        out.println("Not covered:");
        audit.notCovered().forEach(sentence -> out.println(" - " + sentence));
        out.println();
    }

    void json(Findings findings) throws IOException {
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("findings", findings.found().stream().map(GhostsReport::fields).toList());
        root.put(
                "cleared", findings.cleared().stream().map(GhostsReport::fields).toList());
        root.put("omitted", findings.omitted());
        root.put("tics", findings.tics());
        Optional.ofNullable(findings.halt()).ifPresent(halt -> root.put("halt", halt));
        print(root);
    }

    void json(List<Audit> audits) throws IOException {
        Map<String, Object> root = new LinkedHashMap<>();
        root.put(
                "findings",
                audits.stream()
                        .flatMap(audit -> audit.risks().stream().map(risk -> fields(audit, risk)))
                        .toList());
        root.put(
                "trapped",
                audits.stream()
                        .flatMap(audit -> audit.trapped().stream().map(group -> fields(audit, group)))
                        .toList());
        root.put(
                "notCovered",
                audits.stream()
                        .flatMap(audit -> audit.notCovered().stream().map(sentence -> audit.map() + ": " + sentence))
                        .toList());
        print(root);
    }

    private static Map<String, Object> fields(Finding finding) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", finding.kind().key());
        fields.put("tic", finding.tic());
        fields.put("mobj", finding.mobj());
        fields.putAll(finding.facts());
        fields.put("map", finding.map());
        fields.put("text", finding.summary());
        fields.put(
                "chain",
                finding.chain().stream()
                        .map(link -> new TreeMap<>(
                                Map.of("tic", link.at().tic(), "text", link.title() + ". " + link.working())))
                        .toList());
        return fields;
    }

    private static Map<String, Object> fields(Audit audit, AuditEntry entry) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", entry.key());
        fields.put("map", audit.map());
        fields.put("number", audit.entries().indexOf(entry) + 1);
        fields.putAll(entry.facts());
        fields.put("text", entry.summary());
        return fields;
    }

    private void print(Map<String, Object> root) throws IOException {
        out.println(new ObjectMapper().writeValueAsString(root));
    }
}
