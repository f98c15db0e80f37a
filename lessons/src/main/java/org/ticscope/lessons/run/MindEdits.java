package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.edit.BrainTexts;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Spelling;

/** Turns a lesson's statements about minds into changes. None of them lets a program run. */
final class MindEdits {
    static final BrainTexts TEXTS = BrainTexts.installed();

    private MindEdits() {}

    /** Reads {@code mind NAME}, and the text below it. */
    static Change text(Statement statement, Scope scope) {
        String[] parts = statement.rest().split("\n", 2);
        if (!parts[0].matches("[\\w-]+(\\.\\w+)?")) {
            throw new BadInputException("write this as 'mind NAME', then its lines, and then 'end'");
        }
        String name = TEXTS.fullName(parts[0]);
        // Braces in a program are its own.
        return TEXTS.writingBelow(
                statement.origin(), name, name.endsWith(".mind") ? Prose.fill(parts[1], scope) : parts[1]);
    }

    /** Reads {@code MIND.NAME = VALUE}, and rewrites the line that defines or remembers that name. */
    static Change tuned(Tokens tokens, Scope scope) {
        String mind = named(tokens.name("a mind's name"), scope.world());
        tokens.expect(".");
        String name = tokens.name("a name that it defines");
        tokens.expect("=");
        Object value = Formula.read(tokens).in(scope);
        String written = value instanceof Position place
                ? "point(" + Values.plain(place.x()) + ", " + Values.plain(place.y()) + ")"
                : value instanceof String word ? '"' + word + '"' : Values.plain(value);
        Matcher line = Pattern.compile(
                        "(?m)^((?:define|remember) +" + Pattern.quote(name) + " *= *)[^#\\n]*?( *(?:#.*)?)$")
                .matcher(Objects.requireNonNull(TEXTS.textsIn(scope.world()).get(mind)));
        if (!line.find()) {
            throw new BadInputException(mind + " has no line that begins 'define " + name + " ='");
        }
        return TEXTS.writing(mind, line.replaceFirst("$1" + Matcher.quoteReplacement(written) + "$2"), scope.world());
    }

    /** Reads {@code NAME to WHO, WHO} or {@code NAME to every KIND}. The name "none" is Doom's own AI. */
    static List<Change> gifts(Tokens tokens, Scope scope) {
        String word = tokens.name("a mind's name");
        String written = tokens.accept(".") ? word + "." + tokens.name("its ending") : word;
        String mind = written.equals("none") ? "" : TEXTS.fullName(written);
        tokens.expect("to");
        if (tokens.accept("every")) {
            return List.of(Changes.of("give-kind-mind", List.of(tokens.name("a kind of monster"), mind)));
        }
        List<Change> gifts = new ArrayList<>();
        do {
            gifts.add(Changes.of(
                    "give-mind",
                    List.of(Subject.mobj(WorldValues.mobj(Formula.read(tokens).in(scope), scope.world()).id), mind)));
        } while (tokens.accept(","));
        return gifts;
    }

    /** Leaves only the latest text of each mind, so that an attempt does not grow with every rerun. */
    static void dropSuperseded(List<Edit> edits) {
        Set<String> later = new HashSet<>();
        for (int i = edits.size() - 1; i >= 0; i--) {
            if (TEXTS.nameWrittenBy(edits.get(i).change())
                    .filter(name -> !later.add(name))
                    .isPresent()) {
                edits.remove(i);
            }
        }
    }

    /** The full name of a mind that the world has. */
    static String named(String name, World world) {
        String full = TEXTS.fullName(name);
        Set<String> known = TEXTS.textsIn(world).keySet();
        if (!known.contains(full)) {
            throw new BadInputException("this scene has no mind called '" + name + "'" + Spelling.hint(full, known));
        }
        return full;
    }
}
