package org.ticscope.lessons.format;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.text.TextPlace;

/** The images, scenes and minds that a lesson takes from its own folder. */
public final class LessonFiles {
    private static final Pattern SCENE = Pattern.compile("\\s*file\\s+(\\S.*)");
    private static final Pattern MIND = Pattern.compile("\\s*mind\\s+(\\S+)\\s+from\\s+(\\S.*)");
    private static final Pattern IMAGE =
            Pattern.compile("(?m)(?:]\\(|^ {0,3}\\[[^\\]\\n]++]:)\\h*+(?:<([^>\\n]++)>|([^)\\s]++))");
    private static final int MAX_INCLUDED = 4 << 20;

    private final CourseFolder folder;
    /** What each line that names a file stands for, as it was when the lesson was read. */
    private final Map<String, String> included = new HashMap<>();

    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private int room = MAX_INCLUDED;

    LessonFiles(CourseFolder folder) {
        this.folder = folder;
    }

    /** The picture at a Markdown image's destination, or a refusal. */
    public LessonImage image(String destination) {
        String name = nameIn(destination);
        return LessonImage.of(name, bytes(name, LessonImage.MAX_BYTES));
    }

    /** The files on disk that the lesson has asked for so far, for whoever watches them. */
    public List<Path> used() {
        return folder instanceof CourseFolder.Folder
                ? asked.stream()
                        .sorted()
                        .map(folder::nameOf)
                        .map(File::new)
                        .filter(File::exists)
                        .map(File::toPath)
                        .toList()
                : List.of();
    }

    /** The pictures that some of the lesson's text shows, by their names in the folder. */
    Map<String, byte[]> imagesIn(String text) {
        Map<String, byte[]> images = new LinkedHashMap<>();
        for (Matcher link = IMAGE.matcher(text); link.find(); ) {
            String destination = Objects.requireNonNullElse(link.group(1), link.group(2));
            if (destination.matches("(?i)[^:]*\\.(png|jpe?g|gif)")) {
                images.computeIfAbsent(nameIn(destination), name -> image(name).bytes());
            }
        }
        return images;
    }

    /** The lesson's lines with its scenes and minds written out, so that the text stands alone. */
    public List<String> inlined(List<String> lines) {
        List<String> whole = new ArrayList<>();
        boolean inBlock = false;
        for (String line : lines) {
            inBlock = line.startsWith("```") ? line.matches("```\\s*(scene|do|task|predict)\\b.*") : inBlock;
            whole.add(inBlock ? included.getOrDefault(line, line) : line);
        }
        return whole;
    }

    /** The scene of a block that begins at this place. */
    SceneText scene(TextPlace origin, List<String> body) {
        List<String> said = body.stream().filter(line -> !line.isBlank()).toList();
        Matcher file = SCENE.matcher(said.size() == 1 ? said.get(0) : "");
        if (!file.matches()) {
            return withMinds(origin, body);
        }
        List<String> lines = origin.plus(1).attempt(() -> linesOf(file.group(1)));
        SceneText scene = withMinds(new TextPlace(folder.nameOf(nameIn(file.group(1))), 0), lines);
        included.put(
                said.get(0),
                lines.stream().map(line -> included.getOrDefault(line, line)).collect(Collectors.joining("\n")));
        return scene;
    }

    /** For a statement that takes a mind from a file: the mind's name, and then its lines. */
    Optional<String> mindNamedBy(String line) {
        Matcher mind = MIND.matcher(line);
        if (!mind.matches()) {
            return Optional.empty();
        }
        String whole = mind.group(1) + "\n" + String.join("\n", linesOf(mind.group(2))) + "\n";
        included.put(line, "mind " + whole + "end");
        return Optional.of(whole);
    }

    private SceneText withMinds(TextPlace above, List<String> lines) {
        var text = new StringBuilder("\n".repeat(above.line()));
        List<TextPlace> places = new ArrayList<>(Collections.nCopies(above.line(), above));
        for (int i = 0; i < lines.size(); i++) {
            TextPlace place = above.plus(i + 1);
            Matcher mind = MIND.matcher(lines.get(i));
            places.add(place);
            if (mind.matches()) {
                List<String> source = place.attempt(() -> linesOf(mind.group(2)));
                String block = "mind " + mind.group(1) + "\n" + String.join("\n", source) + "\nend";
                included.put(lines.get(i), block);
                text.append(block).append('\n');
                IntStream.rangeClosed(1, source.size())
                        .forEach(line -> places.add(new TextPlace(folder.nameOf(nameIn(mind.group(2))), line)));
                places.add(place);
            } else {
                text.append(lines.get(i)).append('\n');
            }
        }
        return new SceneText(
                above.file(), text.toString(), places.size() > above.line() + lines.size() ? places : List.of());
    }

    private List<String> linesOf(String destination) {
        String name = nameIn(destination);
        byte[] bytes = bytes(name, CourseFolder.MAX_BYTES);
        room -= bytes.length;
        if (room < 0) {
            throw InputFiles.tooLarge("all this lesson's scenes and minds", MAX_INCLUDED);
        }
        List<String> lines = LessonReader.linesOf(InputFiles.text(bytes));
        if (lines.stream().anyMatch(line -> line.startsWith("```"))) {
            throw new BadInputException(name + " has a line that begins '```', which cannot stand in a scene");
        }
        return lines.isEmpty() ? List.of("") : lines;
    }

    private byte[] bytes(String name, int maxBytes) {
        if (!CourseFolder.isInside(name)) {
            throw new BadInputException("'" + name
                    + "' is not in the lesson's own folder, and a lesson may read nothing else. Put a copy there");
        }
        asked.add(name);
        return folder.bytes(name, maxBytes)
                .orElseThrow(() -> new BadInputException(
                        folder == CourseFolder.BUILT_IN
                                ? "'" + name + "' cannot be found until the lesson is saved in its folder"
                                : "there is no '" + name + "' in the lesson's folder"));
    }

    private static String nameIn(String destination) {
        return destination.replace("%20", " ").replaceFirst("^\\./", "");
    }
}
