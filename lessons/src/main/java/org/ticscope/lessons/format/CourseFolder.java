package org.ticscope.lessons.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** The files of one course. Lessons reach files only through it, and only by a name that stays inside. */
interface CourseFolder {
    int MAX_BYTES = 1 << 20;
    int MAX_LESSONS = 200;

    CourseFolder BUILT_IN = new CourseFolder() {
        @Override
        public List<String> lessonFiles() {
            return read("index.txt")
                    .orElseThrow()
                    .lines()
                    .map(String::strip)
                    .filter(name -> read(name).isPresent())
                    .toList();
        }

        @Override
        public String nameOf(String file) {
            return file;
        }

        @Override
        public Optional<byte[]> bytes(String file, int maxBytes) {
            try (InputStream in = CourseFolder.class.getResourceAsStream("/org/ticscope/lessons/course/" + file)) {
                return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    List<String> lessonFiles();

    /** What errors call a file. */
    String nameOf(String file);

    Optional<byte[]> bytes(String file, int maxBytes);

    default Optional<String> read(String file) {
        return bytes(file, MAX_BYTES).map(InputFiles::text);
    }

    /** Whether a name, with "/" between its folders, leads nowhere but down from the course's folder. */
    static boolean isInside(String name) {
        return Arrays.stream(name.split("/", -1))
                .allMatch(part -> part.matches("[^.\\\\:\\p{Cntrl}][^\\\\:\\p{Cntrl}]*"));
    }

    static boolean isLesson(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(Lesson.FILE_EXTENSION)
                && !name.startsWith(".")
                && !name.equalsIgnoreCase("README.md");
    }

    static List<String> lessonsAmong(Path course, Stream<String> files) {
        List<String> names = files.filter(CourseFolder::isLesson).sorted().toList();
        if (names.size() > MAX_LESSONS) {
            throw new BadInputException(course + ": a course may have " + MAX_LESSONS + " lessons at most.");
        }
        return names;
    }

    static BadInputException linkRefused(String name) {
        return new BadInputException(
                name + ": this is a link, and a lesson may not read outside its folder. Put a copy here.");
    }

    /** A lecturer's folder. */
    record Folder(Path folder) implements CourseFolder {

        @Override
        public List<String> lessonFiles() {
            try (Stream<Path> files = Files.list(folder)) {
                return lessonsAmong(folder, files.map(file -> file.getFileName().toString()));
            } catch (IOException e) {
                throw InputFiles.unreadable(folder, e);
            }
        }

        @Override
        public String nameOf(String file) {
            return folder.resolve(file).toString();
        }

        @Override
        public Optional<byte[]> bytes(String file, int maxBytes) {
            Path path = folder;
            for (Path part : InputFiles.path(file)) {
                path = path.resolve(part);
                if (Files.isSymbolicLink(path)) {
                    throw linkRefused(path.toString());
                }
            }
            return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                    ? Optional.of(InputFiles.read(path, maxBytes))
                    : Optional.empty();
        }
    }
}
