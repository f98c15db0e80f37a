package org.ticscope.sim.wad;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.InputFiles;

/** Takes WADs, patches or demos out of a download, in whatever folders they lie. Nothing is written to disk. */
public final class ZipContents {
    private ZipContents() {}

    /** One file of a zip. */
    public record Member(String name, FileKind kind, long size) {}

    /** What a zip holds, in the order of the names, without unpacking more than the start of each. */
    public static List<Member> list(Path zip) {
        try (ZipFile archive = open(zip)) {
            if (archive.size() > Limits.ZIP_ENTRIES) {
                throw new BadInputException(
                        zip + ": it holds " + archive.size() + " files, and the limit is " + Limits.ZIP_ENTRIES + ".");
            }
            Map<String, Member> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (ZipEntry entry : Collections.list(archive.entries())) {
                if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
                    try (InputStream in = archive.getInputStream(entry)) {
                        members.put(
                                entry.getName(),
                                new Member(
                                        entry.getName(),
                                        kindOf(entry.getName(), in.readNBytes(FileKind.HEAD_BYTES)),
                                        entry.getSize()));
                    }
                }
            }
            return List.copyOf(members.values());
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(zip, e);
        }
    }

    /** Unpacks the members of these kinds. Their sizes are checked first, so a zip bomb is refused at once. */
    public static List<ByteSource> unpack(Path zip, Set<FileKind> kinds) {
        return unpack(
                zip,
                list(zip).stream()
                        .filter(member -> kinds.contains(member.kind()))
                        .toList());
    }

    /** The demo of this name, in any case and any folder, with or without its ".lmp". */
    public static Optional<ByteSource> unpackDemo(Path zip, String name) {
        String ending = "/" + name.toLowerCase(Locale.ROOT).replaceFirst("\\.lmp$", "") + ".lmp";
        return list(zip).stream()
                .filter(member -> member.kind() == FileKind.DEMO
                        && ("/" + member.name().toLowerCase(Locale.ROOT)).endsWith(ending))
                .findFirst()
                .map(member -> unpack(zip, List.of(member)).get(0));
    }

    private static List<ByteSource> unpack(Path zip, List<Member> wanted) {
        long room = Math.min(Limits.UNPACKED_BYTES, Runtime.getRuntime().maxMemory() / 3);
        if (wanted.stream()
                        .mapToDouble(member -> member.size() < 0 ? Long.MAX_VALUE : member.size())
                        .sum()
                > room) {
            throw new BadInputException(
                    zip + ": its unpacked size is larger than the limit of " + (room >> 20) + " MB.");
        }
        try (ZipFile archive = open(zip)) {
            List<ByteSource> sources = new ArrayList<>();
            for (Member member : wanted) {
                sources.add(
                        ByteSource.of(member.name() + " in " + zip, read(archive, archive.getEntry(member.name()), (int)
                                member.size())));
            }
            return sources;
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(zip, e);
        }
    }

    private static byte[] read(ZipFile archive, ZipEntry entry, int size) throws IOException {
        try (InputStream in = archive.getInputStream(entry)) {
            byte[] bytes = new byte[size];
            boolean rightSize = in.readNBytes(bytes, 0, size) == size && in.read() < 0;
            var checksum = new CRC32();
            checksum.update(bytes);
            if (!rightSize || checksum.getValue() != entry.getCrc()) {
                throw new IOException(entry.getName() + " does not match its size and checksum");
            }
            return bytes;
        }
    }

    /** Downloads hold pictures, music and notes as well, so a patch or a demo must also be named as one. */
    private static FileKind kindOf(String name, byte[] head) {
        FileKind kind = FileKind.of(head);
        String lower = name.toLowerCase(Locale.ROOT);
        boolean namedAsPatch = lower.endsWith(".deh") || lower.endsWith(".bex");
        return switch (kind) {
            case PATCH, TEXT -> namedAsPatch ? FileKind.PATCH : FileKind.TEXT;
            case DEMO -> lower.endsWith(".lmp") ? kind : FileKind.UNKNOWN;
            default -> kind;
        };
    }

    /** DOS wrote names in its own code pages. Latin-1 accepts any byte, and names that are marked as UTF-8 stay so. */
    private static ZipFile open(Path zip) throws IOException {
        InputFiles.sizeOf(zip, Limits.FILE_BYTES);
        return new ZipFile(zip.toFile(), StandardCharsets.ISO_8859_1);
    }

    private static BadInputException damaged(Path zip, Exception cause) {
        String reason = String.valueOf(cause.getMessage());
        return new BadInputException(
                zip + ": "
                        + (reason.contains("compression method") || reason.contains("encrypted")
                                ? "the zip has a password, or is packed by a method other than Deflate. Unpack it with another tool first."
                                : "the zip is cut off or damaged"
                                        + (cause.getMessage() == null ? "." : " (" + reason + ").")),
                cause);
    }
}
