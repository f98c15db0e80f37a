package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.TextPlace;

/**
 * A scenario's text as a grid to paint on. It need not compile, and a change leaves the rest of the text as it was typed.
 * Cells count from the south-west corner, as coordinates do, so the drawing can grow north and east and nothing moves.
 */
public final class ScenarioText {
    private static final Pattern CELL = Pattern.compile("(?i)\\s*cell\\s+(\\d{1,4})\\b.*");
    private static final Pattern THING = Pattern.compile(
            "(?i)\\s*thing\\s+(\\S+)\\s+at\\s+(-?\\d{1,5})[\\s,]+(-?\\d{1,5})(?!\\S)(?!.*\\b(?:count|offset)\\b).*");

    /** A {@code thing} statement that puts one thing at plain numbers. Its line counts from 0. */
    public record Loose(int line, MobjType type, ScenePoint at) {}

    final List<String> lines;
    /** The lines that hold the drawing's rows, from the south. */
    private final List<Integer> rows = new ArrayList<>();

    private final int mapLine;
    private final int endLine;
    private final int indent;
    private final Legend legend;
    private final Map<Character, Tile> tiles = new LinkedHashMap<>();

    public ScenarioText(String text) {
        lines = List.of(text.split("\n", -1));
        mapLine = find("(?i)\\s*map\\s*(#.*)?", 0);
        endLine = mapLine < 0 ? -1 : find("(?i)\\s*end\\s*", mapLine);
        for (int line = endLine - 1; line > mapLine; line--) {
            if (!lines.get(line).isBlank()) {
                rows.add(line);
            }
        }
        indent = rows.stream()
                .map(lines::get)
                .mapToInt(row -> row.length() - row.stripLeading().length())
                .min()
                .orElse(2);
        legend = new Legend(new SymbolReader(new Tags(), new SetUp()), new TextPlace("", 1));
        readLegend();
    }

    private int find(String pattern, int from) {
        Pattern wanted = Pattern.compile(pattern);
        return IntStream.range(from, lines.size())
                .filter(i -> wanted.matcher(lines.get(i)).matches())
                .findFirst()
                .orElse(-1);
    }

    private void readLegend() {
        var parameters = new Parameters(Map.of());
        statements().forEach(line -> {
            var words = new LineWords(new Source.Row(new TextPlace("", line + 1, 1), lines.get(line)), parameters);
            try {
                if (words.definesSymbol()) {
                    legend.define(words);
                } else if (words.accept("param")) {
                    parameters.declare(words);
                }
            } catch (BadInputException leftToTheCompiler) {
                // Its character is simply not on offer until the line is mended.
            }
        });
        legend.symbols().forEach(symbol -> tiles.put(symbol.character, Tile.of(symbol, symbol.meaning)));
    }

    /** The numbers of the lines outside the drawing. */
    IntStream statements() {
        return IntStream.range(0, lines.size()).filter(line -> line < mapLine || line > endLine);
    }

    public String text() {
        return String.join("\n", lines);
    }

    /** Whether there is a drawing to paint on. */
    public boolean hasMap() {
        return endLine > 0;
    }

    public int width() {
        return rows.stream()
                .mapToInt(line -> lines.get(line).stripTrailing().length() - indent)
                .max()
                .orElse(0);
    }

    public int height() {
        return rows.size();
    }

    public int cellSize() {
        return statements()
                .mapToObj(line -> CELL.matcher(lines.get(line)))
                .filter(Matcher::matches)
                .mapToInt(cell -> Math.max(8, Integer.parseInt(cell.group(1))))
                .findFirst()
                .orElse(64);
    }

    /** Outside the drawing all is wall. */
    public char at(int x, int y) {
        String row = y < 0 || y >= rows.size() ? "" : lines.get(rows.get(y));
        return x < 0 || indent + x >= row.length() ? '#' : row.charAt(indent + x);
    }

    /** The line of the text, from 1, that holds a row, or 0. */
    public int lineOf(int y) {
        return y < 0 || y >= rows.size() ? 0 : rows.get(y) + 1;
    }

