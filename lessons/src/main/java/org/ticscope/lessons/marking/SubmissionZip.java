package org.ticscope.lessons.marking;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.ZipContents;

/** Reads a learning platform's download, and any zip that a student put in it. Nothing is written to disk. */
final class SubmissionZip {
    private static final int MAX_UNPACKED = 512 << 20;
    private static final int MAX_INNER_ZIP = 64 << 20;

    private final List<HandedFile> files;
    private final List<String> passedOver;
    private long room = Math.min(MAX_UNPACKED, Runtime.getRuntime().maxMemory() / 3);

    /** It adds to these lists. */
    SubmissionZip(List<HandedFile> files, List<String> passedOver) {
        this.files = files;
        this.passedOver = passedOver;
    }

    void read(Path zip) {
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                add(archive, entry, entry.getName(), true);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(zip + ": the zip is cut off or damaged (" + e.getMessage() + ").", e);
        }
    }

    private void add(ZipFile archive, ZipArchiveEntry entry, String name, boolean isOuter) {
        if (entry.isDirectory() || files.size() + passedOver.size() > SubmissionFolder.MAX_FILES) {
            return;
        }
        long modified = Math.max(0, entry.getTime() / 1000);
        try {
            byte[] head;
            try (InputStream in = archive.getInputStream(entry)) {
                head = in.readNBytes(FileKind.HEAD_BYTES);
            }
            if (SubmissionFolder.isClutter(name) && !SubmissionFolder.looksLikeWork(head)) {
                passedOver.add(name);
            } else if (entry.isUnixSymlink()) {
                throw new BadInputException(SubmissionFolder.LINK);
            } else if (isOuter && name.matches("(?is).*\\.zip")) {
                addInner(bytesOf(archive, entry, MAX_INNER_ZIP), name);
            } else if (InputFiles.text(head).strip().startsWith("{")) {
                byte[] bytes = bytesOf(archive, entry, Submission.MAX_BYTES);
                room -= bytes.length;
                files.add(new HandedFile(name, modified, () -> Submission.read(name, bytes)));
            } else {
                throw new BadInputException("this is not a file from Lessons > Export a submission.");
            }
        } catch (IOException | IllegalArgumentException e) {
            files.add(HandedFile.refused(name, modified, "it cannot be unpacked (" + e.getMessage() + ")."));
        } catch (BadInputException refusal) {
            files.add(HandedFile.refused(name, modified, String.valueOf(refusal.getMessage())));
        }
    }

    /** Only its submissions are taken, since a student may zip a whole project. */
    private void addInner(byte[] zip, String name) throws IOException {
        try (ZipFile archive = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(zip))
                .get()) {
            List<ZipArchiveEntry> work = Collections.list(archive.getEntries()).stream()
                    .filter(entry -> entry.getName().endsWith(Submission.FILE_EXTENSION)
                            && !SubmissionFolder.isClutter(entry.getName()))
                    .toList();
            // So that one student cannot use up the room that the class has.
            if (work.isEmpty()
                    || work.size() > 20
                    || work.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > 2.0 * Submission.MAX_BYTES) {
                throw new BadInputException(
                        "this zip should hold 1 to 20 " + Submission.FILE_EXTENSION + " files, of 16 MB in all.");
            }
            work.forEach(entry -> add(archive, entry, name + "/" + entry.getName(), false));
        }
    }

    private byte[] bytesOf(ZipFile archive, ZipArchiveEntry entry, int limit) throws IOException {
        if (entry.getSize() < 0 || entry.getSize() > limit) {
            throw new BadInputException("it is larger than the limit of " + (limit >> 20) + " MB.");
        }
        if (entry.getSize() > room) {
            throw new BadInputException("the zip is too large to hold in memory. Unpack it, and mark the folder.");
        }
        return ZipContents.read(archive, entry, (int) entry.getSize());
    }
}
