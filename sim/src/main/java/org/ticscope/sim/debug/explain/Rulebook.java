package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.explain.RuleCutter.Line;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.probe.Topic;

/** Each routine's rule, as its code's comments tell it, and which events belong to which line. */
final class Rulebook {
    private static final Pattern HEADING = Pattern.compile("// Rule ([\\w. ]+): (.*?)(?: @ (.*))?\\n");

    static final Rulebook STANDARD = new Rulebook(JavaFile.readAll());

    /** @param helpers the other classes whose lines are part of the rule */
    record Heading(String title, List<String> helpers, JavaFile file, int end) {
        JavaPlace place() {
            return new JavaPlace(file, file.codeAfter(end));
        }

        boolean isOver(JavaFile.Method method) {
            return method.file() == file && method.start() == place().offset();
        }
    }

    private final Map<String, List<JavaFile>> files;
    private final Map<String, Heading> headings = new HashMap<>();
    private final Map<JavaFile, List<JavaFile.Method>> methods = new ConcurrentHashMap<>();
    private final Map<Heading, List<Line>> rules = new ConcurrentHashMap<>();

    private Rulebook(List<JavaFile> sources) {
        files = sources.stream()
                .collect(Collectors.groupingBy(file -> file.name().toLowerCase(Locale.ROOT)));
        for (JavaFile file : sources) {
            Matcher found = HEADING.matcher(file.text());
            while (found.find()) {
                List<String> helpers = Resources.words(Objects.toString(found.group(3), ""));
                var heading = new Heading(found.group(2), helpers, file, found.end());
                Resources.words(found.group(1)).forEach(key -> headings.put(key, heading));
            }
        }
    }

    Map<String, Heading> headings() {
        return headings;
    }

    List<Line> linesOf(Heading heading) {
        return rules.computeIfAbsent(heading, uncut -> RuleCutter.cut(this, uncut));
    }

    /** What a call such as {@code world.sight.canSee} may run. Play names each subsystem after its class. */
    List<JavaFile.Method> methods(String owner, String name) {
        return files.getOrDefault(owner.toLowerCase(Locale.ROOT), List.of()).stream()
                .flatMap(file -> methods.computeIfAbsent(file, JavaFile::methods).stream())
                .filter(method -> method.name().equals(name))
                .toList();
    }

    boolean hasHeading(JavaFile.Method method) {
        return headings.values().stream().anyMatch(heading -> heading.isOver(method));
    }

    /** An event that no line claims is a consequence of the one before, and shares its line. */
    Optional<RuleListing> list(TicRecording events, int routine, String doomName, int currentStep) {
        Heading heading = headings.get(Phrasebook.keyOf(events, routine));
        if (heading == null) {
            return Optional.empty();
        }
        List<Line> rule = linesOf(heading);
        List<List<Integer>> steps =
                rule.stream().<List<Integer>>map(line -> new ArrayList<>()).toList();
        int reached = 0;
        int current = -1;
        JavaPlace place = heading.place();
        JavaPlace java = place;
        for (int child : events.children(routine)) {
            int claiming = lineOf(rule, events, child, reached);
            if (claiming >= 0) {
                reached = claiming;
                place = rule.get(reached)
                        .reports()
                        .getOrDefault(
                                events.topic(child).name(), rule.get(reached).place());
            }
            steps.get(reached).add(child);
            if (child <= currentStep && currentStep <= events.end(child)) {
                current = reached;
                java = place;
            }
        }
        List<RuleListing.Line> lines = new ArrayList<>();
        boolean laterReached = false;
        for (int index = steps.size() - 1; index >= 0; index--) {
            Line line = rule.get(index);
            boolean ran = !steps.get(index).isEmpty()
                    || line.marks().contains(events.outcome(routine) ? "yes" : "no")
                    || (line.marks().isEmpty() && line.reports().isEmpty() && (laterReached || index == 0));
            laterReached |= ran;
            lines.add(0, new RuleListing.Line(line.text(), List.copyOf(steps.get(index)), ran));
        }
        return Optional.of(new RuleListing(doomName, heading.title(), routine, lines, current, java));
    }

    /** The first line that claims an event, from the line reached so far and then round again, or -1. A mark overrules the calls. */
    static int lineOf(List<Line> rule, TicRecording events, int step, int reached) {
        Topic topic = events.topic(step);
        boolean byMark = rule.stream().anyMatch(line -> isMarked(line, topic));
        for (int ahead = 0; ahead < rule.size(); ahead++) {
            Line line = rule.get((reached + ahead) % rule.size());
            if ((byMark ? isMarked(line, topic) : line.reports().containsKey(topic.name()))
                    && conditionsHold(line, events, step)) {
                return (reached + ahead) % rule.size();
            }
        }
        return -1;
    }

    private static boolean isMarked(Line line, Topic topic) {
        return line.marks().stream()
                .anyMatch(mark ->
                        mark.equals(Reference.EXTENSION) ? !Reference.isDooms(topic) : names(mark, topic.name()));
    }

    /** A condition counts only for the events that have its operand. */
    private static boolean conditionsHold(Line line, TicRecording events, int step) {
        List<Guard> conditions = Guard.listOf(
                line.marks().stream().filter(mark -> mark.contains("=")).toList());
        return conditions.stream().anyMatch(guard -> guard.reference().indexIn(events.topic(step)) < 0)
                || Guard.allHold(conditions, events, step);
    }

    /** A "*" in a mark stands for any letters. */
    static boolean names(String mark, String topic) {
        return mark.equals(topic) || (mark.contains("*") && topic.matches(mark.replace("*", ".*")));
    }
}