    /** The usual characters and the scenario's own. */
    public Map<Character, Tile> tiles() {
        return Collections.unmodifiableMap(tiles);
    }

    LegendSymbol symbolAt(int x, int y) {
        return legend.symbol(tiles.containsKey(at(x, y)) ? at(x, y) : '#', new TextPlace("", 1));
    }

    public List<Loose> looseThings() {
        List<Loose> found = new ArrayList<>();
        statements().forEach(line -> {
            Matcher thing = THING.matcher(lines.get(line));
            if (thing.matches()) {
                SymbolReader.typeNamed(thing.group(1).toLowerCase(Locale.ROOT))
                        .ifPresent(type -> found.add(new Loose(
                                line,
                                type,
                                new ScenePoint(Integer.parseInt(thing.group(2)), Integer.parseInt(thing.group(3))))));
            }
        });
        return found;
    }

    /** Paints a rectangle of cells. Things that stood in them go, and painting the player moves it. */
    public ScenarioText painted(int west, int south, int east, int north, char character) {
        if (!hasMap() || west < 0 || south < 0 || Math.max(east, north) >= Drawing.MAX_CELLS_ACROSS) {
            return this;
        }
        boolean player = isPlayer(character);
        List<String> changed = new ArrayList<>(lines);
        for (int y = 0; player && y < height(); y++) {
            for (int x = lines.get(rows.get(y)).length() - indent; x >= 0; x--) {
                if (isPlayer(at(x, y))) {
                    put(changed, x, y, groundUnder(x, y));
                }
            }
        }
        List<String> above = new ArrayList<>();
        int width = Math.max(width(), east + 1);
        for (int y = south; y <= north; y++) {
            for (int x = west; x <= east && y < height(); x++) {
                put(changed, x, y, character);
            }
        }
        for (int y = north; y >= height() && character != '#'; y--) {
            String middle = String.valueOf(y >= south ? character : '#').repeat(east - west + 1);
            above.add(" ".repeat(indent) + "#".repeat(west) + middle + "#".repeat(width - east - 1));
        }
        int size = cellSize();
        Set<Integer> gone = looseThings().stream()
                .filter(thing -> (player && thing.type == MobjType.PLAYER)
                        || (thing.at.x() >= west * size
                                && thing.at.x() < (east + 1) * size
                                && thing.at.y() >= south * size
                                && thing.at.y() < (north + 1) * size))
                .map(Loose::line)
                .collect(Collectors.toSet());
        above.forEach(row -> changed.set(mapLine, changed.get(mapLine) + "\n" + row));
        return new ScenarioText(IntStream.range(0, changed.size())
                .filter(line -> !gone.contains(line))
                .mapToObj(changed::get)
                .collect(Collectors.joining("\n")));
    }

    private boolean isPlayer(char character) {
        Tile tile = tiles.get(character);
        return tile != null && tile.thing() == MobjType.PLAYER;
    }

    void put(List<String> changed, int x, int y, char character) {
        var row = new StringBuilder(changed.get(rows.get(y)));
        if (indent + x < row.length() || character != '#') {
            row.append("#".repeat(Math.max(0, indent + x + 1 - row.length()))).setCharAt(indent + x, character);
            changed.set(rows.get(y), row.toString());
        }
    }

    /** What a thing's cell becomes without it: the ground that it names, or that most of its neighbours have. */
    char groundUnder(int x, int y) {
        Character named = symbolAt(x, y).on;
        List<Character> around = Stream.of(
                        symbolAt(x + 1, y), symbolAt(x, y + 1), symbolAt(x - 1, y), symbolAt(x, y - 1))
                .filter(symbol -> symbol.thing == null
                        && symbol.name == null
                        && symbol.ground != null
                        && symbol.ground.kind == Ground.Kind.PLAIN)
                .map(symbol -> symbol.character)
                .toList();
        return named != null
                ? named
                : around.stream()
                        .max(Comparator.comparingInt(each -> Collections.frequency(around, each)))
                        .orElse('.');
    }
}
