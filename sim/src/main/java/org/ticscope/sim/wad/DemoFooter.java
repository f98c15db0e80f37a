package org.ticscope.sim.wad;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.text.CommandWords;
import org.ticscope.sim.text.InputFiles;

/**
 * What a port wrote after a demo's end marker: a small WAD that holds the arguments of the recording.
 *
 * @param port the port's name and version, or a stand-in for them
 */
public record DemoFooter(String port, List<String> arguments, byte[] bytes) {
    private static final int MAX_TEXT_BYTES = 1 << 16;

    /** Looks for a footer in what follows the end marker. Some demos have a note there instead. */
    static @Nullable DemoFooter in(String name, byte[] rest, Consumer<Notice> notices) {
        int start = new String(rest, StandardCharsets.ISO_8859_1).indexOf("PWAD");
        if (start < 0) {
            return null;
        }
        try {
            byte[] bytes = Arrays.copyOfRange(rest, start, rest.length);
            Wad wad = Wad.read(ByteSource.of(name, bytes));
            String port = textOf(wad, "PORTNAME").strip();
            return new DemoFooter(
                    port.isEmpty() ? "its port" : port, CommandWords.of(textOf(wad, "CMDLINE"), () -> {}), bytes);
        } catch (BadInputException damaged) {
            notices.accept(Notice.warning(name
                    + ": its footer is damaged, so the files and switches that it was recorded with are not known."));
            return null;
        }
    }

    private static String textOf(Wad wad, String lump) {
        return wad.find(lump)
                .map(found -> InputFiles.text(found.head(MAX_TEXT_BYTES)).replace("\0", ""))
                .orElse("");
    }

    public boolean has(String flag) {
        return arguments.stream().anyMatch(flag::equalsIgnoreCase);
    }

    /** The words after a flag, up to the next flag. */
    public List<String> after(String flag) {
        List<String> words = new ArrayList<>();
        boolean wanted = false;
        for (String word : arguments) {
            if (word.matches("-\\D.*")) {
                wanted = word.equalsIgnoreCase(flag);
            } else if (wanted) {
                words.add(word);
            }
        }
        return words;
    }

    /** The files after a flag, by their bare names: a demo from a stranger may not choose where we look. */
    public List<String> filesAfter(String flag, String usualExtension) {
        return after(flag).stream()
                .map(name -> name.replaceFirst("(?s).*[/\\\\:]", ""))
                .filter(name -> !name.isBlank())
                .map(name -> name.contains(".") ? name : name + usualExtension)
                .toList();
    }
}
