package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** Reads a scenario's statements, which may come in any order after the first. */
final class ScenarioReader {
    private static final int VERSION = 1;

    final SetUp setUp = new SetUp();
    final List<Script.Step> script = new ArrayList<>();
    final List<MapCompiler.Veto> vetoes = new ArrayList<>();
    final List<String> about = new ArrayList<>();
    String title = "";
    String patch = "";
    /** The line of the scenario before the patch's first. */
    int patchLine;

    private final Source source;
    private final Tags tags = new Tags();
    private final Placements placements = new Placements();
    private final Legend legend;
    private List<Source.Row> rows = List.of();
    private @Nullable TextPlace mapStart;
    private int cellSize = 64;

    ScenarioReader(Source source) {
        this.source = source;
        this.legend = new Legend(new SymbolReader(tags, setUp), source.start());
    }

    MapCompiler read() {
        readVersion();
        for (LineWords words = source.nextStatement(); words != null; words = source.nextStatement()) {
            if (words.definesSymbol()) {
                legend.define(words);
            } else if (!setUp.readStatement(words, source)) {
                readStatement(words);
            }
            words.finish();
        }
        if (mapStart == null) {
            throw source.start().mistake("there is no map: draw one between a line 'map' and a line 'end'");
        }
        tags.checkAllFound();
        var compiler = new MapCompiler(new Drawing(mapStart, rows, legend, cellSize), legend, placements, tags);
        setUp.checkNames(compiler.cast);
        return compiler;
    }

    private void readVersion() {
        LineWords words = source.nextStatement();
        if (words == null || !words.accept("scenario")) {
            throw (words == null ? source.start() : words.where())
                    .mistake("a scenario starts with the line 'scenario " + VERSION + "'");
        }
        int version = words.integer("the format's version", 1, Integer.MAX_VALUE);
        if (version > VERSION) {
            throw words.error("this scenario is in format " + version
                    + ", and needs a newer Ticscope; this one reads format " + VERSION);
        }
        words.finish();
    }

    private void readStatement(LineWords words) {
        String statement = words.keyword("a statement");
        TextPlace where = words.where();
        switch (statement) {
            case "title" -> title = words.rest();
            case "about" -> about.add(words.rest());
            case "param" -> source.parameters.declare(words);
            case "thing" -> placements.readThing(words, setUp);
            case "line" -> placements.readLine(words, tags);
            case "reject" -> vetoes.add(new MapCompiler.Veto(words.next("a name"), words.next("a second name"), where));
            case "script" -> script.addAll(Script.read(words, source));
            case "cell" -> {
                cellSize = words.integer("the size of a cell", 8, 1024);
                if (cellSize % 2 != 0) {
                    throw words.error("the size of a cell must be even");
                }
            }
            case "map" -> {
                if (mapStart != null) {
                    throw where.mistake("a scenario has only one map");
                }
                mapStart = where;
                rows = source.block(where, "end");
            }
            case "patch" -> {
                if (patchLine != 0) {
                    throw where.mistake("a scenario has only one patch");
                }
                patchLine = where.line();
                patch = source.blockText(where, "end");
            }
            default ->
                throw where.mistake(
                        "'" + Token.shortened(statement)
                                + "' starts no statement: try title, map, thing, player, script, or a legend line such as \"x = imp\"");
        }
    }
}
