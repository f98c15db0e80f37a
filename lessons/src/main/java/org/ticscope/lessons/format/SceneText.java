package org.ticscope.lessons.format;

import java.util.Map;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.scenario.Scenario;

/**
 * A lesson's scenario, not yet compiled.
 *
 * @param text with blank lines in front, so that its line numbers are its file's
 */
public record SceneText(String name, String file, String text) {
    public Scenario compile(Map<String, String> parameters) {
        try {
            return Scenario.read(file, text, parameters);
        } catch (BadInputException refusal) {
            throw new Mistake(String.valueOf(refusal.getMessage()));
        }
    }
}
