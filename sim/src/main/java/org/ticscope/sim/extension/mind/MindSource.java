package org.ticscope.sim.extension.mind;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.InputFiles;

/** The text of a mind, under its file's name. The name's ending tells its form. */
public final class MindSource {
    /** Some thirty thousand lines. */
    public static final int MOST_BYTES = 1 << 20;

    @JsonProperty
    private final String name;

    @JsonProperty
    private final List<String> lines;

    private @Nullable Design design;

    public MindSource(String name, String text) {
        this(name, text.lines().toList());
    }

    @JsonCreator
    private MindSource(
            @JsonProperty(value = "name", required = true) String name,
            @JsonProperty(value = "lines", required = true) List<String> lines) {
        this.name = name;
        this.lines = List.copyOf(lines);
    }

    public static MindSource read(Path file) {
        return new MindSource(String.valueOf(file.getFileName()), InputFiles.text(InputFiles.read(file, MOST_BYTES)));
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MindSource that && name.equals(that.name) && lines.equals(that.lines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, lines);
    }
}
