package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.text.English;

/**
 * Writes changes to things into a scenario's text, as {@code thing} statements. The text may have been edited since the
 * scenario was compiled: a thing is known by its cell, or by its statement.
 */
public final class ThingRewriter {
    /** What has changed about a thing. Null is what has not. */
    public static final class Changed {
        public @Nullable ScenePoint at;
        public @Nullable Integer degrees;
        public @Nullable Integer health;
        public @Nullable Boolean ambush;
        public boolean removed;
    }

    /** The options whose next word is a name, which may well be spelt like an option or a kind. */
    private static final Set<String> NAMING = Set.of("name", "target", "mind");

    private final Scenario compiled;
    private final ScenarioText text;
    private final List<String> lines;
    private final Set<Integer> dropped = new HashSet<>();
    private final List<String> added = new ArrayList<>();

    public ThingRewriter(Scenario compiled, String present) {
        this.compiled = compiled;
        text = new ScenarioText(present);
        lines = new ArrayList<>(text.lines);
    }

    public void add(MobjType type, Changed thing) {
        if (!thing.removed) {
            added.add(statement(type, Objects.requireNonNull(thing.at), List.of(), thing));
        }
    }

    /** False for a thing that has no text of its own to change, such as one of a row, or one placed by a parameter. */
    public boolean change(int thingNumber, Changed changed) {
        Placements.Thing thing = compiled.cast().thing(thingNumber);
        ScenePoint centre = thing.at().plus(thing.spec().offset, -1);
        int x = centre.x() / text.cellSize();
        int y = centre.y() / text.cellSize();
        LegendSymbol symbol = text.symbolAt(x, y);
        if (symbol.thing == null || !thing.names().contains(String.valueOf(symbol.character))) {
            return changeStatement(thing, changed);
        }
        if (symbol.ground != null) {
            return false;
        }
        text.put(lines, x, y, text.groundUnder(x, y));
        dropUnusedLegend(symbol);
        List<String> options = wordsOf(symbol.meaning);
        IntStream.range(0, options.size())
                .filter(i -> !isName(options, i)
                        && (options.get(i).startsWith("$")
                                || SymbolReader.typeNamed(options.get(i)).orElse(null) == thing.spec().type))
                .findFirst()
                .ifPresent(options::remove);
        if (isCalledBy(symbol.character)) {
            options.addAll(List.of("name", String.valueOf(symbol.character)));
        }
        if (!changed.removed) {
            added.add(
                    statement(thing.spec().type, Objects.requireNonNullElse(changed.at, thing.at()), options, changed));
        }
        return true;
    }

    /** Left in, it would look as if it still described the thing. */
    private void dropUnusedLegend(LegendSymbol symbol) {
        int line = symbol.where.line() - 1;
        boolean drawn = IntStream.range(0, text.height())
                .anyMatch(y -> lines.get(text.lineOf(y) - 1).indexOf(symbol.character) >= 0);
        if (!drawn
                && text.statements().anyMatch(each -> each == line)
                && lines.get(line).strip().startsWith(symbol.character + " =")) {
            dropped.add(line);
        }
    }

    /** Whether a script or an option finds the thing by its character. */
    private boolean isCalledBy(char character) {
        return Character.isLetter(character)
                && text.statements()
                        .mapToObj(text.lines::get)
                        .filter(line -> !line.matches("\\s*(title|about)\\b.*"))
                        .anyMatch(line -> wordsOf(line.replace('"', ' ')).lastIndexOf(String.valueOf(character)) > 0);
    }

    private boolean changeStatement(Placements.Thing thing, Changed changed) {
        Optional<ScenarioText.Loose> loose = text.looseThings().stream()
                .filter(each -> each.type() == thing.spec().type && each.at().equals(thing.at()))
                .filter(each ->
                        !dropped.contains(each.line()) && lines.get(each.line()).equals(text.lines.get(each.line())))
                .findFirst();
        loose.ifPresent(found -> {
            String line = lines.get(found.line());
            List<String> words = wordsOf(line);
            lines.set(
                    found.line(),
                    statement(
                                    found.type(),
                                    Objects.requireNonNullElse(changed.at, found.at()),
                                    words.subList(5, words.size()),
                                    changed)
                            + line.replaceFirst("^[^#]*?(?=\\s*#|$)", ""));
            if (changed.removed) {
                dropped.add(found.line());
            }
        });
        return loose.isPresent();
    }

    private static List<String> wordsOf(String line) {
        return Pattern.compile("\\$\\{[^}]*+}|[^\\s,]++")
                .matcher(line.replaceFirst("(^|\\s)#.*", ""))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean isName(List<String> words, int index) {
        return index > 0 && NAMING.contains(words.get(index - 1));
    }

    private static String statement(MobjType type, ScenePoint at, List<String> given, Changed changed) {
        List<String> options = new ArrayList<>(given);
        drop(options, "on", 1);
        drop(options, "offset", 2);
        if (changed.degrees != null) {
            drop(options, "facing", 1);
            options.addAll(
                    0, List.of("facing", English.COMPASS.get(Math.floorMod(Math.round(changed.degrees / 45f), 8))));
        }
        if (changed.health != null) {
            drop(options, "health", 1);
            options.addAll(List.of("health", changed.health.toString()));
        }
        if (changed.ambush != null) {
            drop(options, "ambush", 0);
            options.addAll(changed.ambush ? List.of("ambush") : List.of());
        }
        String plain = type.title().toLowerCase(Locale.ROOT).replace(' ', '-');
        String kind = SymbolReader.typeNamed(plain).orElse(null) == type ? plain : type.doomName();
        return ("thing " + kind + " at " + at.x() + " " + at.y() + " " + String.join(" ", options)).strip();
    }

    private static void drop(List<String> options, String word, int values) {
        IntStream.range(0, options.size())
                .filter(i -> options.get(i).equalsIgnoreCase(word) && !isName(options, i))
                .findFirst()
                .ifPresent(i -> options.subList(i, Math.min(options.size(), i + 1 + values))
                        .clear());
    }

    public String text() {
        String kept = IntStream.range(0, lines.size())
                .filter(line -> !dropped.contains(line))
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n"));
        return added.isEmpty() ? kept : kept.stripTrailing() + "\n" + String.join("\n", added) + "\n";
    }
}
