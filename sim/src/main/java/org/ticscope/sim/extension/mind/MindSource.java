package org.ticscope.sim.extension.mind;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** The text of a mind, under its file's name. The name's ending tells its form. */
public final class MindSource {
    /** Some thirty thousand lines. */
    public static final int MOST_BYTES = 1 << 20;

    @JsonProperty
    private final String name;

    @JsonProperty
    private final List<String> lines;

    @JsonProperty
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private final Map<String, List<String>> helpers;

    private @Nullable Path file;
    private @Nullable Design design;

    public MindSource(String name, String text) {
        this(name, text.lines().toList(), null);
    }

    @JsonCreator
    private MindSource(
            @JsonProperty(value = "name", required = true) String name,
            @JsonProperty(value = "lines", required = true) List<String> lines,
            @JsonProperty("helpers") @Nullable Map<String, List<String>> helpers) {
        this.name = name;
        this.lines = List.copyOf(lines);
        Map<String, List<String>> sorted = new TreeMap<>();
        if (helpers != null) {
            helpers.forEach((path, text) -> sorted.put(path, List.copyOf(text)));
        }
        this.helpers = Collections.unmodifiableMap(sorted);
    }

    /** A name as a scene or a lesson writes it: with no ending, it is a mind file's. */
    static String fullName(String name) {
        return name.contains(".") ? name : name + ".mind";
    }

    public static MindSource read(Path file) {
        return of(file, InputFiles.text(InputFiles.read(file, MOST_BYTES)));
    }

    /** A file's text, saved or not, with the helpers that it uses as they are on disk. */
    public static MindSource of(Path file, String text) {
        String name = String.valueOf(file.getFileName());
        var source =
                new MindSource(name, text.lines().toList(), MindForm.of(name).helpers(file, text));
        source.file = file.toAbsolutePath().normalize();
        return source;
    }

    /** The same name and helpers, with another text. */
    public MindSource withText(String text) {
        var changed = new MindSource(name, text.lines().toList(), helpers);
        changed.file = file;
        return changed;
    }

    /** The lines of the other files that a program uses, by their paths from its folder. */
    public Map<String, List<String>> helpers() {
        return helpers;
    }

    /** Where it was read from. That is not saved, and is no part of what makes two sources equal. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Its file and those of its helpers, if it was read from a file. */
    public List<Path> files() {
        return file().stream()
                .flatMap(main ->
                        Stream.concat(Stream.of(main), helpers.keySet().stream().map(main::resolveSibling)))
                .toList();
    }

    public String name() {
        return name;
    }

    public List<String> lines() {
        return lines;
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }

    /** It is read once, and every world that is given this source shares the result. No code runs. */
    public synchronized Design design() {
        if (design == null) {
            design = MindForm.of(name).read(this);
        }
        return design;
    }

    /** The same for a text that stands in another file, below the line that opens it. A mistake has its place there. */
    Design designBelow(TextPlace opening) {
        try {
            return design();
        } catch (Mistake inside) {
            throw opening.plus(inside.place().line()).mistake(inside.reason());
        } catch (BadInputException refusal) {
            throw opening.mistake(String.valueOf(refusal.getMessage()));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MindSource that
                && name.equals(that.name)
                && lines.equals(that.lines)
                && helpers.equals(that.helpers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, lines);
    }
}
