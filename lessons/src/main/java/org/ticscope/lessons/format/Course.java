package org.ticscope.lessons.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/**
 * A folder or a zip of lessons, or the built-in ones.
 *
 * @param folder null for the built-in course
 * @param mistakes of the files that could not be read as lessons
 * @param drafts what could be read of those files, so that their other mistakes can be found
 */
public record Course(
        @Nullable Path folder, List<Lesson> lessons, Glossary glossary, List<String> mistakes, List<Lesson> drafts) {
    public Course(@Nullable Path folder, List<Lesson> lessons, Glossary glossary, List<String> mistakes) {
        this(folder, lessons, glossary, mistakes, List.of());
    }

    /** Whether this is a folder or a zip of lessons, rather than of something else that has notes in Markdown. */
    public static boolean isAt(Path path) {
        if (!Files.isDirectory(path) && !CourseZip.isNamedSo(path)) {
            return false;
        }
        try {
            CourseFolder shelf = folderAt(path);
            return shelf.lessonFiles().stream()
                    .flatMap(file -> shelf.read(file).stream())
                    .anyMatch(text -> text.lines().limit(12).anyMatch(line -> line.matches("format: *\\d+\\s*")));
        } catch (BadInputException somethingElse) {
            return false;
        }
    }

    private static CourseFolder folderAt(Path path) {
        return Files.isDirectory(path) ? new CourseFolder.Folder(path) : new CourseZip(path);
    }

    public static Course builtIn() {
        return read(null, CourseFolder.BUILT_IN, CourseFolder.BUILT_IN.lessonFiles());
    }

    /** Reads a folder's lessons, or just one file of it. */
    public static Course open(Path path) {
        if (Files.isDirectory(path) || CourseZip.isNamedSo(path)) {
            CourseFolder shelf = folderAt(path);
            List<String> files = shelf.lessonFiles();
            if (files.isEmpty()) {
                throw new BadInputException(
                        path + ": there are no lessons in this folder. 'ticscope lessons new' writes one.");
            }
            return read(path, shelf, files);
        }
        InputFiles.sizeOf(path, CourseFolder.MAX_BYTES);
        Path folder = Objects.requireNonNullElse(path.getParent(), Path.of(""));
        return read(
                folder,
                new CourseFolder.Folder(folder),
                List.of(path.getFileName().toString()));
    }

    private static Course read(@Nullable Path folder, CourseFolder shelf, List<String> files) {
        List<Lesson> lessons = new ArrayList<>();
        List<String> mistakes = new ArrayList<>();
        List<Lesson> drafts = new ArrayList<>();
        for (String file : files) {
            try {
                shelf.read(file)
                        .map(text -> new LessonReader(file, shelf, text).readDraft())
                        .ifPresent(read -> {
                            read.mistakes().forEach(mistake -> mistakes.add(String.valueOf(mistake.getMessage())));
                            Optional.ofNullable(read.lesson())
                                    .ifPresent((read.mistakes().isEmpty() ? lessons : drafts)::add);
                        });
            } catch (BadInputException refusal) {
                mistakes.add(String.valueOf(refusal.getMessage()));
            }
        }
        return new Course(
                folder,
                List.copyOf(lessons),
                Glossary.builtIn()
                        .plus(Stream.concat(lessons.stream(), drafts.stream())
                                .flatMap(lesson -> lesson.terms().stream())
                                .toList()),
                List.copyOf(mistakes),
                List.copyOf(drafts));
    }

    /** Reads a lesson from text. Its scenes must be inside it, or built in. */
    public static Lesson lessonOf(String file, String text) {
        return new LessonReader(file, CourseFolder.BUILT_IN, text).read();
    }

    /** The files that its lessons were read from; none for the built-in course. */
    public List<Path> files() {
        return folder == null
                ? List.of()
                : CourseZip.isNamedSo(folder)
                        ? List.of(folder)
                        : lessons.stream().map(lesson -> Path.of(lesson.file())).toList();
    }

    /** The lesson with this id, or whose id begins with this number. */
    public Optional<Lesson> find(String name) {
        return lessons.stream()
                .filter(lesson -> lesson.id().equals(name)
                        || (name.matches("\\d+") && lesson.id().matches("0*" + name + "-.*")))
                .findFirst();
    }

    /** The lessons with these names, numbers or ranges of numbers such as "3-5", in the course's order. */
    public List<Lesson> choose(List<String> names) {
        Set<String> ids = new HashSet<>();
        for (String name : names) {
            if (find(name).isEmpty() && name.matches("\\d{1,3}-\\d{1,3}")) {
                int[] ends = Stream.of(name.split("-", -1))
                        .mapToInt(Integer::parseInt)
                        .sorted()
                        .toArray();
                IntStream.rangeClosed(ends[0], ends[1])
                        .forEach(number ->
                                ids.add(require(Integer.toString(number)).id()));
            } else {
                ids.add(lessons.stream()
                        .filter(lesson ->
                                name.matches("[a-z]\\d+") && lesson.id().startsWith(name + "-"))
                        .findFirst()
                        .orElseGet(() -> require(name))
                        .id());
            }
        }
        return lessons.stream().filter(lesson -> ids.contains(lesson.id())).toList();
    }

    public Lesson require(String name) {
        return find(name)
                .orElseThrow(() ->
                        new BadInputException(name + ": there is no such lesson; 'ticscope lessons list' shows them."));
    }
}
