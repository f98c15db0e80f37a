package org.ticscope.lessons.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** The files of one course. Lessons reach files only through it, and only by a plain name. */
interface CourseFolder {
    int MAX_BYTES = 1 << 20;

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
        public Optional<String> read(String file) {
            try (InputStream in = CourseFolder.class.getResourceAsStream("/org/ticscope/lessons/course/" + file)) {
                return in == null
                        ? Optional.empty()
                        : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    List<String> lessonFiles();

    /** What errors call a file. */
    String nameOf(String file);

    Optional<String> read(String file);

    /** A lecturer's folder. */
    record Folder(Path folder) implements CourseFolder {
        private static final int MAX_LESSONS = 200;

        @Override
        public List<String> lessonFiles() {
            try (Stream<Path> files = Files.list(folder)) {
                List<String> names = files.map(file -> file.getFileName().toString())
                        .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(Lesson.FILE_EXTENSION)
                                && !name.startsWith(".")
                                && !name.equalsIgnoreCase("README.md"))
                        .sorted()
                        .toList();
                if (names.size() > MAX_LESSONS) {
                    throw new BadInputException(folder + ": a course may have " + MAX_LESSONS + " lessons at most.");
                }
                return names;
            } catch (IOException e) {
                throw InputFiles.unreadable(folder, e);
            }
        }

        @Override
        public String nameOf(String file) {
            return folder.resolve(file).toString();
        }

        @Override
        public Optional<String> read(String file) {
            Path path = folder.resolve(file);
            if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.empty();
            }
            if (Files.isSymbolicLink(path)) {
                throw new BadInputException(
                        path + ": this is a link, and a lesson may not read outside its folder. Put a copy here.");
            }
            return Optional.of(InputFiles.text(InputFiles.read(path, MAX_BYTES)));
        }
    }
}
