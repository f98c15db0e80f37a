package org.ticscope.sim.scenario;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** The meaning of each character: the usual ones, and what the scenario's "x = ..." lines add or change. */
final class Legend {
    private static final String USUAL = """
            . = floor 0
            , = floor 0 light 144
            ~ = floor -32 flat FWATER1
            D = door
            L = lift
            X = crusher
            = = window
            : = blocks-sound
            ! = blocks-monsters
            E = exit
            @ = player
            z = zombieman
            s = shotgun-guy
            g = chaingunner
            i = imp
            d = demon
            l = lost-soul
            c = cacodemon
            k = hell-knight
            b = baron-of-hell
            r = revenant
            m = mancubus
            a = arachnotron
            p = pain-elemental
            v = arch-vile
            o = barrel
            + = medikit
            """;
    private static final int STEP = 8;

    private final Map<Character, LegendSymbol> symbols = new LinkedHashMap<>();
    private final Set<Character> defined = new HashSet<>();
    private final SymbolReader reader;

    Legend(SymbolReader reader, TextPlace start) {
        this.reader = reader;
        var usual = new Source(start.file(), USUAL, new Parameters(Map.of()));
        for (LineWords words = usual.nextStatement(); words != null; words = usual.nextStatement()) {
            define(words);
        }
        defined.clear();
        for (char digit = '1'; digit <= '9'; digit++) {
            int floor = (digit - '0') * STEP;
            add(digit, LegendSymbol.Shape.OPEN, "floor " + floor, start).ownGround().floor = floor;
        }
        add('#', LegendSymbol.Shape.WALL, "wall", start);
        add(' ', LegendSymbol.Shape.WALL, "wall", start);
        add('/', LegendSymbol.Shape.RISING, "diagonal wall", start);
        add('\\', LegendSymbol.Shape.FALLING, "diagonal wall", start);
    }

    void define(LineWords words) {
        var symbol = new LegendSymbol(words.next("a character").charAt(0), words.where());
        if (!defined.add(symbol.character)) {
            throw words.error("'" + symbol.character + "' is defined twice");
        }
        words.expect("=");
        symbol.meaning = words.remaining();
        reader.read(symbol, words);
        symbols.put(symbol.character, symbol);
    }

    LegendSymbol symbol(char character, TextPlace where) {
        LegendSymbol symbol = symbols.get(character);
        if (symbol == null) {
            String shown = Token.shortened(String.valueOf(character));
            throw where.mistake(
                    character == '\t'
                            ? "a map is drawn with spaces, not tabs"
                            : "'" + shown + "' is not in the legend: add a line such as \"" + shown + " = floor 16\"");
        }
        return symbol;
    }

    /** The ground that a symbol has or names, if any. */
    @Nullable
    Ground groundOf(LegendSymbol symbol) {
        if (symbol.on == null) {
            return symbol.ground;
        }
        Ground ground = symbol(symbol.on, symbol.where).ground;
        if (ground == null) {
            throw symbol.where.mistake("'" + symbol.on + "' is not ground that a thing can stand on");
        }
        return ground;
    }

    /** The ground where nothing says otherwise: that of the full stop. */
    Ground usualGround() {
        return Objects.requireNonNull(symbols.get('.')).ownGround();
    }

    private LegendSymbol add(char character, LegendSymbol.Shape shape, String meaning, TextPlace where) {
        var symbol = new LegendSymbol(character, where);
        symbol.shape = shape;
        symbol.meaning = meaning;
        symbols.put(character, symbol);
        return symbol;
    }

    Collection<LegendSymbol> symbols() {
        return symbols.values();
    }
}
