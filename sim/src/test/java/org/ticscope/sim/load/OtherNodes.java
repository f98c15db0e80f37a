package org.ticscope.sim.load;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;

/** Rewrites the zoo's nodes in other builders' formats. */
final class OtherNodes {
    private OtherNodes() {}

    static TestWad deepBsp() {
        TestWad wad = TestWad.zoo();
        ByteBuffer segs = room();
        for (ByteBuffer in = lump(wad, "SEGS"); in.hasRemaining(); ) {
            segs.putInt(in.getChar()).putInt(in.getChar()).putLong(in.getLong());
        }
        ByteBuffer subsectors = room();
        for (ByteBuffer in = lump(wad, "SSECTORS"); in.hasRemaining(); ) {
            subsectors.putChar(in.getChar()).putInt(in.getChar());
        }
        return wad.set("NODES", used(nodes(wad, room().put(Samples.text("xNd4\0\0\0\0")), false)))
                .set("SEGS", used(segs))
                .set("SSECTORS", used(subsectors));
    }

    /** Each seg is followed by one on no line, which carries its end. */
    static TestWad gl(String signature) {
        TestWad wad = TestWad.zoo();
        boolean wide = !signature.endsWith("N");
        ByteBuffer out = room().putInt(wad.get("VERTEXES").length / 4).putInt(0).putInt(wad.get("SSECTORS").length / 4);
        for (ByteBuffer in = lump(wad, "SSECTORS"); in.hasRemaining(); in.getChar()) {
            out.putInt(2 * in.getChar());
        }
        out.putInt(wad.get("SEGS").length / 6);
        ByteBuffer segs = lump(wad, "SEGS");
        for (int at = 0; at < segs.limit(); at += 12) {
            line(out.putInt(segs.getChar(at)).putInt(-1), segs.getChar(at + 6), wide)
                    .put(segs.get(at + 8));
            line(out.putInt(segs.getChar(at + 2)).putInt(-1), -1, wide).put((byte) 0);
        }
        byte[] body = used(nodes(wad, out.putInt(wad.get("NODES").length / 28), signature.endsWith("3")));
        return wad.set("SSECTORS", signed(signature, body)).set("SEGS").set("NODES");
    }

    static byte[] signed(String signature, byte[] body) {
        var bytes = new ByteArrayOutputStream();
        bytes.writeBytes(Samples.text(signature));
        try (OutputStream out = signature.startsWith("Z") ? new DeflaterOutputStream(bytes) : bytes) {
            out.write(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static ByteBuffer line(ByteBuffer out, int line, boolean wide) {
        return wide ? out.putInt(line) : out.putShort((short) line);
    }

    private static ByteBuffer nodes(TestWad wad, ByteBuffer out, boolean fixedPoint) {
        for (ByteBuffer in = lump(wad, "NODES"); in.hasRemaining(); ) {
            for (int field = 0; field < 12; field++) {
                if (fixedPoint && field < 4) {
                    out.putShort((short) 0);
                }
                out.putShort(in.getShort());
            }
            out.putInt(in.getShort() & 0x80007fff).putInt(in.getShort() & 0x80007fff);
        }
        return out;
    }

    private static ByteBuffer lump(TestWad wad, String name) {
        return Samples.littleEndian(wad.get(name));
    }

    private static ByteBuffer room() {
        return Samples.littleEndian(new byte[1 << 14]);
    }

    private static byte[] used(ByteBuffer buffer) {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }
}
