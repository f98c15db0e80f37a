package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.Figures;

/**
 * Cuts one rule out of the code, by reading it from the rule's heading and following its calls. So the lines come in the
 * code's order, and each owns the events that the code under it reports. docs/decisions.md gives the notation.
 */
final class RuleCutter {
    private static final Pattern TOKEN = Pattern.compile("// > (?<line>.*)|//.*|\".*?\"|probe\\.leave\\(\\s*[\\w.]+"
            + "|\\b(?<enter>probe\\.enter\\(\\s*)?(?:Routine|Rule|Fact|Roll|[A-Z]\\w+Topic)\\.(?<topic>[A-Z_]+)\\b"
            + "|(?:\\b(?<owner>\\w+)\\.|(?<![.\\w]))(?<call>[a-z]\\w*)(?<bracket>[()])");
    private static final Pattern GAP = Pattern.compile("\\{(\\w+)(?::(units|degrees))?}");

    /**
     * One line of a rule.
     *
     * @param marks the words after its "@": topics that calls do not lead to, conditions, and "yes" or "no"
     * @param reports where the code under it reports each topic, or makes the call that does
     */
    record Line(String text, List<String> marks, JavaPlace place, Map<String, JavaPlace> reports) {}

    private final Rulebook book;
    private final Rulebook.Heading heading;
    private final List<Line> lines = new ArrayList<>();
    private final Set<JavaFile.Method> quoted = new HashSet<>();
    private final Set<JavaFile.Method> readForLine = new HashSet<>();
    private Map<String, JavaPlace> reports = new LinkedHashMap<>();

    private RuleCutter(Rulebook book, Rulebook.Heading heading) {
        this.book = book;
        this.heading = heading;
    }

    static List<Line> cut(Rulebook book, Rulebook.Heading heading) {
        var cutter = new RuleCutter(book, heading);
        JavaFile file = heading.file();
        cutter.read(file, heading.end(), file.endOfBlock(heading.place().offset()), null);
        return List.copyOf(cutter.lines);
    }

    /** @param caller the call by which the reading left the rule's own code, if it has */
    private void read(JavaFile file, int from, int to, @Nullable JavaPlace caller) {
        boolean underHeading = file == heading.file() && from == heading.end();
        Map<String, JavaPlace> ownLine = null;
        Matcher token = TOKEN.matcher(file.text()).region(from, to).useTransparentBounds(true);
        while (token.find()) {
            JavaPlace here = caller != null ? caller : new JavaPlace(file, token.start());
            if (token.group("line") != null && caller == null) {
                startLine(token.group("line"), new JavaPlace(file, file.codeAfter(token.end())));
                ownLine = reports;
            } else if (token.group("enter") != null) {
                if (!underHeading) {
                    // What follows is inside another routine, and is for that one's rule to tell.
                    reports.putIfAbsent(token.group("topic"), here);
                    // A state's action comes with the change of state, and shares its line.
                    reports.remove(Routine.ACTION.name());
                    return;
                }
            } else if (token.group("topic") != null) {
                reports.putIfAbsent(token.group("topic"), here);
            } else if (token.group("call") != null && isCall(token, file)) {
                for (JavaFile.Method callee :
                        book.methods(Objects.toString(token.group("owner"), file.name()), token.group("call"))) {
                    follow(callee, file, here, caller == null);
                }
                reports = ownLine != null ? ownLine : reports;
            }
        }
    }

    /** A visitor that is passed on, as a field with its method's name, counts as called. */
    private static boolean isCall(Matcher token, JavaFile file) {
        return token.group("bracket").equals("(") || file.text().contains("this::" + token.group("call") + ";");
    }

    private void follow(JavaFile.Method callee, JavaFile from, JavaPlace call, boolean fromOwnCode) {
        JavaFile file = callee.file();
        boolean own = fromOwnCode
                && (file == from ? !book.hasHeading(callee) : heading.helpers().contains(file.name()));
        if (heading.isOver(callee) || !(own ? quoted.add(callee) : readForLine.add(callee))) {
            return;
        }
        int linesBefore = lines.size();
        read(file, file.text().indexOf('(', callee.start()), file.endOfBlock(callee.start()), own ? null : call);
        if (own && lines.size() == linesBefore) {
            // It has no lines of its own, so it counts again for each line that calls it.
            quoted.remove(callee);
        }
    }

    /** The first line also takes whatever was reported before it. */
    private void startLine(String written, JavaPlace place) {
        if (!lines.isEmpty()) {
            reports = new LinkedHashMap<>();
            readForLine.clear();
        }
        String[] halves = written.split(" @ ", 2);
        String text =
                GAP.matcher(halves[0]).replaceAll(gap -> number(place.file().constant(gap.group(1)), gap.group(2)));
        lines.add(new Line(text, Resources.words(halves.length > 1 ? halves[1] : ""), place, reports));
    }

    private static String number(int value, @Nullable String unit) {
        double plain = unit == null
                ? value
                : unit.equals("units") ? Fixed.toDouble(value) : Math.round(Angle.toDegrees(value));
        return Figures.decimal(plain, 3);
    }
}
