package org.ticscope.app.shell.open;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/** Notices, when asked from time to time, that files have changed. Asking works on every kind of disk and editor. */
public final class SourceWatch {
    private final List<Path> files;
    private List<String> known;
    private List<String> lastSeen;

    public SourceWatch(List<Path> files) {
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
        return files.stream().map(SourceWatch::stamp).toList();
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException gone) {
            return "";
        }
    }
}
