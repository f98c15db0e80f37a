package org.ticscope.sim.load;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.Wad;

/** A WAD that a test can take apart and put together. */
final class TestWad {
    final List<String> names = new ArrayList<>();
    private final List<byte[]> lumps = new ArrayList<>();
    private String magic = "PWAD";

    static TestWad of(String sample) {
        var wad = new TestWad();
        Wad.read(ByteSource.of(sample, Samples.bytes(sample)))
                .lumps()
                .forEach(lump -> wad.add(lump.name(), lump.bytes()));
        return wad;
    }

    static TestWad zoo() {
        return of("zoo.wad");
    }

    /** An IWAD with the zoo under each of these names. */
    static TestWad iwad(String... maps) {
        var wad = new TestWad();
        wad.magic = "IWAD";
        for (String map : maps) {
            TestWad copy = zoo().rename("MAP04", map);
            wad.names.addAll(copy.names);
            wad.lumps.addAll(copy.lumps);
        }
        return wad;
    }

    byte[] get(String name) {
        return lumps.get(names.indexOf(name));
    }

    TestWad add(String name, byte... bytes) {
        names.add(name);
        lumps.add(bytes);
        return this;
    }

    TestWad set(String name, byte... bytes) {
        lumps.set(names.indexOf(name), bytes);
        return this;
    }

    /** Sets the 16-bit number at a byte offset. */
    TestWad poke(String name, int offset, int value) {
        Samples.littleEndian(get(name)).putShort(offset, (short) value);
        return this;
    }

    TestWad resize(String name, int size) {
        return set(name, Arrays.copyOf(get(name), size));
    }

    TestWad rename(String from, String to) {
        names.set(names.indexOf(from), to);
        return this;
    }

    TestWad remove(String... unwanted) {
        for (String name : unwanted) {
            lumps.remove(names.indexOf(name));
            names.remove(name);
        }
        return this;
    }

    byte[] bytes() {
        int directory = 12 + lumps.stream().mapToInt(lump -> lump.length).sum();
        byte[] bytes = new byte[directory + 16 * lumps.size()];
        ByteBuffer out = Samples.littleEndian(bytes)
                .put(Samples.text(magic))
                .putInt(lumps.size())
                .putInt(directory);
        for (int i = 0; i < lumps.size(); i++) {
            int entry = directory + 16 * i;
            out.putInt(entry, out.position())
                    .putInt(entry + 4, lumps.get(i).length)
                    .put(entry + 8, Samples.text(names.get(i)))
                    .put(lumps.get(i));
        }
        return bytes;
    }
}
