package org.ticscope.sim.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.function.Supplier;

/** Notices, when asked from time to time, that files have changed. Asking works on every kind of disk and editor. */
public final class FileWatch {
    private final Supplier<List<Path>> files;
    private List<String> known;
    private List<String> lastSeen;

    public FileWatch(List<Path> files) {
        this(() -> files);
    }

    /** For files that come and go, as in a folder. */
    public FileWatch(Supplier<List<Path>> files) {
        this.files = files;
        known = stamps();
        lastSeen = known;
    }

    /** True once for each change, after the files have stood still between two askings, so a half-written one is not read. */
    public boolean changed() {
        List<String> now = stamps();
        boolean settled = now.equals(lastSeen) && !now.equals(known) && !now.contains("");
        lastSeen = now;
        known = settled ? now : known;
        return settled;
    }

    private List<String> stamps() {
        return files.get().stream().map(FileWatch::stamp).toList();
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException gone) {
            return "";
        }
    }
}
