package org.ticscope.sim.extension.mind;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Problem;

/** One way to write a mind, such as a mind file or a Java program. */
public interface MindForm extends Plugin.Part {
    /** Such as ".mind". */
    String ending();

    /** Throws the first {@code Mistake}, if it finds any. It never runs the text. */
    Design read(MindSource source);

    /** Every mistake that can be found without running the text. */
    List<Problem> check(MindSource source);

    /** The words that could go at a caret, which counts characters from the start of the whole text. */
    default Completions completions(String text, int caret) {
        return new Completions(caret, List.of());
    }

    /** The lines of the files near this one that its text uses, by their paths from its folder. */
    default Map<String, List<String>> helpers(Path file, String text) {
        return Map.of();
    }

    default boolean isFor(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(ending());
    }

    /** Whether a halt's message blames a mind's file, rather than Doom's own rules. */
    static boolean isBlamedIn(String halt) {
        String place = halt.replaceFirst("(?s)^[^:]*, tic \\d+: ([^:]*):.*", "$1");
        return Plugins.parts(MindForm.class).stream().anyMatch(form -> form.isFor(place));
    }

    static MindForm of(String fileName) {
        List<MindForm> forms = Plugins.parts(MindForm.class);
        return forms.stream()
                .filter(form -> form.isFor(fileName))
                .findFirst()
                .orElseThrow(() -> new BadInputException(fileName + ": a mind's name ends in "
                        + English.listed(forms.stream().map(MindForm::ending).toList(), "or")));
    }
}
