package org.ticscope.lessons.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.scenario.Scenario;

/** A lesson's scenario, before a student's id has chosen its parameters. */
public final class SceneText {
    private final String file;
    private final String text;
    private volatile @Nullable Scenario asWritten;

    /** The text has blank lines in front, so that its line numbers are its file's. */
    SceneText(String file, String text) {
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
        return Scenario.read(file, text, parameters);
    }
}
