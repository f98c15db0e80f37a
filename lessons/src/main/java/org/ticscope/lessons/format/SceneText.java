package org.ticscope.lessons.format;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** A lesson's scenario, before a student's id has chosen its parameters. */
public final class SceneText {
    private final String file;
    private final String text;
    private final List<TextPlace> places;
    private volatile @Nullable Scenario asWritten;

    /** The text has blank lines in front, so that its line numbers are its file's. */
    SceneText(String file, String text) {
        this(file, text, List.of());
    }

    /** With the place that each line came from, where files have been written into it. */
    SceneText(String file, String text, List<TextPlace> places) {
        this.places = places;
        this.file = file;
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** With every parameter at its default. Each student's variant starts from this, so it is compiled once. */
    public Scenario asWritten() {
        Scenario compiled = asWritten;
        if (compiled == null) {
            compiled = compile(Map.of());
            asWritten = compiled;
        }
        return compiled;
    }

    public Scenario compile(Map<String, String> parameters) {
        try {
            return Scenario.read(file, text, parameters);
        } catch (Mistake mistake) {
            int line = mistake.place().line();
            if (!mistake.place().file().equals(file) || line < 1 || line > places.size()) {
                throw mistake;
            }
            throw places.get(line - 1).mistake(mistake.reason());
        }
    }
}
