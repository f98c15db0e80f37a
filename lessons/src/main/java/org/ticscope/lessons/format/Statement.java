package org.ticscope.lessons.format;

import java.util.List;
import java.util.Optional;
import org.ticscope.sim.text.TextPlace;

/**
 * One instruction in a block.
 *
 * @param rest what follows its first word; for "lists", the lines up to "end"; for "mind", its name and then those lines
 * @param body the statements up to "end", or the "right-if" and "if-wrong" that follow it
 */
public record Statement(TextPlace origin, int lastLine, String word, String rest, List<Statement> body) {
    /** The words that begin a block's lines. */
    public static final List<String> WORDS = List.of("""
    scene run play jump let expect decided-by what-if drive set remove move spawn movement edit lists select camera
    eyes overlays panels show numbers setting speed futures point watch ask hint allow at-most timed goal check
    always share scenes seeds slider give mind path rooms timeline
            solution choice right-if if-wrong number direction click reason mistake points weight hidden end""".split("\\s+", -1));

    public Passage passage() {
        return new Passage(origin, rest);
    }

    public Optional<Statement> part(String partWord) {
        return all(partWord).stream().findFirst();
    }

    public List<Statement> all(String partWord) {
        return body.stream().filter(part -> part.word.equals(partWord)).toList();
    }
}
