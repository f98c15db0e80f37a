package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.input.BadInputException;

class RequirementsTest {
    @Test
    void namesAMissingDisplayAndWhatWorksWithoutIt() {
        assertThatThrownBy(() -> Requirements.needDisplay("Linux", null, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("DISPLAY", "render");
        assertThatNoException().isThrownBy(() -> Requirements.needDisplay("Windows 11", null, null));
    }

    @Test
    void namesTheLibraryThatTheLinkerMissed() {
        var error = new RuntimeException(
                new UnsatisfiedLinkError("libglassgtk3.so: libXtst.so.6: cannot open shared object file"));
        assertThat(Requirements.explain(error, library -> true))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("libXtst.so.6", "libxtst6");
    }

    @Test
    void looksForTheLibraryWhenJavaFxDoesNotSay() {
        var error = new UnsupportedOperationException("Unable to load glass GTK library.");
        assertThat(Requirements.explain(error, library -> !library.contains("gtk")))
                .hasMessageContaining("libgtk-3.so.0")
                .hasMessageNotContaining("freetype");
    }

    @Test
    void holdsBackTheLinkersTraceAndNothingElse() {
        PrintStream usual = System.err;
        var shown = new ByteArrayOutputStream();
        System.setErr(new PrintStream(shown, true, StandardCharsets.UTF_8));
        try {
            Requirements.startQuietly(() -> {
                new UnsatisfiedLinkError("libGL.so.1: cannot open shared object file").printStackTrace();
                System.err.print("something else");
            });
        } finally {
            System.setErr(usual);
        }
        assertThat(shown.toString(StandardCharsets.UTF_8)).isEqualTo("something else");
    }

    @Test
    void leavesOtherFaultsAlone() {
        var fault = new IllegalStateException("ours");
        assertThat(Requirements.explain(fault, library -> true)).isSameAs(fault);
    }
}
