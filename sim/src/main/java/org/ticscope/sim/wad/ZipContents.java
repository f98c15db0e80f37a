package org.ticscope.sim.wad;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** Takes WADs, patches or demos out of a download, in whatever folders they lie. Nothing is written to disk. */
public final class ZipContents {
    /** Shrink and Implode are the methods of DOS's PKZIP, in which the oldest maps are packed. */
    private static final Set<ZipMethod> METHODS = EnumSet.of(
            ZipMethod.STORED,
            ZipMethod.UNSHRINKING,
            ZipMethod.IMPLODING,
            ZipMethod.DEFLATED,
            ZipMethod.ENHANCED_DEFLATED,
            ZipMethod.BZIP2);

    private ZipContents() {}

    /** One file of a zip. */
    public record Member(String name, FileKind kind, long size) {
        /** In any case and any folder. */
        public boolean isNamed(String fileName) {
            return ("/" + name).toLowerCase(Locale.ROOT).endsWith("/" + fileName.toLowerCase(Locale.ROOT));
        }
    }

    /** What a zip holds, in the order of the names, without unpacking more than the start of each. */
    public static List<Member> list(Path zip) {
        try (ZipFile archive = open(zip)) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
            if (entries.size() > FileLimits.ZIP_ENTRIES) {
                throw new BadInputException(zip + ": it holds " + entries.size() + " files, and the limit is "
                        + FileLimits.ZIP_ENTRIES + ".");
            }
            Map<String, Member> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (ZipArchiveEntry entry : entries) {
                String name = entry.getName();
                if (entry.isDirectory() || name.startsWith("__MACOSX/")) {
                    continue;
                }
                if (METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod())) && archive.canReadEntryData(entry)) {
                    try (InputStream in = archive.getInputStream(entry)) {
                        members.put(
                                name,
                                new Member(name, kindOf(name, in.readNBytes(FileKind.HEAD_BYTES)), entry.getSize()));
                    }
                } else if (name.matches("(?is).*\\.(wad|deh|bex|lmp)")) {
                    throw new BadInputException(
                            zip + ": " + name
                                    + " has a password, or is packed by a rare method. Unpack the zip with another tool first.");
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
        String fileName = name.replaceFirst("(?i)\\.lmp$", "") + ".lmp";
        return list(zip).stream()
                .filter(member -> member.kind() == FileKind.DEMO && member.isNamed(fileName))
                .findFirst()
                .map(member -> unpack(zip, List.of(member)).get(0));
    }

    private static List<ByteSource> unpack(Path zip, List<Member> wanted) {
        long room = Math.min(FileLimits.UNPACKED_BYTES, Runtime.getRuntime().maxMemory() / 3);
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

    /** The bytes of one entry, which must match its size and checksum. */
    public static byte[] read(ZipFile archive, ZipArchiveEntry entry, int size) throws IOException {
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
        InputFiles.sizeOf(zip, FileLimits.FILE_BYTES);
        return ZipFile.builder()
                .setPath(zip)
                .setCharset(StandardCharsets.ISO_8859_1)
                .get();
    }

    private static BadInputException damaged(Path zip, Exception cause) {
        return new BadInputException(zip + ": the zip is cut off or damaged (" + cause.getMessage() + ").", cause);
    }
}
