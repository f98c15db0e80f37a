package org.ticscope.sim.load;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.DemoFooter;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.FileLimits;
import org.ticscope.sim.wad.ZipContents;

/** Finds the WADs and patches that a demo's footer names: beside the demo, in its zip, or in the IWAD folders. */
final class FooterFiles {
    private final Path demo;
    private final IwadFinder finder;
    private final List<String> iwads;
    private final List<String> pwads;
    private final List<String> patches;

    FooterFiles(Path demo, DemoFooter footer, IwadFinder finder) {
        this.demo = demo;
        this.finder = finder;
        iwads = footer.filesAfter("-iwad", ".wad");
        pwads = Stream.concat(footer.filesAfter("-merge", ".wad").stream(), footer.filesAfter("-file", ".wad").stream())
                .toList();
        patches = footer.filesAfter("-deh", ".deh");
    }

    /** Those of the demo in this file, if it has a footer. */
    static Optional<FooterFiles> of(Path demo, IwadFinder finder) {
        ByteSource bytes = FileContents.itselfOrMembers(demo, Set.of(FileKind.DEMO), "demo")
                .get(0);
        return Optional.ofNullable(DemoFormat.read(bytes.name(), bytes.all(FileLimits.DEMO_BYTES), notice -> {})
                        .footer())
                .map(footer -> new FooterFiles(demo, footer, finder));
    }

    /** The IWAD that the demo was recorded with, if it is here. */
    Optional<Path> iwad() {
        return iwads.stream().findFirst().flatMap(this::find);
    }

    /** Whether an IWAD that stands in for the footer's should be Doom II, if its name tells. */
    Optional<Boolean> wantsDoom2() {
        return iwads.stream().findFirst().flatMap(IwadFinder::isNameOfDoom2);
    }

    /** Whether the demo says what to open, so that PWADs which are open from before should make way. */
    boolean replaces(List<Path> open) {
        boolean hasItsOwn = pwads.isEmpty()
                ? !iwads.isEmpty()
                : pwads.stream().anyMatch(name -> find(name).isPresent());
        return hasItsOwn && !(names(open, pwads) && !open.isEmpty());
    }

    /** Adds what the user left out. Where they named files of their own choice, those stand alone. */
    WorldSpec addTo(WorldSpec spec, List<Notice> notices) {
        WorldSpec result = spec.iwad() != null
                ? spec
                : spec.withIwad(iwad().map(Path::toString).orElse(null));
        if (!names(spec.files(), pwads)) {
            Stream.concat(pwads.stream(), patches.stream()).forEach(name -> warnUnlessAmong(name, spec, notices));
            return result;
        }
        result = result.withFiles(gather(pwads, spec.files(), List.of(), notices));
        if (!names(spec.patches(), patches)) {
            patches.forEach(name -> warnUnlessAmong(name, spec, notices));
            return result;
        }
        return result.withPatches(gather(patches, spec.patches(), result.files(), notices));
    }

    /** Says so if the IWAD in use is not the footer's. Only its maps and rules matter to play. */
    void checkIwad(@Nullable String used, boolean mapIsTheIwads, List<Notice> notices) {
        if (iwads.isEmpty() || used == null || holds(Path.of(used), iwads.get(0))) {
            return;
        }
        String text = "The demo was recorded with " + iwads.get(0)
                + (iwad().isEmpty() ? ", which was not found, so " : ", and ")
                + Path.of(used).getFileName() + " stands in for it.";
        notices.add(mapIsTheIwads ? Notice.notExact(text + " Its maps may differ.") : Notice.warning(text));
    }

    private List<Path> gather(List<String> wanted, List<Path> given, List<Path> loaded, List<Notice> notices) {
        Set<Path> files = new LinkedHashSet<>();
        for (String name : wanted) {
            Optional<Path> own = Stream.concat(given.stream(), loaded.stream())
                    .filter(file -> holds(file, name))
                    .findFirst();
            Optional<Path> file = own.or(() -> find(name));
            file.ifPresent(files::add);
            if (file.isEmpty()) {
                notices.add(Notice.notExact("The demo was recorded with " + name
                        + ", which is missing: put it beside the demo. Without it the demo may go out of step."));
            } else if (own.isEmpty()) {
                notices.add(Notice.info("The demo's footer names " + name + ", so " + file.get() + " is loaded."));
            }
        }
        return List.copyOf(files);
    }

    private void warnUnlessAmong(String name, WorldSpec spec, List<Notice> notices) {
        if (Stream.concat(spec.files().stream(), spec.patches().stream()).noneMatch(file -> holds(file, name))) {
            notices.add(Notice.warning("The demo was recorded with " + name + ", which is not among the files given."));
        }
    }

    /** Whether each of these files is one that the footer names. */
    private boolean names(List<Path> files, List<String> named) {
        return files.stream().allMatch(file -> named.stream().anyMatch(name -> holds(file, name)));
    }

    /** People keep a download as it came, so "hr.wad" may lie in "hr.zip". */
    private Optional<Path> find(String name) {
        Path folder = Objects.requireNonNullElse(demo.toAbsolutePath().getParent(), demo);
        return Optional.of(demo)
                .filter(zip -> holds(zip, name))
                .or(() -> finder.findBare(name, folder))
                .or(() -> finder.findBare(name.replaceFirst("\\.[^.]*$", ".zip"), folder)
                        .filter(zip -> holds(zip, name)));
    }

    private boolean holds(Path named, String name) {
        Path file = finder.locate(named);
        return String.valueOf(file.getFileName()).equalsIgnoreCase(name)
                || (FileContents.kindOf(file) == FileKind.ZIP
                        && ZipContents.list(file).stream().anyMatch(member -> member.isNamed(name)));
    }
}
