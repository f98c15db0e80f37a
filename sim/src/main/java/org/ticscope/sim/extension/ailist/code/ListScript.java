package org.ticscope.sim.extension.ailist.code;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.Problem;

/** A source text with the lists and messages assembled from it. Immutable. */
public final class ListScript {
    public static final ListScript EMPTY = Assembler.read("");

    private final String source;
    private final List<String> lines;
    private final Map<Integer, AiList> lists;
    private final Map<Integer, String> texts;
    private final List<Problem> errors;
    private final List<Problem> notes;

    ListScript(
            String source,
            Map<Integer, AiList> lists,
            Map<Integer, String> texts,
            List<Problem> errors,
            List<Problem> notes) {
        this.source = source;
        this.lines = ListTokens.lines(source);
        this.lists = new LinkedHashMap<>(lists);
        this.texts = Map.copyOf(texts);
        this.errors = List.copyOf(errors);
        this.notes = List.copyOf(notes);
    }

    /** The global lists, which every level has. */
    public static ListScript globals() {
        return Globals.SCRIPT;
    }

    public String source() {
        return source;
    }

    /** The lists in the order of the source. */
    public List<AiList> lists() {
        return List.copyOf(lists.values());
    }

    /** The list with this id: the script's own, or else the global one. */
    public @Nullable AiList find(int id) {
        AiList own = lists.get(id);
        return own != null ? own : globals().lists.get(id);
    }

    /** A line of a list's source, which counts from 1, without its comment. */
    public String wordsAt(int list, int line) {
        List<String> written = (defines(list) ? this : globals()).lines;
        return line < 1 || line > written.size() ? "" : String.join(" ", ListTokens.of(written.get(line - 1)));
    }

    public boolean defines(int id) {
        return lists.containsKey(id);
    }

    public @Nullable String text(int id) {
        return texts.get(id);
    }

    /** What could not be assembled, in order of line. */
    public List<Problem> errors() {
        return errors;
    }

    /** What the assembler has to say of lines that it could assemble. */
    List<Problem> notes() {
        return notes;
    }

    /** Assembled when first asked for. */
    private static final class Globals {
        static final ListScript SCRIPT = load();

        private static ListScript load() {
            try (InputStream in = Objects.requireNonNull(ListScript.class.getResourceAsStream("global.ailist"))) {
                return Assembler.assemble("global.ailist", new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
