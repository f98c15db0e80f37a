package org.ticscope.lessons;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.input.BadInputException;

/** Skips a class where there is no Python, unless the property ticscope.noSkips is true. */
public final class NeedsPython implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        assumeTrue(Boolean.getBoolean("ticscope.noSkips") || isInstalled(), "Python is not installed");
    }

    private static boolean isInstalled() {
        var starter = new MindSource(Starter.PYTHON.fileName, Starter.PYTHON.text());
        try {
            return MindForm.of(starter.name()).check(starter).isEmpty();
        } catch (BadInputException missing) {
            return false;
        }
    }
}
