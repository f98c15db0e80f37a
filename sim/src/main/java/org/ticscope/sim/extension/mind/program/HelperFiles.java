package org.ticscope.sim.extension.mind.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** Finds the files near a program that it uses, directly or through each other. They become part of its text. */
final class HelperFiles {
    private static final int MOST_HELPERS = 200;
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_NEIGHBOURS = 500;
    private static final Pattern IMPORT = Pattern.compile(
            "(?:^|[;:])[ \\t]*+(?:from[ \\t]++([\\w.]++)[ \\t]++)?import\\b[ \\t]*+(\\([^()]*+\\)|[^\\n#;]*+)",
            Pattern.MULTILINE | Pattern.UNICODE_CHARACTER_CLASS);

    private final Path main;
    private final Path folder;
    private final Map<Path, Map<String, Path>> typesByFolder = new HashMap<>();

    private HelperFiles(Path file) {
        main = file.toAbsolutePath().normalize();
        folder = folderOf(main);
    }

    /** By their paths from the program's folder. */
    static Map<String, List<String>> ofJava(Path file, String text) {
        var finder = new HelperFiles(file);
        return finder.follow(text, finder::usedByJava);
    }

    static Map<String, List<String>> ofPython(Path file, String text) {
        var finder = new HelperFiles(file);
        return finder.follow(text, finder::usedByPython);
    }

    private Map<String, List<String>> follow(String mainText, BiFunction<Path, String, List<Path>> usedBy) {
        Map<String, List<String>> found = new TreeMap<>();
        Deque<Path> waiting = new ArrayDeque<>(usedBy.apply(main, mainText));
        long size = 0;
        while (!waiting.isEmpty()) {
            Path file = waiting.remove();
            String name = folder.relativize(file).toString().replace('\\', '/');
            if (file.equals(main) || found.containsKey(name)) {
                continue;
            }
            String text = textOf(file);
            size += text.length();
            found.put(name, text.lines().toList());
            if (found.size() > MOST_HELPERS || size > MOST_BYTES) {
                throw new BadInputException(main + ": a program may use " + MOST_HELPERS + " other files, of "
                        + (MOST_BYTES >> 20) + " MB in all, and no more.");
            }
            waiting.addAll(usedBy.apply(file, text));
        }
        return found;
    }

    private List<Path> usedByJava(Path file, String text) {
        JavaOutline outline = JavaOutline.of(text);
        Path root = folderOf(file);
        List<String> packages = partsOf(outline.packageName());
        for (int i = packages.size() - 1; i >= 0 && root.endsWith(packages.get(i)); i--) {
            root = folderOf(root);
        }
        Set<String> words = outline.names().stream()
                .flatMap(name -> partsOf(name).stream())
                .filter(word -> !outline.types().contains(word))
                .collect(Collectors.toSet());
        List<Path> folders = new ArrayList<>(List.of(folderOf(file)));
        for (String name : outline.names()) {
            List<Path> along = name.contains(".") ? along(root, partsOf(name)) : List.of();
            along.stream().filter(Files::isDirectory).forEach(folders::add);
        }
        return folders.stream()
                .distinct()
                .flatMap(each -> typesByFolder.computeIfAbsent(each, HelperFiles::typesIn).entrySet().stream())
                .filter(type -> words.contains(type.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The file that declares each class. One that is named after the class wins. */
    private static Map<String, Path> typesIn(Path folder) {
        Map<String, Path> types = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                    .filter(file -> Files.isReadable(file) && file.toFile().length() <= MindSource.MOST_BYTES)
                    .sorted()
                    .limit(MOST_NEIGHBOURS)
                    .forEach(file -> JavaOutline.of(textOf(file))
                            .types()
                            .forEach(type -> types.merge(
                                    type,
                                    file,
                                    (first, other) -> (type + ".java").equals(String.valueOf(other.getFileName()))
                                            ? other
                                            : first)));
        } catch (IOException unlisted) {
            return Map.of();
        }
        return types;
    }

    private List<Path> usedByPython(Path file, String text) {
        List<Path> modules = new ArrayList<>();
        IMPORT.matcher(text.replace("\r", "").replace("\\\n", " ")).results().forEach(statement -> {
            String from = Objects.requireNonNullElse(statement.group(1), "");
            Path base = from.startsWith(".") ? file : folder;
            for (int dots = 0; from.startsWith(".", dots); dots++) {
                base = folderOf(base);
            }
            for (String imported :
                    statement.group(2).replaceAll("#.*|[()]", " ").split(",", -1)) {
                modules.addAll(along(base, partsOf(from + "." + imported.strip().replaceAll("(?s)\\s.*", ""))));
            }
        });
        return modules.stream()
                .filter(module -> module.startsWith(folder) && !module.startsWith(folder.resolve("ticscope")))
                .flatMap(module ->
                        Stream.of(module.resolveSibling(module.getFileName() + ".py"), module.resolve("__init__.py")))
                .filter(Files::isRegularFile)
                .toList();
    }

    /** For a.b.c, the paths a, a/b and a/b/c. */
    private static List<Path> along(Path root, List<String> parts) {
        List<Path> paths = new ArrayList<>();
        Path path = root;
        try {
            for (String part : parts) {
                path = path.resolve(part);
                paths.add(path);
            }
        } catch (InvalidPathException noSuchFile) {
            return paths;
        }
        return paths;
    }

    private static List<String> partsOf(String dotted) {
        return Arrays.stream(dotted.split("\\.", -1))
                .filter(part -> !part.isEmpty() && part.chars().allMatch(Character::isJavaIdentifierPart))
                .toList();
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), file);
    }

    private static String textOf(Path file) {
        return InputFiles.text(InputFiles.read(file, MindSource.MOST_BYTES));
    }
}
